// A frame's pixels come before its elements. Whatever follows at once must still meet the new page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, useSite } from "./support/harness.mjs";
import { assertInSight, press } from "./support/person.mjs";

const site = useSite();
const TWO_PEOPLE = "piles=12&take=1-3&seats=human,human";

test("a move is in the saves and in the link when its event ends, so that no reload can lose it", async (t) => {
  const page = await site.open(t, TWO_PEOPLE);
  const kept = await button(page, "Take 3").evaluate((take) => {
    take.click();
    return [JSON.stringify(localStorage), location.hash];
  });
  for (const text of kept) assert.match(text, /a3/);
});

test("a second press, before the first is drawn, meets the new page", async (t) => {
  const page = await site.open(t, TWO_PEOPLE);
  const said = await button(page, "Take 3").evaluate((take) => {
    take.click();
    take.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
    return document.getElementById("status").textContent;
  });
  assert.match(said, /9 marbles left/);
});

test("an arrow key, before a bite is drawn, goes on from the square that takes the focus", async (t) => {
  const page = await site.open(t, "chomp=4x3&seats=human,human");
  const focused = await page.getByRole("button", { name: /3 across, 0 up/ }).evaluate((square) => {
    square.focus();
    square.click();
    square.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowUp", bubbles: true }));
    return document.activeElement.textContent;
  });
  assert.match(focused, /2 across, 1 up/);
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
