// Faults that users of similar software have reported, and others that a page can meet.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { SITE } from "./support/browser.mjs";
import { assertColour, button, colourAt, status, statusSays, useSite } from "./support/harness.mjs";
import { assertInSight, hit, press, write } from "./support/person.mjs";

const site = useSite({ pixels: true });
const BLUE = 0x1d5fd1;
const TWO_PEOPLE = "game=marble-challenge&seats=human,human";
const movesOf = (page) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get("moves");

test("no key, tap or link plays an illegal move", async (t) => {
  const page = await site.open(t, "game=marble-challenge&seats=human,perfect");
  for (const key of ["0", "5"]) await hit(page, key);
  await press(page.locator('[data-name="Piece 50"]'));
  assert.match(await status(page), /You can’t take 7/);
  assert.equal(movesOf(page), null);
  await button(page, "Take 1").evaluate((element) => [element.click(), element.click()]);
  await statusSays(page, "Your turn");
  assert.equal(movesOf(page), "a1,a4");
  await page.evaluate(() => (location.hash = "game=marble-challenge&moves=a0"));
  assert.match(await page.getByRole("alert").textContent(), /against the rules/);
});

test("a losing computer picks the longest defence", async (t) => {
  // From 14 every move loses, but taking 4 would lose sooner.
  const page = await site.open(t, "piles=14&take=1,3,4&seats=perfect,human&seed=1");
  await statusSays(page, "Your turn");
  const lengthAfter = (moves) =>
    JSON.parse(
      execFileSync(join(SITE, "../native/lastmarble"), ["solve", "piles=14", "take=1,3,4", `moves=${moves}`, "--json"]),
    ).length;
  const lengths = ["a1", "a3", "a4"].map(lengthAfter);
  assert.ok(Math.min(...lengths) < Math.max(...lengths));
  assert.equal(lengthAfter(movesOf(page)), Math.max(...lengths));
});

test("one quick tap is one action, and a double click does not spill onto Rematch", async (t) => {
  const page = await site.open(t, "piles=7&seats=human,human", { hasTouch: true });
  await press(button(page, "Take 1"));
  await press(button(page, "Take 2"));
  assert.equal(movesOf(page), "a1,a2");
  await press(button(page, "Take 4"), { times: 2 });
  assert.match(await status(page), /Player A wins/);
});

test("hits are right at each pixel ratio, and after the ratio changes", async (t) => {
  const page = await site.open(t, TWO_PEOPLE);
  const devTools = await page.context().newCDPSession(page);
  let left = 56;
  for (const ratio of [1, 1.25, 2, 1]) {
    const metrics = { width: 1200 + left, height: 650, deviceScaleFactor: ratio, mobile: false };
    await devTools.send("Emulation.setDeviceMetricsOverride", metrics);
    await page.waitForFunction(
      (width) => document.querySelector("canvas").width === width,
      Math.ceil(metrics.width * ratio),
    );
    const box = await page.locator(`[data-name="Piece ${left - 1}"]`).boundingBox();
    const canvas = await page.locator("canvas").boundingBox();
    assert.ok(Math.abs(canvas.width - metrics.width) < 1);
    await page.mouse.click(box.x + 2, box.y + box.height - 2);
    await assertInSight(page);
    assert.match(await status(page), new RegExp(`took 2. ${(left -= 2)} marbles`));
  }
});

test("what is drawn lies under its button at each pixel ratio", async (t) => {
  for (const deviceScaleFactor of [1.25, 2]) {
    const page = await site.open(t, TWO_PEOPLE, { deviceScaleFactor });
    assertColour(await colourAt(page, button(page, "Take 4"), 0.92, 0.3), BLUE);
    assertColour(await colourAt(page, button(page, "Take 4"), 1.05, 0.3), 0xffffff);
  }
});

test("the picture comes back after a lost WebGL context, with the game intact", async (t) => {
  const page = await site.open(t, `${TWO_PEOPLE}&moves=a4`);
  const switcher = await page.evaluateHandle(() =>
    document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context"),
  );
  await switcher.evaluate((extension) => extension.loseContext());
  await page.locator("html.plain").waitFor();
  await press(button(page, "Take 3"));
  await switcher.evaluate((extension) => extension.restoreContext());
  await page.locator("html.drawn").waitFor({ state: "attached" });
  // The first frame back still has the width of the plain page.
  await page.waitForFunction(() => document.querySelector("canvas").clientWidth === innerWidth);
  assertColour(await colourAt(page, button(page, "Take 1"), 0.5, 0.15), BLUE, 24);
  assertColour(await colourAt(page, page.getByRole("img"), 0.5, 0.02), 0x17504a, 22);
  assert.match(await status(page), /49 marbles left/);
});

for (const [name, breakStorage] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    }),
  full: () =>
    (Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    }),
})) {
  test(`with storage ${name} it plays, and says that progress will not be kept`, async (t) => {
    const page = await site.open(t, TWO_PEOPLE, { prepare: (fresh) => fresh.addInitScript(breakStorage) });
    await press(button(page, "Take 2"));
    await page.getByText("progress will not be kept").waitFor();
    assert.match(await status(page), /54 marbles left/);
  });
}

test("a move is animated, and then nothing is drawn", async (t) => {
  const countFrames = () => {
    const clear = WebGL2RenderingContext.prototype.clear;
    window.framesDrawn = 0;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      window.framesDrawn++;
      clear.call(this, mask);
    };
  };
  const page = await site.open(t, TWO_PEOPLE, {
    reducedMotion: "no-preference",
    prepare: (fresh) => fresh.addInitScript(countFrames),
  });
  const framesDuring = (refreshes) =>
    page.evaluate(async (count) => {
      const before = window.framesDrawn;
      for (let refresh = 0; refresh < count; refresh++) await new Promise(requestAnimationFrame);
      return window.framesDrawn - before;
    }, refreshes);
  const before = await page.evaluate(() => window.framesDrawn);
  await hit(page, "3");
  await framesDuring(40);
  assert.ok((await page.evaluate(() => window.framesDrawn)) > before + 1);
  assert.equal(await framesDuring(40), 0);
});

test("loading shows progress, and a failed load says what to do", async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const prepare = (page) => page.route("**/*.wasm", (route) => held.then(() => route.abort()), { times: 1 });
  const page = await site.open(t, TWO_PEOPLE, { prepare, waitForApp: false, allowErrors: true });
  await page.getByRole("progressbar", { name: "Loading" }).waitFor();
  release();
  assert.match(await page.getByRole("alert").textContent(), /Check your internet/);
  await press(button(page, "Reload"));
  await statusSays(page, "56 marbles left");
});

test("a library that cannot be fetched gives a message", async (t) => {
  const prepare = (page) => page.route("**/extras-*.js", (route) => route.abort());
  const page = await site.open(t, "view=coach", { prepare, allowErrors: true });
  await press(page.getByRole("radio", { name: "No LMS" }));
  await write(page.getByLabel("Web address of Last Marble"), "https://club.example/marbles/");
  await page.getByRole("alert").filter({ hasText: "Check your internet" }).waitFor();
});

test("a wasm trap gives a message, and a reload that keeps the game", async (t) => {
  const page = await site.open(t, TWO_PEOPLE, { allowErrors: true });
  await press(button(page, "Take 4"));
  await page.evaluate(() => {
    WebGL2RenderingContext.prototype.clear = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
    window.dispatchEvent(new Event("resize"));
  });
  assert.match(await page.getByRole("alert").textContent(), /Something went wrong/);
  await press(button(page, "Reload"));
  await statusSays(page, "52 marbles left");
});
