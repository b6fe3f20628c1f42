// Uses the page as a person does. Playwright's own actions scroll to whatever they are given, and so pass on a page that
// has left its dialog below the screen. These scroll by wheel or finger, press only what is in sight and not covered,
// and then check that the answer is in sight too.
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";

/** The page takes a second tap on one spot for a slip, until this long after the first. */
const BETWEEN_TAPS_MS = 520;
const FINGER_WIDTH = 30;
const PATIENCE_MS = 60_000;

/** Runs in each page and frame. `window.unseen()` names what the last action left out of sight. */
function watchSight() {
  const inSight = (element) => {
    const { top, bottom, height } = element.getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0) >= Math.min(height, 12) - 1;
  };
  const dialogNow = () => document.querySelector("#mirror [role=dialog]");
  const alertsNow = () => [...document.querySelectorAll("#mirror [role=alert]:not([inert] *)")];
  let before;
  const remember = (event) => {
    const focus = document.activeElement;
    before = {
      dialog: dialogNow(),
      alerts: alertsNow().map((alert) => alert.textContent),
      focus,
      // The user may scroll away from the focus, earlier or with this very key.
      leftFocus: !inSight(focus) || /^(Arrow|Page|Home|End| )/.test(event.key ?? ""),
    };
  };
  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, remember, true);
  let clicked = false;
  addEventListener("click", () => (clicked = true), true);
  // A finger that scrolls is cancelled as a pointer, and was no action.
  addEventListener("pointercancel", () => (before = undefined), true);

  window.unseen = async () => {
    // The pixels come with the next refresh, and the elements just after.
    if (before || clicked) await new Promise(requestAnimationFrame);
    clicked = false;
    await new Promise((resolve) => setTimeout(resolve));
    const describe = (what, element) =>
      `${what} "${element.ariaLabel ?? element.textContent}" is at y = ${element.getBoundingClientRect().top}`;
    const [dialog, focus, last] = [dialogNow(), document.activeElement, before];
    before = undefined;
    if (dialog && !inSight(dialog)) return describe("the dialog", dialog);
    if (!last) return "";
    const alerts = alertsNow().filter((alert) => !last.alerts.includes(alert.textContent));
    if (alerts.length > 0) {
      const typing = focus.matches("input, textarea") && inSight(focus);
      return typing || alerts.some(inSight) ? "" : describe("the alert", alerts[0]);
    }
    if (dialog && dialog !== last.dialog && focus === dialog && dialog.getBoundingClientRect().top < 0)
      return describe("the top of the dialog", dialog);
    if (!focus.closest("#mirror") || inSight(focus) || (focus === last.focus && last.leftFocus)) return "";
    return describe("the focus", focus);
  };
}

/** What each device is used with. */
const hands = new WeakMap();

/** Call before the device opens its first page. */
export async function takeUp(context, { hasTouch = false }) {
  hands.set(context, { finger: hasTouch, lastTap: { x: 0, y: 0, at: 0 } });
  await context.addInitScript(watchSight);
}

const handOf = (page) => hands.get(page.context());

/** Waits for the answer to the last action. Fails unless the dialog, a new alert or else the focus is in sight. */
export async function assertInSight(page) {
  for (const frame of page.frames()) {
    const unseen = await frame
      .evaluate(() => window.unseen?.())
      .catch((error) => {
        // The action led to another page.
        if (!/context was destroyed|detached/.test(error.message)) throw error;
      });
    assert.ok(!unseen, `Out of sight: ${unseen}`);
  }
}

/** Down the page, from its left margin, where no field can take the gesture. */
export async function scroll(page, distance, from = { x: 4, y: 0, height: page.viewportSize().height }) {
  const reach = from.height * 0.8;
  if (handOf(page).finger) {
    const devTools = await page.context().newCDPSession(page);
    for (let left = distance; Math.abs(left) >= 1; left -= Math.sign(left) * Math.min(Math.abs(left), reach)) {
      const stroke = Math.sign(left) * Math.max(40, Math.min(Math.abs(left), reach));
      const start = from.y + from.height / 2 + stroke / 2;
      const touch = (type, y) =>
        devTools.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: from.x, y }] : [] });
      await touch("touchStart", start);
      await touch("touchMove", start - stroke / 2);
      await touch("touchMove", start - stroke);
      // A finger that rests before it lifts does not fling the page.
      await pause(100);
      await touch("touchEnd");
    }
    await devTools.detach();
  } else {
    await page.mouse.move(from.x, from.y + from.height / 2);
    await page.mouse.wheel(0, distance);
  }
  await untilStill(page);
}

export const untilStill = (page) =>
  page.evaluate(async () => {
    for (let last, still = 0; still < 2; last = scrollY, await new Promise(requestAnimationFrame))
      still = last === scrollY ? still + 1 : 0;
  });

