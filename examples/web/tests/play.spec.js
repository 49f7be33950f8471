import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";

import { expect } from "@playwright/test";

import { dist } from "../launch.js";
import { test } from "./game.js";

/** An unfinished session that starts from the given stones. */
async function position(game, black, white) {
  const saved = await game.saved();
  Object.assign(saved.settings.setup, { black: black.split(" "), white: white.split(" ") });
  await game.openSaved(JSON.stringify(saved));
  await game.settled();
}

test("a whole game by mouse, with the count, Play on and the SGF", async ({ game, page }) => {
  await game.point("E5").hover();
  await expect(game.point("E5")).toHaveClass(/preview/);
  await game.playToTheCount();

  const { count, points, result } = await game.saved();
  await expect(page.locator("#points")).toHaveText(String(points));
  await expect(page.locator("#breakdown")).toContainText(result);
  await expect(page.locator("[data-territory=white]")).toHaveCount(count.territory.white.length);
  const [download] = await Promise.all([page.waitForEvent("download"), game.button("Download SGF").click()]);
  const sgf = readFileSync(await download.path(), "utf8");
  for (const part of [";B[ee]", `RE[${result}]`, "PW[go9 easy]"]) expect(sgf).toContain(part);

  await game.click(game.button("Play on"));
  await expect(game.result).toBeHidden();
  await expect(page.locator("[data-territory]")).toHaveCount(0);
  while (await game.result.isHidden()) await game.click(game.button("Pass"));
  expect((await game.saved()).events).toContainEqual({ person: "play-on" });
});

test("the count lifts dead stones, and Undo after it costs 5", async ({ game, page }) => {
  // White owns all but Black's two-eyed corner, so the computer passes when Black does.
  const column = (letter) => Array.from("123456789", (row) => letter + row).join(" ");
  const white = `${column("C")} ${column("E")} ${column("G")} D5 F5 H5 J5`;
  await position(game, `${column("B")} A2 A4 A6 A8 D1`, white);
  await game.click(game.button("Pass"));
  await expect(game.point("D1")).toHaveAccessibleName("D1, black stone, lifted, white territory");
  await expect(page.locator("#points")).toHaveText("18");
  await game.click(game.button("Undo, costs 5 points"));
  await expect(game.point("D1")).toHaveAccessibleName("D1, black stone");
  await game.click(game.button("Pass"));
  await expect(page.locator("#points")).toHaveText("13");
});

test("Undo takes back the move and its answer", async ({ game }) => {
  await expect(game.button("Undo")).toBeDisabled();
  await game.click(game.point("C3"));
  await expect(game.stones).toHaveCount(2);
  await game.click(game.button("Undo"));
  await expect(game.stones).toHaveCount(0);
  await expect(game.status).toContainText("1 undo: −5 points");
});

test("an illegal move gives its reason and changes nothing", async ({ game }) => {
  await position(game, "E5", "A2 B1");
  await game.point("A1").click();
  await expect(game.problem).toContainText("Suicide");
  await game.point("E5").click();
  await expect(game.problem).toHaveText("The point is occupied.");
  expect((await game.saved()).events).toEqual([]);
});

