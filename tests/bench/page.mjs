// Prints the page's figures beside their targets. docs/developers/performance.md gives the method.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { filesOf, serve } from "../../scripts/serve.mjs";
import { CHROMEBOOK, launch, ready, ROOT, serveSite, SITE } from "../browser/support/browser.mjs";
import { PRESETS } from "../browser/support/presets.mjs";
import { EMPTY_APP, installProbe, press } from "./page-probes.mjs";
import { verdict } from "./verdict.mjs";

const THROTTLE = 4;
const LARGEST_DRAW = "board=15x15&counters=14:14,14:14,14:14&slides=1:0,0:1&last=loses";
const LARGEST_TABLE = "view=lab&board=100x100&steps=1:0,0:1";
const SWEEP = "view=lab&part=investigate&question=lower-share&each-special=1-34";
const LONG_SWEEP = "view=lab&part=investigate&family=sets&most=30&each-special=1-55";
const COMPUTER_PAUSE_MS = 650;
const ASSIGNMENT = "view=assignment&game=marble-challenge&opponent=easy&first=student&goal=1";
const SLOW_LINE = { offline: false, latency: 40, downloadThroughput: 1_500_000 / 8, uploadThroughput: 750_000 / 8 };

const site = await serveSite();
const gzipped = new Map(readdirSync(SITE).map((name) => [`/${name}`, gzipSync(readFileSync(join(SITE, name)))]));
const gzippedSite = await serve(({ url }, response) => {
  const name = url === "/" ? "/index.html" : url;
  const type = { ".html": "text/html", ".css": "text/css" }[extname(name)] ?? "text/javascript";
  response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip" }).end(gzipped.get(name));
});
const ownTime = (task) => task.ms - task.gpuMs;
const percentile = (numbers, part) => numbers.toSorted((a, b) => a - b)[Math.floor((numbers.length - 1) * part)];

function report(figure, value, unit, most, beside = "") {
  const digits = unit === "x" ? 2 : unit === "ms" && value < 100 ? 1 : 0;
  const cells = [
    figure.padEnd(50),
    `${value.toFixed(digits)} ${unit}`.padStart(10),
    `at most ${most} ${unit}`.padEnd(18),
  ];
  console.log([...cells, verdict(value <= most), beside].join("  ").trimEnd());
}

/** Linux alone has the tools that these ids are for, so elsewhere there are none. */
async function processIds(browser, type) {
  if (process.platform !== "linux") return [];
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  return processInfo.filter((info) => info.type === type).map(({ id }) => String(id));
}

/** The software GPU would take the main thread's core in the middle of a task, which a real GPU never does. */
async function makeGpuGiveWay(browser) {
  for (const id of await processIds(browser, "GPU")) execFileSync("chrt", ["--all-tasks", "--idle", "--pid", "0", id]);
}

/** Keeps the browser's pages and workers to the first `count` cores. */
async function confine(browser, count) {
  for (const id of await processIds(browser, "renderer"))
    execFileSync("taskset", ["--all-tasks", "--cpu-list", "--pid", `0-${count - 1}`, id]);
}

async function open(browser, address, { throttle = THROTTLE, ...options } = {}) {
  const page = await browser.newPage({ viewport: CHROMEBOOK, serviceWorkers: "block", ...options });
  page.setDefaultTimeout(300_000);
  await page.addInitScript(installProbe);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: throttle });
  await page.goto(address);
  await page.waitForFunction(() => window.probe.firstDrawn, null, { polling: 200 });
  await makeGpuGiveWay(browser);
  return page;
}

/** The tasks that the page runs during `act`. */
async function tasksOf(page, act) {
  await page.evaluate(() => void (window.probe.tasks = []));
  await act();
  return page.evaluate(() => window.probe.tasks);
}

const untilIdle = (page) =>
  page.evaluate(async () => {
    for (let seen = -1; seen !== window.probe.tasks.length;) {
      seen = window.probe.tasks.length;
      for (let refresh = 0; refresh < 20; refresh++) await window.probe.nextRefresh();
    }
  });

async function bytes(browser) {
  const page = await open(browser, site.address, { throttle: 1 });
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType("resource").map((entry) => entry.name.split("/").at(-1)),
  );
  const sizes = [...new Set(["index.html", ...fetched])].map((name) => gzipSync(readFileSync(join(SITE, name))).length);
  report("bytes to the first move, gzipped", sizes.reduce((sum, size) => sum + size) / 1000, "kB", 400);
  await page.close();
}

