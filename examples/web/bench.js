// The CPU time of the computer's moves in Chromium, for each engine file that is named, or else for
// this build's two. Build first, from the root:
//
//   examples/web/build && cargo build --release -p go9 --features cli
//   node examples/web/bench.js LEVEL [FILE.wasm...]

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { chromium } from "@playwright/test";

import { dist, launchOptions, target } from "./launch.js";

const GAMES = 4;
const [level = "hard", ...named] = process.argv.slice(2);
const engines = named.length ? named : ["go9-relaxed.wasm", "go9.wasm"].map((file) => join(dist, file));

/**
 * The person's move, which a few visits choose natively.
 * @param {string[]} moves
 */
function personsMove(moves) {
  const plays = moves.map((move, number) => `play ${"BW"[number % 2]} ${move}\n`);
  const options = { input: `${plays.join("")}genmove B\n`, encoding: /** @type {const} */ ("utf8") };
  return execFileSync(join(target, "release/go9"), ["gtp", "--visits=16"], options).trim().split(" ").at(-1);
}

/**
 * Runs in the page: plays a game through a new worker, so that starting the engine and every
 * message are counted too.
 * @param {{ level: string, seed: number }} game
 * @returns {Promise<number>} how many moves the computer chose
 */
async function playInPage({ level, seed }) {
  const { Engine } = await import(`${location.origin}/engine.js`);
  const engine = new Engine();
  /** @type {string[]} */
  const moves = [];
  let view = await engine.ask({ do: "start", level, seed });
  while (!view.ending) {
    const request = view.thinking ? { do: "answer" } : { do: "act", action: await Reflect.get(self, "person")(moves) };
    view = await engine.ask({ ...request, saved: view.saved });
    moves.push(view.last);
  }
  return Math.floor(moves.length / 2);
}

const browser = await chromium.launch(launchOptions);
try {
  const [page, devtools] = [await browser.newPage(), await browser.newBrowserCDPSession()];
  const browserSeconds = async () => {
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, { type, cpuTime }) => sum + (type === "renderer" ? cpuTime : 0), 0);
  };
  let engine = "";
  await page.route("**/", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.route("**/*.js", (route) => route.fulfill({ path: join(dist, new URL(route.request().url()).pathname) }));
  await page.route("**/*.wasm", (route) => route.fulfill({ body: readFileSync(engine) }));
  await page.exposeFunction("person", personsMove);
  await page.goto("http://localhost/");

  const totals = engines.map((file) => ({ file, seconds: 0, moves: 0 }));
  // In turns, so that other load on the machine falls on all alike.
  for (let seed = 0; seed < GAMES; seed++) {
    for (const total of totals) {
      engine = total.file;
      const before = await browserSeconds();
      total.moves += await page.evaluate(playInPage, { level, seed });
      total.seconds += (await browserSeconds()) - before;
    }
  }
  for (const { file, seconds, moves } of totals) {
    console.log(`${file}: ${((1000 * seconds) / moves).toFixed(1)} ms a ${level} move, over ${moves}`);
  }
} finally {
  await browser.close();
}
