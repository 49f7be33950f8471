// A fresh server for each test, and the page as a player sees it.

import { test as base, expect } from "@playwright/test";

import { Server } from "./server.js";

const NOON = "2027-01-01T12:00:00Z";

/** A whole column of the board. */
export const column = (letter) => Array.from("123456789", (row) => letter + row).join(" ");

/** White owns all but Black's living left side, and D1 is dead. So the computer passes when Black does. */
export const LOST = {
  black: `${column("B")} A2 A4 A6 A8 D1`,
  white: `${column("C")} ${column("E")} ${column("G")} D5 F5 H5 J5`,
};

/** Games that take a while to play, shared between the tests. */
const played = new Map();

class Game {
  constructor(page, server) {
    this.page = page;
    this.server = server;
    this.status = page.locator("#status");
    this.problem = page.locator("#problem");
    this.glossary = page.locator("#glossary");
    this.result = page.locator("#result");
    this.points = page.locator("#points-sum td");
    this.stones = page.locator("#board").locator(".black, .white");
  }

  point(name) {
    return this.page.locator(`[data-point="${name}"]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: name !== "Undo" });
  }

  saved(mode = "easy") {
    return this.page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `go9:${mode}`);
  }

  /** Moves the clocks of both the browser and the server. */
  async setTime(time) {
    this.server.setTime(time);
    await this.page.clock.setSystemTime(time);
  }

  /** Waits until it is the person's turn, or the game is over. */
  async settled() {
    await expect(this.status).toHaveText(/^\s*(Your move|You win|You lose|You resigned)/);
  }

  /** Presses a button once. By key, since a click just after another on the same place may be taken for a double tap. */
  press(name) {
    return this.button(name).press("Enter");
  }

  /** Presses a button or clicks a point, and waits until the page has refused or the computer has answered. */
  async act(name) {
    await this.page.evaluate(() => (document.querySelector("#headline").textContent = ""));
    await (/^[A-T]\d+$/.test(name) ? this.point(name).click() : this.press(name));
    const anyway = this.button("Pass anyway");
    await expect(
      anyway.or(this.page.locator("#headline", { hasText: /Your move|You win|You lose|You resigned/ })),
    ).toBeVisible();
    if (await anyway.isVisible()) await this.act("Pass anyway");
  }

  async passToTheCount() {
    while (await this.result.isHidden()) await this.act("Pass");
  }

  /** Stores values as the page does, and reloads it. */
  async reloadWith(values) {
    await this.page.evaluate(
      (all) => all.forEach(([key, value]) => localStorage.setItem(`go9:${key}`, value)),
      Object.entries(values),
    );
    await this.page.reload();
  }

  /** Opens an unfinished game that starts from the given stones. */
  async position({ black, white }, events = []) {
    const saved = await this.saved();
    Object.assign(saved.settings.setup, { black: black.split(" "), white: white.split(" ") });
    await this.reloadWith({ easy: JSON.stringify({ ...saved, events }) });
    await this.settled();
  }

  /**
   * The Daily of 2027-01-01 with a corner built and passes to the end, as saved sessions: `finished`,
   * and `nearly` before the last pass. Each of the `undos` costs 5 of its points.
   */
  async daily(undos = 0) {
    if (!played.has(undos)) played.set(undos, await this.page.evaluate(playDaily, undos));
    return played.get(undos);
  }

  /** Puts that Daily on the board as another tab would, so with no reload, and makes its last pass. */
  async finishDaily(undos = 0) {
    const { nearly } = await this.daily(undos);
    await this.page.evaluate((saved) => localStorage.setItem("go9:daily", saved), nearly);
    await this.act("Daily");
    await this.act("Pass");
    return this.saved("daily");
  }
}

/** Runs in the page. */
async function playDaily(undos) {
  const engine = new (await import("./engine.js")).Engine();
  let view = await engine.ask({ do: "daily", date: "2027-01-01" });
  let nearly;
  const act = async (action) => {
    nearly = view.saved;
    view = await engine.ask({ do: "act", saved: view.saved, action });
    view = await engine.ask({ do: "answer", saved: view.saved });
  };
  for (let undo = 0; undo < undos; undo++) for (const action of ["A1", "undo"]) await act(action);
  for (const name of "C3 C4 C2 B4 D3 A4 D2 D1 B2 A2 B1".split(" ")) {
    if (view.rows.flat().find((spot) => spot.name === name).playable) await act(name);
  }
  while (!view.ending) await act("pass");
  return { nearly, finished: view.saved };
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  server: async ({}, use) => {
    const server = new Server();
    server.setTime(NOON);
    await server.start();
    await use(server);
    await server.remove();
  },
  game: async ({ page, server }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
    page.on(
      "request",
      (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()),
    );
    const game = new Game(page, server);
    await page.clock.install({ time: NOON });
    // Every new game gets the same seed, so that a failure can be repeated.
    await page.addInitScript(() => (crypto.getRandomValues = (numbers) => numbers.fill(7)));
    await page.goto(server.url);
    await game.settled();
    await use(game);
    expect(faults).toEqual([]);
  },
});
