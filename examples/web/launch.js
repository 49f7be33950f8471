// Starts the browser and the server, for the tests and the benchmark.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const here = fileURLToPath(new URL(".", import.meta.url));
export const dist = join(here, "dist");
export const target = resolve(here, "../..", process.env.CARGO_TARGET_DIR ?? "target");

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));

/** $CHROMIUM, or `chromium` on the PATH, or else Playwright's own. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? onPath.find((path) => existsSync(path)),
  args: ["--disable-gpu", "--disable-quic"],
};

/**
 * Serves `dist` on a free port of loopback, with an empty leaderboard.
 * @returns {Promise<{ url: string, stop: () => Promise<void> }>}
 */
export async function startServer() {
  const folder = mkdtempSync(join(tmpdir(), "go9-web-"));
  const server = spawn(join(target, "debug/go9-leaderboard"), ["--listen", "127.0.0.1:0", "--page", dist], {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  const [line] = await Promise.race([once(createInterface(server.stdout), "line"), exited]);
  if (typeof line !== "string") throw new Error("the server did not start");
  const stop = async () => {
    server.kill();
    await exited;
    rmSync(folder, { recursive: true });
  };
  return { url: line.replace("Serving ", ""), stop };
}
