// One tap is one action, every control can be reached, and every answer is seen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../../scripts/serve.mjs";
import { FEW_PIXELS, PHONE, ready } from "./support/browser.mjs";
import { button, status, statusSays, useSite } from "./support/harness.mjs";
import { hit, press, pressByKeys, scroll, tabTo } from "./support/person.mjs";

const site = useSite();
const TWO_PEOPLE = "game=marble-challenge&seats=human,human";
const movesOf = (page) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get("moves");

async function pointOn(locator, across = 0.4) {
  const box = await locator.boundingBox();
  return { x: box.x + box.width * across, y: box.y + box.height * 0.4 };
}

/** Input with the times that it is to have, so that a slow machine does not stretch a quick pair. */
async function quickInput(page) {
  const devTools = await page.context().newCDPSession(page);
  let time = Date.now() / 1000;
  const send = (method, event) => devTools.send(`Input.${method}`, { ...event, timestamp: (time += 0.04) });
  const enter = { key: "Enter", code: "Enter", windowsVirtualKeyCode: 13 };
  return {
    pause: () => (time += 30),
    async click(point, clickCount = 1) {
      for (const type of ["mousePressed", "mouseReleased"])
        await send("dispatchMouseEvent", { type, ...point, button: "left", clickCount });
    },
    async tap(point) {
      await send("dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
      await send("dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    },
    async enter(held = 0) {
      for (let count = 0; count <= held; count++)
        await send("dispatchKeyEvent", { type: "keyDown", ...enter, text: "\r", autoRepeat: count > 0 });
      await send("dispatchKeyEvent", { type: "keyUp", ...enter });
    },
  };
}

test("a double click, a double tap, a double Enter and a held Enter are one move each", async (t) => {
  const page = await site.open(t, TWO_PEOPLE, { hasTouch: true });
  const [one, two] = [await pointOn(button(page, "Take 1")), await pointOn(button(page, "Take 2"))];
  const input = await quickInput(page);
  for (const count of [1, 2]) await input.click(one, count);
  await input.tap(two);
  await input.tap({ x: two.x + 6, y: two.y + 5 });
  await statusSays(page, "took 2");
  await tabTo(page, button(page, "Take 3"));
  await input.enter();
  await input.enter();
  input.pause();
  await input.enter(20);
  assert.equal(movesOf(page), "a1,a2,a3,a3");
});

test("quick repeats of Undo and of a stepper all count, and so do a script's clicks", async (t) => {
  const page = await site.open(t, TWO_PEOPLE);
  for (let clicks = 0; clicks < 4; clicks++) await press(button(page, "Take 1"));
  await press(button(page, "Undo"), { times: 3 });
  assert.equal(movesOf(page), "a1");
  await press(button(page, "Change rules"));
  await press(button(page, "Total: more"), { times: 3 });
  assert.match(await status(page), /Start with 59/);
});

test("a second press does not reach a control that has only just taken that place", async (t) => {
  const page = await site.open(t, "piles=3&seats=human,easy");
  await tabTo(page, button(page, "Take 3"));
  const input = await quickInput(page);
  await input.enter();
  await input.enter();
  assert.match(await status(page), /You win/);

  // “End review” comes where Review was.
  const review = await pointOn(button(page, "Review"));
  const mouse = await quickInput(page);
  await mouse.click(review);
  await button(page, "End review").waitFor();
  await mouse.click(review);
  assert.equal(await button(page, "End review").count(), 1);
  mouse.pause();
  await mouse.click(review);
  assert.equal(await button(page, "End review").count(), 0);
});

test("number keys work with a stepper", async (t) => {
  const page = await site.open(t, "piles=90&take=1-20&seats=human,human");
  await page.keyboard.type("712\n15");
  await hit(page, "Enter");
  assert.equal(movesOf(page), "a7,a12,a15");
});

/** Runs in the page: the controls that Tab never came to, and that no arrow key leads to from one that it did. */
function unreached() {
  const groupOf = (control) => control.closest("[role=radiogroup], [role=toolbar], [role=grid]") ?? control;
  const reached = new Set(window.visited.map(groupOf));
  return [...document.querySelectorAll("#mirror :is(button, a, input, textarea, select, [role=gridcell])")]
    .filter((control) => !control.closest("[inert]") && !reached.has(groupOf(control)))
    .map((control) => control.outerHTML);
}

test("on every screen the keyboard reaches every control", async (t) => {
  // The Lab has the engine with every screen, so that none is counted while it loads.
  const page = await site.open(t, "view=lab&part=map", FEW_PIXELS);
  await page.evaluate(() => addEventListener("focusin", ({ target }) => window.visited?.push(target)));
  for (const link of [
    ...["view=play", "game=nim", "game=nim&seats=human,human", "game=coins-on-a-strip&seats=human,human"],
    ...["view=make", "view=make&game=rook", "view=learn", "view=learn&lesson=1", "view=mark", "view=puzzles"],
    ...["view=meeting", "view=projector", "view=lab", "view=lab&part=compare", "view=lab&part=pattern"],
    ...["idea", "map", "proof", "theorems", "findings"].map((part) => `view=lab&part=${part}`),
    ...["view=lab&part=investigate", "view=tournament", "view=practice", "view=coach", "view=paper&game=nim"],
    "view=assignment&game=nim",
  ]) {
    await page.evaluate(async (hash) => {
      location.hash = hash;
      await new Promise((done) => addEventListener("hashchange", () => requestAnimationFrame(done), { once: true }));
      window.visited = [];
    }, link);
    assert.equal(await page.getByText("This link does not work").count(), 0, link);
    const stops = await page.locator("#mirror :is([tabindex='0'], input, textarea, select)").count();
    for (let presses = 0; presses < stops + 3; presses++) await hit(page, "Tab");
    assert.deepEqual(await page.evaluate(unreached), [], link);
  }
});

test("a new alert is scrolled into view", async (t) => {
  const page = await site.open(t, "view=make&count=up&piles=9", { viewport: PHONE });
  await scroll(page, 2000);
  await press(button(page, "Add a pile"));
  const box = await page.getByRole("alert").filter({ hasText: "one pile only" }).boundingBox();
  assert.ok(box.y >= 0 && box.y + box.height <= PHONE.height, `the alert is at ${box.y}`);
});

test("a strict frame offers another way to save a picture or to open a link", async (t) => {
  const host = await serve((_, response) =>
    response
      .setHeader("Content-Type", "text/html")
      .end(
        `<iframe sandbox="allow-scripts allow-same-origin" width="1300" height="620" src="${site.address}#view=lab&part=table">`,
      ),
  );
  t.after(host.close);
  const page = await site.open(t, host.address, { waitForApp: false, allowErrors: true });
  const frame = page.frameLocator("iframe");
  await ready(frame);
  await press(button(frame, "Save picture"));
  const picture = frame.locator("#trouble img");
  assert.ok(await picture.evaluate(async (image) => (await image.decode(), image.naturalWidth > 0)));
  await press(button(frame, "Settings"));
  await press(frame.getByRole("link", { name: "Licences" }));
  await frame.getByRole("alert").filter({ hasText: "may not open a new tab" }).getByRole("link").waitFor();
});

test("the browser's own Print gets a copy of the whole page", async (t) => {
  const page = await site.open(t, "view=play", { viewport: { width: 390, height: 400 }, pixels: true });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  const { bottom, height, corners } = await page.evaluate(() => {
    const copies = [...document.querySelectorAll(".print-copy")];
    return {
      bottom: copies.at(-1).offsetTop + copies.at(-1).offsetHeight,
      height: document.getElementById("sheet").offsetHeight,
      corners: copies.map((copy) => copy.getContext("2d").getImageData(1, 1, 1, 1).data.join()),
    };
  });
  assert.ok(corners.length > 1 && bottom >= height - 1);
  assert.deepEqual(new Set(corners), new Set(["250,246,238,255"]));
  assert.equal(await page.locator("#canvas").isVisible(), false);
});

test("on a bar, Tab leads to the squares, and the focus stays near a bite and comes back after Rematch", async (t) => {
  const page = await site.open(t, "view=games");
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  await pressByKeys(button(page, "Chomp"));
  await page.getByRole("toolbar").waitFor();
  await hit(page, "Tab");
  assert.ok(await page.evaluate(() => document.activeElement.matches("[role=toolbar] button")));

  await page.goto(`${site.address}index.html#chomp=4x3&seats=human,human`);
  await statusSays(page, /Player A/);
  await pressByKeys(page.getByRole("button", { name: /3 across, 2 up/ }));
  assert.match(await focused(), /2 across, 2 up|3 across, 1 up/);
  await pressByKeys(page.getByRole("button", { name: /0 across, 1 up/ }));
  assert.match(await focused(), /1 across, 0 up/);
  await hit(page, "Enter");
  assert.equal(await focused(), "Rematch");
  await hit(page, "Enter");
  assert.match(await focused(), /across/);
});
