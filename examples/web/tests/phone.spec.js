// The smallest phone, by touch.

import { expect } from "@playwright/test";

import { LOST, test } from "./game.js";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } });

const places = (page) =>
  page.locator("#actions button").evaluateAll((all) => all.map((button) => button.getBoundingClientRect().toJSON()));

test("one tap previews the stone and a second places it", async ({ game, page }) => {
  await game.point("C3").tap();
  await expect(game.point("C3")).toHaveClass(/preview/);
  await game.point("D4").tap();
  await expect(page.locator(".preview")).toHaveAttribute("data-point", "D4");
  expect((await game.saved()).events).toEqual([]);
  await game.point("D4").tap();
  await expect(game.point("D4")).toHaveClass(/black/);
});

test("a double tap on Play on does nothing else, and no button moves", async ({ game, page }) => {
  await game.position(LOST);
  const before = await places(page);
  await game.act("Pass");
  expect(await places(page)).toEqual(before);
  // The second tap comes as soon as the button has another meaning, however slow the machine is.
  await game.button("Play on").evaluate(async (button) => {
    const [first, second] = [1, 2].map((detail) => new MouseEvent("click", { detail }));
    button.dispatchEvent(first);
    await new Promise((resolve) => new MutationObserver(resolve).observe(button, { childList: true }));
    button.dispatchEvent(second);
  });
  await expect(page.locator("#headline")).toHaveText("Your move");
  expect((await game.saved()).events.at(-1)).toEqual({ person: "play-on" });
  expect(await places(page)).toEqual(before);
});

test("with normal and with doubled text, the next step and the rules are in view and nothing scrolls sideways", async ({
  game,
  page,
}) => {
  const expectInView = async (...buttons) => {
    for (const size of ["100%", "200%"]) {
      await page.evaluate((size) => (document.documentElement.style.fontSize = size), size);
      await page.evaluate(() => scrollTo(0, 0));
      for (const name of [...buttons, "How to play"]) await expect(game.button(name)).toBeInViewport({ ratio: 1 });
      const [headline, bar] = await Promise.all(["#headline", "#actions"].map((id) => page.locator(id).boundingBox()));
      expect(headline.y + headline.height).toBeLessThan(bar.y);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
  };
  await expectInView("Pass");
  await game.finishDaily();
  await expectInView("Play on", "Enter the leaderboard");
  await page.getByLabel("Nickname").fill("W".repeat(24));
  await game.press("Submit");
  await expect(page.locator("#ranks")).toContainText("WWW");
  await expectInView("Review", "New game");

  await game.button("How to play").tap();
  await expect(page.getByText("The aim is to hold more of the board")).toBeInViewport();
  expect(await page.locator("#rules").evaluate((rules) => rules.scrollWidth - rules.clientWidth)).toBe(0);
});