test("the keyboard plays, passes and undoes", async ({ game, page }) => {
  await game.button("Daily").focus();
  for (const key of ["Tab", "ArrowLeft", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(game.stones).toHaveCount(2);
  await expect(page.locator(":focus")).toHaveAccessibleName("D6, black stone");
  await page.keyboard.press("u");
  await expect(game.stones).toHaveCount(0);
  await page.keyboard.press("p");
  await expect.poll(async () => (await game.saved()).events).toContainEqual({ person: "pass" });
});

test("a reload keeps each level's game, even while the computer thinks", async ({ game, page }) => {
  await game.click(game.point("C3"));
  const easy = await game.saved();
  await game.click(game.button("Hard"));
  const hard = await game.saved("hard");
  await game.openSaved(JSON.stringify({ ...hard, events: [{ person: "G7" }] }), "hard");
  await expect(game.status).toContainText("The computer played");
  await expect(game.point("G7")).toHaveClass(/black/);

  await game.click(game.button("Easy"));
  await page.reload();
  await expect(game.point("C3")).toHaveClass(/black/);
  expect(await game.saved()).toEqual(easy);
});

test("Undo interrupts the computer", async ({ game, page }) => {
  await game.click(game.button("Hard"));
  await page.evaluate(() => {
    const undo = document.querySelector("#undo");
    const watcher = new MutationObserver(() => setTimeout(() => undo.click()));
    watcher.observe(undo, { attributeFilter: ["disabled"] });
  });
  await game.point("E5").click();
  await expect(game.status).toContainText("1 undo");
  expect((await game.saved("hard")).events).toEqual([{ person: "E5" }, { person: "undo" }]);
});

test("resigning and starting again ask first", async ({ game, page }) => {
  await game.click(game.point("C3"));
  await game.button("New game").click();
  await game.button("Keep playing").click();
  await game.button("Resign").click();
  await game.click(page.locator("#agree"));
  await expect(page.locator("#points")).toHaveText("0");
  await expect(game.stones).toHaveCount(2);
  await game.click(game.button("New game"));
  await expect(game.stones).toHaveCount(0);
});

test("a damaged stored game is explained and kept until the player gives it up", async ({ game, page }) => {
  await game.openSaved('{"format": "go9-session", "version": 99}');
  await expect(game.problem).toContainText("newer go9");
  expect((await game.saved()).version).toBe(99);
  await game.button("New game").click();
  await game.click(game.button("Start again"));
  await expect(page.getByRole("gridcell")).toHaveCount(81);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test("one tap previews the stone and a second places it", async ({ game, page }) => {
    await game.point("C3").tap();
    await expect(game.point("C3")).toHaveClass(/preview/);
    await game.point("D4").tap();
    await expect(page.locator(".preview")).toHaveAttribute("data-point", "D4");
    expect((await game.saved()).events).toEqual([]);
    await game.point("D4").tap();
    await expect(game.point("D4")).toHaveClass(/black/);
    await expect(game.button("Pass")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("as static files in a subfolder, all but the leaderboard works", async ({ game, page }) => {
  const types = { html: "text/html", js: "text/javascript", css: "text/css" };
  const host = createServer((request, response) => {
    const name = readdirSync(dist).find((file) => request.url === `/go/${file}`);
    if (!name) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": types[name.split(".").pop()] ?? "application/octet-stream" });
    response.end(readFileSync(join(dist, name)));
  });
  await new Promise((resolve) => host.listen(0, "127.0.0.1", resolve));
  try {
    await page.goto(`http://127.0.0.1:${host.address().port}/go/index.html`);
    await game.settled();
    await game.click(game.button("Daily"));
    await game.click(game.point("A1"));
    await expect(game.stones).toHaveCount(4);
    await expect(page.locator("#ranking-note")).toContainText("not available");
  } finally {
    host.close();
  }
});

test("with or without relaxed SIMD, a browser gets the same answers from at most 2 MB", async ({ game: { page } }) => {
  const scripts = readdirSync(dist).filter((file) => file.endsWith(".gz") && !file.includes(".wasm"));
  const games = [];
  for (const [isRelaxed, file] of [[true, "go9-relaxed.wasm"], [false, "go9.wasm"]]) {
    const download = page.waitForRequest(`**/${file}`);
    const saved = await page.evaluate(async (isRelaxed) => {
      if (!isRelaxed) WebAssembly.validate = () => false;
      const engine = new (await import("./engine.js")).Engine();
      let view = await engine.ask({ do: "start", level: "medium", seed: 5 });
      for (let turn = 0; turn < 8; turn++) {
        const action = view.rows.flat().filter((spot) => spot.playable)[20 + 3 * turn].name;
        view = await engine.ask({ do: "act", saved: view.saved, action });
        view = await engine.ask({ do: "answer", saved: view.saved });
      }
      return view.saved;
    }, isRelaxed);
    await download;
    games.push(saved);
    const bytes = [...scripts, `${file}.gz`].map((name) => readFileSync(join(dist, name)));
    expect(Buffer.concat(bytes).length).toBeLessThan(2e6);
  }
  expect(games[0]).toBe(games[1]);
});
