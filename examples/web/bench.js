// A medium move in Chromium against the same move natively, in CPU time. Build first, from the root:
//
//   examples/web/build && make test-build && cargo build --release -p go9 --features cli

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { chromium } from "@playwright/test";

import { launchOptions, startServer, target } from "./launch.js";

const GAMES = 10;
const MOVES = 20;

/**
 * Runs in the page: plays the first moves of some Dailies through a new worker, so that starting
 * the engine and every message are counted too.
 * @param {{ games: number, moves: number }} amount
 * @returns {Promise<string[]>} the saved sessions
 */
async function playInPage({ games, moves }) {
  /** @type {typeof import("./page/engine.js")} */
  const { Engine } = await import(`${location.origin}/engine.js`);
  const engine = new Engine();
  const sessions = [];
  for (let day = 1; day <= games; day++) {
    let view = await engine.ask({ do: "daily", date: `2027-01-${day}` });
    for (let move = 0; move < moves && view && !view.ending; move++) {
      const open = view.rows.flat().filter((spot) => spot.playable);
      view = await engine.ask({ do: "act", saved: view.saved, action: open[(move * 31 + 20) % open.length].name });
      view &&= await engine.ask({ do: "answer", saved: view.saved });
    }
    if (view) sessions.push(view.saved);
  }
  return sessions;
}

/**
 * Verifying works out the same answers again, and fails if one differs.
 * @param {string} file
 * @returns {number} CPU seconds
 */
function verifyNatively(file) {
  const script = 'TIMEFORMAT="%3U %3S"; time "$0" verify "$1"';
  const run = spawnSync("bash", ["-c", script, join(target, "release/go9"), file], { encoding: "utf8" });
  if (run.status !== 0) throw new Error(run.stderr);
  return run.stderr.split(" ").reduce((sum, seconds) => sum + Number(seconds), 0);
}

const server = await startServer();
const folder = mkdtempSync(join(tmpdir(), "go9-bench-"));
const browser = await chromium.launch(launchOptions);
try {
  const [page, devtools] = [await browser.newPage(), await browser.newBrowserCDPSession()];
  const browserSeconds = async () => {
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, { type, cpuTime }) => sum + (type === "renderer" ? cpuTime : 0), 0);
  };
  await page.goto(server.url);
  await page.waitForSelector(".point");
  // Chromium's own start goes on for a while, and would be counted as moves.
  await page.waitForTimeout(5000);

  const before = await browserSeconds();
  const sessions = await page.evaluate(playInPage, { games: GAMES, moves: MOVES });
  const inBrowser = (await browserSeconds()) - before;

  let [natively, answers] = [0, 0];
  for (const saved of sessions) {
    writeFileSync(join(folder, "game.json"), saved);
    natively += verifyNatively(join(folder, "game.json"));
    answers += saved.split('"computer"').length - 1;
  }
  const [slow, fast] = [inBrowser, natively].map((seconds) => ((1000 * seconds) / answers).toFixed(2));
  console.log(`${answers} medium moves: ${slow} ms each in Chromium, ${fast} ms natively`);
  console.log(`ratio ${(inBrowser / natively).toFixed(1)}`);
} finally {
  await browser.close();
  await server.stop();
  rmSync(folder, { recursive: true });
}
