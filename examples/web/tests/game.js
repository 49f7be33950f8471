// A fresh server for each test, and the page as a player sees it.

import { test as base, expect } from "@playwright/test";

import { startServer } from "../launch.js";

class Game {
  constructor(page) {
    this.page = page;
    this.status = page.locator("#status");
    this.problem = page.locator("#problem");
    this.result = page.locator("#result");
    this.stones = page.locator(".point.black, .point.white");
  }

  point(name) {
    return this.page.locator(`[data-point="${name}"]`);
  }

  button(name) {
    return this.page.getByRole("button", { name });
  }

  saved(mode = "easy") {
    return this.page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `go9:${mode}`);
  }

  /** Waits until it is the person's turn, or the game is over. */
  async settled() {
    await expect(this.page.locator("#person.to-play, #result:not([hidden])")).toBeVisible();
  }

  /** Clicks, and waits until the page has refused or the computer has answered. */
  async click(locator) {
    await this.page.evaluate(() => (document.querySelector("#status").textContent = ""));
    await locator.click();
    await expect(this.status).toHaveText(/Your move|passed|win|draw|resigned/);
  }

  /** Builds a wall by mouse, wherever the computer leaves room for it, and passes to the end. */
  async playToTheCount() {
    for (const name of "E5 E4 E6 E3 E7 E2 E8 E1 E9 D5 C5 B5".split(" ")) await this.click(this.point(name));
    while (await this.result.isHidden()) await this.click(this.button("Pass"));
  }

  /** Opens the page on a saved session. */
  async openSaved(text, mode = "easy") {
    await this.page.evaluate(([key, value]) => localStorage.setItem(key, value), [`go9:${mode}`, text]);
    await this.page.reload();
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  baseURL: async ({}, use) => {
    const server = await startServer();
    await use(server.url);
    await server.stop();
  },
  game: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()));
    const game = new Game(page);
    await page.goto(baseURL);
    await game.settled();
    await use(game);
    expect(faults).toEqual([]);
  },
});
