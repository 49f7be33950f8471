// Gets a review from the engine, of a finished game or of a file, and shows the wait.

/** @import { Engine } from "./engine.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Review } from "./types.js" */

import { decode } from "./charset.js";
import { typed } from "./dom.js";
import { ReviewScreen } from "./review.js";
import { complain, takeStage } from "./stage.js";
import { SIDES } from "./text.js";

/** A game with comments and variations takes a few hundred kB at most. */
const MOST_MEGABYTES = 2;

/** @type {{ saved: string, review: Review } | undefined} so that coming back to it takes no time */
let latest;

/**
 * @param {Engine} engine
 * @param {string} saved a finished session
 * @param {Scene} finished its scene
 * @param {() => void} leave
 */
export async function reviewGame(engine, saved, { rows, players }, leave) {
  const review =
    latest?.saved === saved
      ? latest.review
      : await wait({ rows, players }, leave, (progress) => engine.ask({ do: "review", saved }, progress));
  if (!review) return;
  latest = { saved, review };
  new ReviewScreen(engine, review, players, leave).open();
}

/**
 * @param {Engine} engine
 * @param {File} file
 * @param {() => void} leave
 */
export async function reviewFile(engine, file, leave) {
  const review = await wait({ rows: [] }, leave, async (progress, signal) => {
    try {
      if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`the file is over ${MOST_MEGABYTES} MB`);
      const text = decode(new Uint8Array(await file.arrayBuffer()));
      return signal.aborted ? null : await engine.ask({ do: "review-file", text }, progress);
    } catch (error) {
      throw new Error(`the review of ${file.name} failed: ${error instanceof Error ? error.message : error}`, {
        cause: error,
      });
    }
  });
  if (!review) return;
  const [black, white] = /** @type {const} */ (["black", "white"]).map((color) => {
    const { name } = review[color];
    return { name: name || SIDES[color], note: name ? SIDES[color] : "" };
  });
  new ReviewScreen(engine, review, { black, white }, leave).open();
}

/**
 * @param {Pick<Scene, "rows" | "players">} backdrop
 * @param {() => void} leave
 * @param {(progress: (done: number) => void, signal: AbortSignal) => Promise<Review | null>} work
 * @returns {Promise<Review | null>} null if it failed or was called off
 */
async function wait(backdrop, leave, work) {
  const [stage, bar] = [takeStage(), typed("progress", HTMLProgressElement)];
  const actions = [{ label: "Close", run: leave }];
  bar.value = 0;
  stage.show({ ...backdrop, headline: "Going through the game…", actions, cards: ["progress"] });
  try {
    const review = await work((done) => (bar.value = done), stage.signal);
    return stage.signal.aborted ? null : review;
  } catch (error) {
    stage.show({ ...backdrop, headline: "No review", detail: "Close this to go back to your game.", actions });
    if (!stage.signal.aborted) complain(error);
    return null;
  }
}
