import { expect } from "@playwright/test";

import { test } from "./game.js";

test("a Daily played in the browser is verified and ranked by the native server", async ({ game, page }) => {
  const nickname = "<img src=x> Zoé";
  const submit = async () => {
    await page.getByLabel("Nickname").fill(nickname);
    await game.button("Submit").click();
  };
  await game.click(game.button("Daily"));
  await expect(game.stones).toHaveCount(2);
  await expect(page.locator("#ranking-note")).toHaveText("Nobody has entered this day.");
  await game.playToTheCount();

  await submit();
  const { points, result } = await game.saved("daily");
  await expect(page.locator("#entry-note")).toHaveText(`Verified: ${points} points, rank 1.`);
  await expect(page.locator("#ranks td")).toHaveText(["1", nickname, result, String(points)]);

  await page.reload();
  await submit();
  await expect(page.locator("#entry-note")).toContainText("only its best game counts");
});

test("past midnight a Daily under way is kept, and New game starts the next", async ({ game, page }) => {
  await page.clock.setFixedTime("2027-01-01T23:59:00Z");
  await game.click(game.button("Daily"));
  await expect(game.point("G6")).toHaveClass(/black/);
  await game.click(game.point("C3"));

  await page.clock.setFixedTime("2027-01-02T00:01:00Z");
  await page.reload();
  await expect(game.status).toContainText("This is the Daily of 2027-01-01");
  await game.button("New game").click();
  await game.click(game.button("Start again"));
  await expect(game.status).toContainText("The Daily of 2027-01-02");
});
