// A seeded random walk over every route, by a person's hands. tests/screens does far more input, without a browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { CHROMEBOOK, FEW_PIXELS, PHONE, ready, ROOT, SIDEWAYS_PHONE } from "./support/browser.mjs";
import { useSite } from "./support/harness.mjs";
import { faultsOfPage, stateOfPage, watchPage } from "./support/page-faults.mjs";
import { assertInSight, hit, pick, press, scroll, untilStill, write } from "./support/person.mjs";
import { PRESETS } from "./support/presets.mjs";

const site = useSite();
const SOAK = Boolean(process.env.LAST_MARBLE_SOAK);
const STEPS_PER_START = Number(process.env.LAST_MARBLE_STEPS ?? (SOAK ? 60 : 2));
const SEED = Number(process.env.LAST_MARBLE_SEED ?? 1);
const DEVICES = {
  phone: { viewport: PHONE, hasTouch: true, isMobile: true },
  "sideways phone": { viewport: SIDEWAYS_PHONE, hasTouch: true, isMobile: true },
  Chromebook: { viewport: CHROMEBOOK },
};

/** Read from their structs, so that a new screen is walked with no more said. */
const ROUTES = new Set(
  execFileSync("git", ["grep", "--untracked", "-h", "kView = ", "src"], { cwd: ROOT, encoding: "utf8" }).match(
    /(?<=")[\w-]+(?=")/g,
  ),
);
const KEYS_OF_ROUTE = {
  pair: "&game=field-day&seed=123456",
  "set-puzzle": "&piles=12",
  secret: "&piles=12&take=1-3",
  challenge: "&piles=12&take=1-3",
  "third-game": "&piles=12&take=1-3",
  assignment: "&game=nim&opponent=easy&goal=1&2.lesson=2",
};
const ROUTE_STARTS = [...ROUTES].map((view) => `view=${view}${KEYS_OF_ROUTE[view] ?? ""}`);
const GAME_STARTS = PRESETS.map((game, index) => `game=${game}&seats=human,${index % 2 ? "easy" : "human"}`);
const INNER_STARTS = [
  ...["table", "pattern", "compare", "idea", "map", "proof", "theorems", "findings"].map(
    (part) => `view=lab&part=${part}`,
  ),
  ...["lesson=1", "lesson=8&step=4", "lesson=12&step=2", "lesson=13"].map((keys) => `view=learn&${keys}`),
  "view=ladder&rung=1",
  "view=make&game=rook",
];

const KEYS = "Tab Tab Shift+Tab Enter Enter Space Escape ArrowLeft ArrowDown PageDown 1 3 a Backspace Control+z";
const TEXTS = ["", "2", "3,5", "1-4", "Red\nBlue\nGold", "Zoë 李", "<b>", "999999999999"];

/** Runs in the page: marks one control for the next action, and says what it is. */
function markControl({ choice, fields }) {
  document.querySelector("[data-walked]")?.removeAttribute("data-walked");
  const kinds = fields ? "input:not([readonly]), textarea:not([readonly]), select" : ".clickable:not(a[target])";
  const controls = [...document.querySelectorAll(`#mirror :is(${kinds}):not([inert] *)`)].filter(
    // The header leads away and a grid has many cells, so they get fewer turns.
    (control) => control.getClientRects().length > 0 && (choice % 8 === 0 || !control.closest("header, td")),
  );
  const control = controls[(choice >> 3) % controls.length];
  control?.setAttribute("data-walked", "");
  return control && { name: control.ariaLabel ?? control.dataset.name ?? control.textContent, options: control.length };
}

class Walk {
  trail = [];

  constructor(page, seed) {
    this.page = page;
    this.state = seed;
  }

  random = () => (this.state = (this.state * 48271) % 2147483647);
  oneOf = (list) => list[this.random() % list.length];

  /** Whether the page stopped changing by itself. A sweep or a round's timer may not. */
  comesToRest = (page) =>
    page
      .waitForFunction(() => window.atRest(), null, { timeout: 4000, polling: 100 })
      .then(
        () => true,
        () => false,
      );

  /** The computer may move meanwhile and take the control away, which is no fault. */
  async withControl(page, verb, fields, act) {
    const control = await page.evaluate(markControl, { choice: this.random(), fields });
    if (!control) return;
    this.trail.push(`${verb} "${control.name}"`);
    const marked = page.locator("[data-walked]");
    await act(marked, control).catch(async (error) => {
      if (error.name !== "TimeoutError" || (await marked.count()) > 0) throw error;
    });
  }

  pressOnce = (page) => this.withControl(page, "press", false, (control) => press(control, { evenIfDisabled: true }));

  pressTwice = (page) =>
    this.withControl(page, "press twice", false, (control) => press(control, { times: 2, evenIfDisabled: true }));

