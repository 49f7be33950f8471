// `go9 gtp` under the controller that Sabaki itself uses. GO9 names the command to run.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import gtp from "@sabaki/gtp";

const GO9 =
  process.env.GO9 ?? fileURLToPath(new URL("../../../../target/debug/go9", import.meta.url));
const GNUGO = process.env.GNUGO ?? "/usr/games/gnugo";
const options = { timeout: 120_000 };

function start(t, program, ...args) {
  const engine = gtp.ControllerStateTracker.fromController(program, args);
  engine.controller.start();
  t.after(() => engine.controller.stop());
  return engine;
}

async function ask(engine, line, subscriber) {
  const response = await engine.controller.sendCommand(gtp.Command.fromString(line), subscriber);
  assert.ok(!response.error, `${line}: ${response.content}`);
  return response.content.trim();
}

const play = (color, vertex) => ({ name: "play", args: [color, vertex] });

/** Plays to two passes as Sabaki does: it brings the mover up to date, then asks for a move. */
async function playGame(players, state, color) {
  const history = [...state.history];
  for (let passes = 0; passes < 2; color = color === "B" ? "W" : "B") {
    const engine = players[color];
    await engine.sync({ ...state, history });
    const streams = await engine.knowsCommand("kata-genmove_analyze");
    const reply = await ask(engine, streams ? `kata-genmove_analyze ${color} 50` : `genmove ${color}`);
    const vertex = reply.split(/\s/).at(-1);
    history.push(play(color, vertex));
    passes = vertex.toLowerCase() === "pass" ? passes + 1 : 0;
    assert.ok(history.length < 400, "the game does not end");
  }
  for (const engine of Object.values(players)) await engine.sync({ ...state, history });
  return history;
}

test("a match against GNU Go, with each colour", options, async (t) => {
  const go9 = start(t, GO9, "gtp", "--visits=30");
  const rules = ["--chinese-rules", "--positional-superko", "--never-resign"];
  const gnugo = start(t, GNUGO, "--mode=gtp", "--level=1", "--seed=1", ...rules);
  const timeSettings = { mainTime: 600, byoyomiTime: 30, byoyomiStones: 5 };
  const state = { komi: 7.5, boardsize: [9, 9], timeSettings, history: [] };
  for (const players of [{ B: go9, W: gnugo }, { B: gnugo, W: go9 }]) {
    const history = await playGame(players, state, "B");
    assert.ok(history.length > 20);
    const [ours, theirs] = await Promise.all([go9, gnugo].map((e) => ask(e, "final_score")));
    t.diagnostic(`go9 as ${players.B === go9 ? "B" : "W"}: ${ours}; GNU Go counts ${theirs}`);
    assert.equal(ours[0], theirs[0]);
  }
});

test("a handicap game on a rectangle, then a step back", options, async (t) => {
  const players = { B: start(t, GO9, "gtp", "--level=easy"), W: start(t, GO9, "gtp", "--visits=8") };
  const handicap = { name: "set_free_handicap", args: ["C3", "G5"] };
  const state = { komi: 0.5, boardsize: [9, 7], history: [handicap] };
  const history = await playGame(players, state, "W");
  assert.equal(await ask(players.B, "final_score"), await ask(players.W, "final_score"));

  // One engine gets there by undoing, and a new one by replaying.
  const earlier = { ...state, history: history.slice(0, -6) };
  const fresh = start(t, GO9, "gtp");
  await Promise.all([players.B.sync(earlier), fresh.sync(earlier)]);
  assert.equal(await ask(players.B, "showboard"), await ask(fresh, "showboard"));
});

test("analysis streams until the next command", options, async (t) => {
  const go9 = start(t, GO9, "gtp");
  await go9.sync({ komi: 6.5, boardsize: [19, 19], history: [play("B", "Q16")] });
  for (const command of ["kata-analyze W 5", "lz-analyze W 5"]) {
    let reports = 0;
    let interruption;
    await ask(go9, command, ({ line }) => {
      if (line.startsWith("info move") && ++reports === 3) interruption = ask(go9, "protocol_version");
    });
    assert.equal(await interruption, "2");
  }
});