/** Runs in the page: where the point is in its window, and what keeps it from being pressed. */
function sightOf(element, { across, down, whole }) {
  const box = element.getBoundingClientRect();
  const [x, y] = [box.x + box.width * across, box.y + box.height * down];
  const [top, bottom] = whole ? [box.top, box.bottom] : [y - 1, y + 1];
  const onTop = document.elementFromPoint(x, y);
  return {
    x,
    y,
    box: { x: box.x, y: box.y },
    framed: parent !== window,
    height: innerHeight,
    shown: box.width > 0 && getComputedStyle(element).visibility === "visible",
    disabled: element.ariaDisabled === "true",
    inWindow: top >= 0 && bottom <= innerHeight && x >= 0 && x < innerWidth,
    cover: whole || element.contains(onTop) ? "" : (onTop?.outerHTML.slice(0, 200) ?? "nothing"),
  };
}

/** Waits for the element, scrolls until its point is in sight and not covered, and returns that point of the screen. */
async function reach(locator, { across = 0.5, down = 0.5, whole = false, evenIfDisabled = false } = {}) {
  const page = locator.page();
  let scrolls = 0;
  for (const end = Date.now() + PATIENCE_MS; ;) {
    const sight = await locator.evaluate(sightOf, { across, down, whole });
    if (!sight.shown || (sight.disabled && !evenIfDisabled)) {
      assert.ok(Date.now() < end, `${locator} stays ${sight.shown ? "disabled" : "hidden"}`);
      await pause(50);
      continue;
    }
    const onScreen = sight.framed ? await locator.boundingBox() : sight.box;
    const corner = { x: onScreen.x - sight.box.x, y: onScreen.y - sight.box.y };
    const point = { x: corner.x + sight.x, y: corner.y + sight.y };
    const { height } = page.viewportSize();
    if (sight.inWindow && !sight.cover && point.y >= 0 && point.y < height) return point;

    const trouble = sight.inWindow ? `covered by ${sight.cover}` : `out of reach, at ${sight.x}, ${sight.y}`;
    assert.ok(scrolls++ < 4, `${locator} is ${trouble}`);
    // Nobody scrolls in search of a dialog.
    await assertInSight(page);
    const top = Math.max(corner.y, 0);
    const seen = { x: corner.x + 4, y: top, height: Math.min(corner.y + sight.height, height) - top };
    await scroll(page, point.y - top - seen.height / 2, seen);
  }
}

async function tap(page, point, times) {
  const hand = handOf(page);
  const { x, y, at } = hand.lastTap;
  if (Math.hypot(point.x - x, point.y - y) < FINGER_WIDTH) await pause(Math.max(0, at + BETWEEN_TAPS_MS - Date.now()));
  for (let count = 0; count < times; count++) await page.touchscreen.tap(point.x, point.y);
  hand.lastTap = { ...point, at: Date.now() };
}

/**
 * By finger on a touch screen, and else by mouse. `across` and `down` pick a point of its box, from 0 to 1. More
 * `times` are a double or triple press.
 */
export async function press(locator, { times = 1, ...aim } = {}) {
  const page = locator.page();
  const point = await reach(locator, aim);
  if (handOf(page).finger) await tap(page, point, times);
  else await page.mouse.click(point.x, point.y, { clickCount: times });
  await assertInSight(page);
}

/** Presses a key. The page passes over an Enter that follows another in haste, and any key between shows it is meant. */
export async function hit(page, key) {
  if (key === "Enter" || key === "Space") await page.keyboard.press("Shift");
  await page.keyboard.press(key);
  await assertInSight(page);
}

/** Replaces what the field holds. */
export async function write(field, text) {
  const page = field.page();
  await press(field);
  await page.keyboard.press("ControlOrMeta+a");
  await (text === "" ? page.keyboard.press("Delete") : page.keyboard.insertText(text));
  await assertInSight(page);
}

/** Picks from a drop-down list by label or `{ index }`. The open list is the browser's own, and out of a test's reach. */
export async function pick(list, option) {
  await reach(list);
  await list.selectOption(option);
  await assertInSight(list.page());
}

/** A cell has it as the cursor of the grid that does. */
const hasFocus = (control) =>
  control.evaluate(
    (element) => element === (document.activeElement.ariaActiveDescendantElement ?? document.activeElement),
  );

/** Presses Tab until the control has the focus. */
export async function tabTo(page, control) {
  for (let presses = 0; presses < 80; presses++) {
    if (await hasFocus(control)) return;
    await hit(page, "Tab");
  }
  assert.fail(`Tab never reaches ${control}`);
}

/** Goes to a button by Tab, and within a toolbar by Page Up, and presses Enter. */
export async function pressByKeys(control) {
  const page = control.page();
  if (await control.evaluate((element) => element.parentElement.role === "toolbar")) {
    await tabTo(page, control.locator("..").locator("[tabindex='0']"));
    while (!(await hasFocus(control))) await hit(page, "PageUp");
  } else {
    await tabTo(page, control);
  }
  await hit(page, "Enter");
}

/** Scrolls until all of the element is in sight, and returns a PNG of it. */
export async function photograph(locator) {
  await reach(locator, { whole: true });
  return locator.page().screenshot({ clip: await locator.boundingBox() });
}
