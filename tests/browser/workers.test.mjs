// Long jobs move to Web Workers, and give the same answer where there are none.
import assert from "node:assert/strict";
import { test } from "node:test";
import { statusSays, useSite } from "./support/harness.mjs";

const site = useSite();
const SWEEP = "view=lab&part=investigate&question=lower-share&most=16";
const LONG_SOLVE = "board=14x14&counters=13:13,13:12,11:13&slides=1:0,0:1&last=loses&seats=perfect,human&seed=1";

const countAnswers = () => {
  window.answers = 0;
  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => (window.answers += data.last === true));
    }
  };
};
const forbidWorkers = () => {
  window.Worker = function () {
    throw new DOMException("Not in this frame", "SecurityError");
  };
};
const openWith = (t, link, script) => site.open(t, link, { prepare: (page) => page.addInitScript(script) });

test("a sweep runs in workers, and ends alike where they are forbidden or cannot load", async (t) => {
  const helped = await openWith(t, SWEEP, countAnswers);
  const finding = await statusSays(helped, /^Finished/);
  assert.ok((await helped.evaluate(() => window.answers)) > 10);
  assert.equal(await statusSays(await openWith(t, SWEEP, forbidWorkers), /^Finished/), finding);
  const prepare = (page) => page.context().route(/errand-worker/, (route) => route.abort());
  assert.equal(await statusSays(await site.open(t, SWEEP, { prepare, allowErrors: true }), /^Finished/), finding);
});

test("a long search for a period, and a large idea, run in workers", async (t) => {
  const row = await openWith(t, "view=lab&part=pattern&octal=0.16", countAnswers);
  await statusSays(row, /repeat every 149,459/);
  assert.equal(await row.evaluate(() => window.answers), 1);
  const idea = await openWith(t, "view=lab&part=idea&take=a-b&a=1-50&b=51-120&predict=a%2Bb", countAnswers);
  await statusSays(idea, /^True for these 3,500 games/);
  assert.ok((await idea.evaluate(() => window.answers)) > 10);
});

test("a large Lab table, and its Grundy values, are worked out in a worker", async (t) => {
  for (const game of ["piles=200000&take=squares&show=grundy", "piles=1000,1000&take=1-30&last=loses&show=lengths"]) {
    const page = await openWith(t, `view=lab&${game}`, countAnswers);
    await page.getByRole("gridcell").first().waitFor({ state: "attached" });
    assert.ok((await page.evaluate(() => window.answers)) >= 1, game);
  }
});

test("a long solve gives the computer the same move from a worker as from the page", async (t) => {
  const firstMove = async (page) => {
    await statusSays(page, /Your turn/);
    return page.evaluate(() => /moves=[^&]+/.exec(location.hash)[0]);
  };
  const helped = await openWith(t, LONG_SOLVE, countAnswers);
  assert.equal(await firstMove(helped), await firstMove(await openWith(t, LONG_SOLVE, forbidWorkers)));
  assert.equal(await helped.evaluate(() => window.answers), 1);
});