async function startUp() {
  const files = filesOf(join(ROOT, "build/release"));
  const empty = await serve((request, response) =>
    request.url === "/" ? response.setHeader("Content-Type", "text/html").end(EMPTY_APP) : files(request, response),
  );
  const times = { [site.address]: [], [empty.address]: [] };
  for (let round = 0; round < 9; round++) {
    for (const [address, runs] of Object.entries(times)) {
      const browser = await launch();
      await pause(3000);
      runs.push(await (await open(browser, address)).evaluate(() => window.probe.firstDrawn));
      await browser.close();
    }
  }
  empty.close();
  const [ours, baseline] = Object.values(times).map((runs) => percentile(runs, 0.5));
  report(
    "start to first pixels, against an empty app",
    ours / baseline,
    "x",
    1.35,
    `(${ours.toFixed(0)} ms against ${baseline.toFixed(0)} ms)`,
  );
}

/** On a first visit, over a school's share of a line. */
async function assignment(browser) {
  const times = { "game=marble-challenge&seats=human,easy": [], [ASSIGNMENT]: [] };
  for (let round = 0; round < 3; round++) {
    for (const [link, runs] of Object.entries(times)) {
      const page = await browser.newPage({ viewport: CHROMEBOOK, serviceWorkers: "block" });
      const devTools = await page.context().newCDPSession(page);
      await devTools.send("Network.enable");
      await devTools.send("Network.emulateNetworkConditions", SLOW_LINE);
      await page.goto(`${gzippedSite.address}#${link}`, { waitUntil: "commit" });
      const canMove = () => /Your turn/.test(document.getElementById("status")?.textContent) && performance.now();
      runs.push(await (await page.waitForFunction(canMove, null, { polling: 20 })).jsonValue());
      await page.close();
    }
  }
  const [game, assigned] = Object.values(times).map((runs) => percentile(runs, 0.5));
  const beside = `(${assigned.toFixed(0)} ms against ${game.toFixed(0)} ms)`;
  report("an assignment's first move, against a game's", assigned / game, "x", 1.8, beside);
}

/** The time of each frame, together with the tasks that follow it. */
function withFollowers(tasks) {
  const sums = [0];
  for (const task of tasks) sums.push(ownTime(task) + (task.drew ? 0 : sums.pop()));
  return sums;
}

async function frames(browser) {
  const drawn = (tasks) => tasks.filter((task) => task.drew);
  const reportFrames = (screen, tasks, mostMedian) => {
    const [own, whole] = [drawn(tasks).map(ownTime), drawn(tasks).map((task) => task.ms)];
    const beside = (part) => `(${percentile(whole, part).toFixed(1)} ms with waits for the GPU, ${own.length} frames)`;
    report(`a frame on ${screen}, 95th percentile`, percentile(own, 0.95), "ms", 16, beside(0.95));
    report(`a frame on ${screen}, median`, percentile(own, 0.5), "ms", mostMedian, beside(0.5));
    const together = percentile(withFollowers(tasks), 0.95).toFixed(1);
    console.log(`  a frame and all the tasks up to the next, 95th percentile: ${together} ms`);
  };
  const play = await open(browser, `${site.address}#game=marble-challenge&seats=human,human`);
  const game = await tasksOf(play, async () => {
    while (await play.evaluate(press, "^Take 2")) await untilIdle(play);
  });
  reportFrames("Play", game, 5);
  report("frames drawn in 3 idle seconds", drawn(await tasksOf(play, () => pause(3000))).length, "", 0);
  await play.close();

  const lab = await open(browser, `${site.address}#${LARGEST_TABLE}`);
  await untilIdle(lab);
  await lab.getByRole("grid").focus();
  const walk = await tasksOf(lab, () =>
    lab.evaluate(async () => {
      for (let step = 0; step < 80; step++) {
        const key = new KeyboardEvent("keydown", {
          key: ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"][(step >> 3) % 4],
          bubbles: true,
        });
        window.probe.timed(() => document.activeElement.dispatchEvent(key))();
        await window.probe.nextRefresh();
      }
    }),
  );
  reportFrames("the largest Lab table", walk, 16);
  await lab.close();
}

/** From opening the game to the computer's first move, and the tasks on the way. */
async function firstAnswer(page, rules) {
  await page.evaluate(() => (location.hash = ""));
  await untilIdle(page);
  return page.evaluate(async (link) => {
    const status = document.getElementById("status");
    const start = performance.now();
    window.probe.tasks = [];
    location.hash = link;
    await new Promise((resolve) =>
      new MutationObserver(() => /Your turn/.test(status.textContent) && resolve()).observe(status, {
        childList: true,
      }),
    );
    return {
      ms: performance.now() - start,
      tasks: window.probe.tasks,
      memory: window.probe.memory.buffer.byteLength,
    };
  }, `${rules}&seats=perfect,human`);
}

