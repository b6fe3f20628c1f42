// A frame's pixels come before its elements and its address. Whatever follows at once must still meet the new page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, status, useSite } from "./support/harness.mjs";
import { assertInSight, press } from "./support/person.mjs";

const site = useSite();
const TWO_PEOPLE = "piles=12&take=1-3&seats=human,human";

test("a move is saved within its event, and stays in the link that a new screen leaves behind", async (t) => {
  const page = await site.open(t, TWO_PEOPLE);
  const saved = await button(page, "Take 3").evaluate((take) => {
    take.click();
    const saves = JSON.stringify(localStorage);
    [...document.querySelectorAll("a")].find((link) => link.textContent === "Last Marble").click();
    return saves;
  });
  assert.match(saved, /a3/);
  await button(page, "More games").waitFor();
  await page.goBack();
  await button(page, "Take 3").waitFor();
  assert.match(await status(page), /9 marbles left/);
});

test("another address, just after a move, is not written over by that move's link", async (t) => {
  const page = await site.open(t, "piles=7&take=1-3&seats=human,human");
  await page.goto(`${site.address}index.html#${TWO_PEOPLE}`);
  await page.getByRole("img", { name: /12/ }).waitFor();
  await button(page, "Take 3").evaluate(async (take) => {
    take.click();
    await new Promise(requestAnimationFrame);
    location.hash = "piles=5&take=1-3&seats=human,human";
  });
  await page.getByRole("img", { name: /5/ }).waitFor();
  assert.match(await page.evaluate(() => location.hash), /piles=5/);
});

test("arrow keys that pile up share a frame, and the next key meets the cursor where they left it", async (t) => {
  const page = await site.open(t, "view=lab&piles=40&take=1-3&wrap=10");
  await press(page.getByRole("gridcell", { name: "0 is W", exact: true }));
  const seen = await page.getByRole("grid").evaluate((grid) => {
    let frames = 0;
    WebGL2RenderingContext.prototype.clear = () => void frames++;
    for (const key of ["ArrowRight", "ArrowRight", "ArrowDown", "Shift"])
      grid.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    return { frames, cursor: grid.ariaActiveDescendantElement.textContent };
  });
  assert.deepEqual(seen, { frames: 1, cursor: "12 is W" });
  await assertInSight(page);
});