  fillIn = (page) =>
    this.withControl(page, "fill in", true, (field, { options }) => {
      const entry = options ? { index: this.random() % options } : this.oneOf(TEXTS);
      this.trail.push(`with ${JSON.stringify(entry)}`);
      return options ? pick(field, entry) : write(field, entry);
    });

  hit = async (page) => {
    // The keys of a link to another site, or of a list, belong to the browser.
    if (await page.evaluate(() => document.activeElement.matches("a[target], select"))) return;
    const key = this.oneOf(KEYS.split(" "));
    this.trail.push(key);
    await hit(page, key);
    // A key scrolls smoothly, and a press meanwhile would miss its control.
    await untilStill(page);
  };

  scroll = async (page) => {
    const distance = this.oneOf([-400, 200, 700]);
    this.trail.push(`scroll ${distance}`);
    await scroll(page, distance);
  };

  back = async (page) => {
    if (!(await page.evaluate(() => navigation.canGoBack))) return;
    this.trail.push("Back");
    await page.goBack();
    await ready(page);
  };

  reload = async (page) => {
    const before = (await this.comesToRest(page)) && (await page.evaluate(stateOfPage));
    this.trail.push("reload");
    await page.reload();
    await ready(page);
    for (let tries = 0; before && tries < 5; tries++) {
      await this.comesToRest(page);
      if (isDeepStrictEqual(await page.evaluate(stateOfPage), before)) return;
    }
    if (before) assert.deepEqual(await page.evaluate(stateOfPage), before);
  };

  secondTab = async (page) => {
    this.trail.push("in a second tab:");
    const other = await page.context().newPage();
    other.on("filechooser", () => undefined);
    try {
      await other.goto(page.url());
      await ready(other);
      for (let steps = 0; steps < 2; steps++) {
        await this.pressOnce(other);
        await this.check(other);
      }
    } finally {
      await other.close();
    }
    this.trail.push("in the first tab:");
  };

  async check(page) {
    await assertInSight(page);
    const faults = await page.evaluate(faultsOfPage);
    assert.ok(faults.length === 0, faults.join("; "));
  }

  /** Returns the first fault, with the way to it. */
  async from(start, steps) {
    const { page } = this;
    const weights = { pressOnce: 16, pressTwice: 3, fillIn: 3, hit: 5, scroll: 3, back: 2, reload: 2, secondTab: 1 };
    const actions = Object.entries(weights).flatMap(([action, weight]) =>
      Array.from({ length: weight }, () => this[action]),
    );
    this.trail = [];
    try {
      // One lost focus is one fault, and not one for each later start.
      await page.evaluate(() => (window.lastFocused = undefined));
      await page.goto(`${site.address}index.html#${start}`);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await page.locator("#mirror h1").filter({ hasNotText: /…$/ }).waitFor({ state: "attached", timeout: 60_000 });
      assert.doesNotMatch(await page.locator("#mirror h1").textContent(), /does not work|no funciona/);
      await this.check(page);
      for (let step = 0; step < steps; step++) {
        await this.oneOf(actions)(page);
        await this.check(page);
      }
      return [];
    } catch (error) {
      const fault = `From #${start}: ${this.trail.join(", ")}\nAt ${new URL(page.url()).hash}\n${error.message}`;
      // A long walk's failure is reported only at its end.
      if (SOAK) console.error(fault);
      return [fault];
    }
  }
}

test("the walk knows the routes", () => {
  for (const view of ["play", "pair", "secret", "assignment"]) assert.ok(ROUTES.has(view), view);
});

Object.entries(DEVICES).forEach(([name, device], index) => {
  test(`on a ${name}, a random walk from every route meets no crash, hidden answer, small target or lost state`, async (t) => {
    const seed = 1000 * SEED + index;
    const prepare = async (page) => {
      page.on("filechooser", () => undefined);
      const context = page.context();
      await context.addInitScript(watchPage);
      await context.addInitScript((fixed) => (crypto.getRandomValues = (numbers) => numbers.fill(BigInt(fixed))), seed);
      await context.route(
        (url) => url.origin !== new URL(site.address).origin,
        (route) => route.abort(),
      );
    };
    const page = await site.open(t, "view=games", { prepare, ...device, ...FEW_PIXELS });
    page.setDefaultTimeout(SOAK ? 20_000 : 10_000);
    page.setDefaultNavigationTimeout(60_000);
    const walk = new Walk(page, seed);
    const faults = [];
    for (const start of ROUTE_STARTS) faults.push(...(await walk.from(start, STEPS_PER_START)));
    // A quick run walks from each of these on one device, and looks at the inner screens on the others too.
    for (const [turn, start] of [...GAME_STARTS, ...INNER_STARTS].entries()) {
      if (SOAK || turn % 3 === index) faults.push(...(await walk.from(start, STEPS_PER_START)));
      else if (INNER_STARTS.includes(start)) faults.push(...(await walk.from(start, 0)));
    }
    assert.ok(faults.length === 0, faults.join("\n\n"));
  });
});