function reportLongest(figure, tasks) {
  const beside = `(${Math.max(...tasks.map((task) => task.ms)).toFixed(0)} ms with waits for the GPU)`;
  report(figure, Math.max(...tasks.map(ownTime)), "ms", 50, beside);
}

const untilSwept = (page) =>
  page.waitForFunction(() => document.getElementById("status").textContent.startsWith("Finished"), null, {
    polling: 20,
  });

/** In a small window, since a software GPU that draws the progress would take one of the two cores. */
async function cores(browser) {
  const times = { 1: [], 2: [] };
  for (let round = 0; round < 5; round++) {
    for (const [count, runs] of Object.entries(times)) {
      const page = await browser.newPage({ viewport: { width: 320, height: 200 }, serviceWorkers: "block" });
      await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), +count);
      await page.goto(`${site.address}#view=lab`);
      await ready(page);
      await makeGpuGiveWay(browser);
      await confine(browser, count);
      await pause(1000);
      const start = performance.now();
      await page.evaluate((link) => (location.hash = link), LONG_SWEEP);
      await untilSwept(page);
      runs.push(performance.now() - start);
      await page.close();
    }
  }
  const [one, two] = Object.values(times).map((runs) => percentile(runs, 0.5));
  const beside = `(${two.toFixed(0)} ms against ${one.toFixed(0)} ms)`;
  console.log(
    `a sweep on two cores, against one: ${(one / two).toFixed(2)}x, at least 1.7x`,
    verdict(one / two >= 1.7),
    beside,
  );
}

async function answers(browser) {
  // From the gallery, which has the engine that every preset needs.
  const page = await open(browser, `${site.address}#view=games`, { reducedMotion: "reduce" });
  const presets = [];
  for (const game of PRESETS) presets.push(await firstAnswer(page, `game=${game}`));
  const slowest = Math.max(...presets.map(({ ms }) => ms));
  report("first answer, slowest preset, beyond the set pause", Math.max(0, slowest - COMPUTER_PAUSE_MS), "ms", 200);
  report("wasm memory after every preset", presets.at(-1).memory / 1e6, "MB", 64);
  const draw = await firstAnswer(page, LARGEST_DRAW);
  report("first answer, largest Field Day draw", draw.ms, "ms", 3000);
  reportLongest("longest task while solving it", draw.tasks);
  await page.close();

  const lab = await open(browser, `${site.address}#view=lab`, { reducedMotion: "reduce" });
  const sweep = await tasksOf(lab, async () => {
    await lab.evaluate((link) => (location.hash = link), SWEEP);
    await untilSwept(lab);
  });
  reportLongest("longest task while sweeping", sweep);
  await lab.close();
}

async function octal(browser) {
  const page = await open(browser, `${site.address}#view=lab`, { throttle: 1 });
  await untilIdle(page);
  const start = performance.now();
  await page.evaluate(() => (location.hash = "view=lab&part=pattern&rows=100&octal=0.16"));
  await page.getByText("149,459").first().waitFor({ state: "attached" });
  report("the period of octal 0.16, not throttled", performance.now() - start, "ms", 3000);
  await page.close();
}

async function growth(browser) {
  const page = await open(browser, site.address, {
    throttle: 1,
    reducedMotion: "reduce",
    viewport: { width: 320, height: 400 },
  });
  await ready(page);
  await page.evaluate(`window.press = ${press}`);
  const memoryAfter = (games) =>
    page.evaluate(async (count) => {
      for (let game = 0; game < count; game++) {
        location.hash = `piles=${3 + (game % 2)}&seats=human,human`;
        await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
        for (const name of ["^Hint", `^Take ${3 + (game % 2)}`, "^Review"]) {
          await window.probe.nextRefresh();
          await new Promise((resolve) => setTimeout(resolve));
          if (!window.press(name)) throw new Error(`No ${name} in game ${game}`);
        }
      }
      return window.probe.memory.buffer.byteLength;
    }, games);
  const before = await memoryAfter(10);
  report("growth of wasm memory over 500 games", ((await memoryAfter(500)) - before) / 1e6, "MB", 0);
  await page.close();
}

const FIGURES = { bytes, startUp, assignment, frames, answers, cores, octal, growth };
const wanted = process.argv.slice(2);
console.log(`The page, in Chromium at ${THROTTLE}x CPU throttle`);
for (const [name, measure] of Object.entries(FIGURES)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const browser = measure.length > 0 ? await launch(["--disable-ipc-flooding-protection"]) : undefined;
  await measure(browser);
  await browser?.close();
}
site.close();
gzippedSite.close();
