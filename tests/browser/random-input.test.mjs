// Seeded random pointer and key input over every screen. tests/screens does far more of it, without a browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./support/harness.mjs";

const site = useSite();
const ACTIONS_PER_START = process.env.LAST_MARBLE_SOAK ? 250 : 40;
const STARTS = [
  "",
  "game=nim",
  "game=queen&special=0&seats=human,easy",
  "view=make",
  "view=learn",
  "view=lab",
  "view=tournament",
  "view=coach",
];
const KEYS = [
  "Tab",
  "Tab",
  "Shift+Tab",
  "Enter",
  "Enter",
  "Space",
  "Escape",
  "ArrowLeft",
  "ArrowDown",
  "PageDown",
  "1",
  "3",
  "a",
  "Backspace",
  "Control+z",
];

/** Runs in the page. Focus that the browser takes, as after a click on a marble, is not focus that the app lost. */
function watchFocus() {
  addEventListener("focusin", ({ target }) => (window.lastFocused = target));
  addEventListener("focusout", ({ target }) =>
    queueMicrotask(() => {
      if (target.isConnected && window.lastFocused === target) window.lastFocused = undefined;
    }),
  );
}

/** Checks the page, and picks the point of the next click. */
function inspect(choice) {
  const controls = [
    ...document.querySelectorAll("#mirror :is(button, input, textarea, a[href^='#'], .clickable:not(a))"),
  ].filter(
    // The header leads away, so it gets fewer turns.
    (control) => !control.closest("[inert]") && (choice % 8 === 0 || !control.closest("header")),
  );
  const control = controls[choice % controls.length];
  control?.scrollIntoView({ block: "nearest" });
  const box = control?.getBoundingClientRect();
  const lostFocus = window.lastFocused?.isConnected === false && document.activeElement === document.body;
  return {
    faults: {
      crashed: !document.getElementById("splash").hidden,
      deadEnd: !document.querySelector("#mirror button"),
      lostFocus,
      headings: document.querySelectorAll("#mirror h1").length,
    },
    point: box ? [box.x + box.width / 2, box.y + box.height / 2] : [5, 5],
    // The keys of a link to another site, or of an open list, belong to the browser.
    browserHasKeys: document.activeElement.matches("a[target], select"),
  };
}

STARTS.forEach((start, index) => {
  test(`random input from #${start} meets no crash, dead end or lost focus`, async (t) => {
    const prepare = async (page) => {
      page.on("filechooser", () => undefined);
      await page.addInitScript(watchFocus);
      await page.addInitScript((seed) => (crypto.getRandomValues = (numbers) => numbers.fill(BigInt(seed))), index + 1);
      await page.context().route(
        (url) => url.origin !== new URL(site.address).origin,
        (route) => route.abort(),
      );
    };
    const page = await site.open(t, start, { prepare, viewport: { width: 360, height: 420 } });
    let state = index + 1;
    const random = () => (state = (state * 48271) % 2147483647);
    for (let action = 0; action < ACTIONS_PER_START; action++) {
      const { faults, point, browserHasKeys } = await page.evaluate(inspect, random());
      assert.deepEqual(
        faults,
        { crashed: false, deadEnd: false, lostFocus: false, headings: 1 },
        `action ${action} at ${page.url()}: ${JSON.stringify(faults)}`,
      );
      if (random() % 2 === 0 || browserHasKeys) await page.mouse.click(...point);
      else await page.keyboard.press(KEYS[random() % KEYS.length]);
    }
  });
});
