// Prints the solver's figures beside their baselines and targets. docs/developers/solver.md gives the method.
// Usage: node tests/bench/solver.mjs [--native build/native] [--web build/release] [--runs 5] [--igsolve PATH]
// With Beling's igsolve it also races Cram's Grundy values, once each, which takes many minutes.
// It builds nothing: build the target solver_bench in both folders first.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { verdict } from "./verdict.mjs";

const build = fileURLToPath(new URL("../../build", import.meta.url));
const { values: options } = parseArgs({
  options: {
    native: { type: "string", default: join(build, "native") },
    web: { type: "string", default: join(build, "release") },
    runs: { type: "string", default: "5" },
    igsolve: { type: "string" },
  },
});

const LONG_PERIOD = "take=13,24,42,53,66";
const THREE_COUNTERS = "board=15x15 counters=14:14,14:14,14:14 slides=1:0,0:1 last=loses";
const SMALL_GAMES = "family=sets most=12 size=3 each-special=1-34";

function program(folder, name) {
  const path = join(folder, name);
  if (existsSync(path)) return path;
  console.error(`${path} is missing. Build it with: cmake --build ${folder} --target solver_bench`);
  process.exit(2);
}

/** A whole process, with its JSON output and its times by bash's `time`. */
function run(...words) {
  const script = 'TIMEFORMAT="%3R %3U %3S"; time "$@"';
  const env = { ...process.env, LC_ALL: "C" };
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script, "bash", ...words], { encoding: "utf8", env });
  assert.equal(status, 0, `${words.join(" ")} failed: ${stderr}`);
  const [wall, user, system] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
  return { ...JSON.parse(stdout), wallMs: wall * 1000, cpuMs: (user + system) * 1000 };
}

const native =
  (name, ...words) =>
  () =>
    run(program(options.native, name), ...words);
const wasm =
  (...words) =>
  () =>
    run(process.execPath, program(options.web, "solver_probe.js"), ...words);

/** Runs the programs turn and turn about, and gives each one's fields with the median of every number. */
function interleave(...programs) {
  const rounds = Array.from({ length: Number(options.runs) }, () => programs.map((start) => start()));
  return programs.map((_, index) => {
    const median = (field) => rounds.map((round) => round[index][field]).sort((a, b) => a - b)[rounds.length >> 1];
    return Object.fromEntries(Object.keys(rounds[0][index]).map((field) => [field, median(field)]));
  });
}

/** The round whose ratio is the median. A shared machine changes speed between rounds, which separate medians would show. */
function middleRound(field, first, second) {
  const rounds = Array.from({ length: 2 * Number(options.runs) - 1 }, () => [first(), second()]);
  const ratio = ([one, other]) => one[field] / other[field];
  return rounds.sort((one, other) => ratio(one) - ratio(other))[rounds.length >> 1];
}

const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
const mb = (size) => `${size.toFixed(0)} MB`;
const times = (ratio) => `${ratio.toFixed(2)}x`;

function report(work, figure, baseline, result, target, met) {
  const cells = [work.padEnd(50), figure.padStart(9), baseline.padStart(9), result.padStart(8), target.padEnd(14)];
  console.log([...cells, met === undefined ? "" : verdict(met)].join("  ").trimEnd());
}

function reportFaster(work, figure, baseline, least) {
  const ratio = baseline / figure;
  report(work, ms(figure), ms(baseline), times(ratio), `${least}x as fast`, ratio >= least);
}

function reportWithin(work, figure, baseline, most, unit = ms) {
  const ratio = figure / baseline;
  report(work, unit(figure), unit(baseline), times(ratio), `within ${most}x`, ratio <= most);
}

function reportAtMost(work, figure, most, unit) {
  report(work, unit(figure), "", "", `${unit(most)} at most`, figure <= most);
}

function againstBaselines() {
  const amounts = LONG_PERIOD.slice("take=".length).split(",");
  const [pattern, register] = interleave(
    native("lastmarble", "pattern", LONG_PERIOD, "--json"),
    native("shift_register_baseline", ...amounts),
  );
  assert.deepEqual([pattern.preperiod, pattern.period], [register.preperiod, register.period]);
  reportFaster("long period, against a shift register (CPU)", pattern.cpuMs, register.cpuMs, 2);

  const [table, map] = interleave(native("lastmarble", "solve", THREE_COUNTERS, "--json"), native("hash_map_baseline"));
  assert.deepEqual([table.winner, table.length], [map.winner, map.length]);
  reportFaster("three counters, against a hash map (CPU)", table.cpuMs, map.cpuMs, 10);
}

/** The baseline costs the square of the rows, so it is timed on a shorter game. */
function octalGames() {
  const pattern = (code) => native("lastmarble", "pattern", `octal=0.${code}`, "--json");
  const [sparse, plain] = interleave(pattern("156"), native("every_split_baseline", "156"));
  assert.deepEqual([sparse.preperiod, sparse.period], [plain.preperiod, plain.period]);
  reportFaster("octal 0.156, against every split (CPU)", sparse.cpuMs, plain.cpuMs, 2);

  const [short, long, page] = interleave(pattern("16"), pattern("354"), wasm("rows", "rows=0 octal=0.16"));
  assert.deepEqual([short.period, long.period, page.answer], [149459, 1180, 149459]);
  reportAtMost("octal 0.16 (CPU)", short.cpuMs, 300, ms);
  reportAtMost("octal 0.354 (CPU)", long.cpuMs, 24000, ms);
  reportAtMost("octal 0.16 in wasm", page.ms, 3000, ms);
}

function grids() {
  for (const keys of ["game=cram grid=6x5", "game=domineering grid=6x6", "game=queens grid=8x8"]) {
    const [page] = interleave(wasm("perfect", keys));
    assert.ok(page.answer > 0, `${keys} is solved`);
    reportAtMost(`slowest move of ${keys} in wasm`, page.longestSliceMs, 3000, ms);
  }
  const domineering = native("lastmarble", "solve", "game=domineering grid=8x8", "--json")();
  assert.equal(domineering.winner, "first");
  report("winner of Domineering 8x8, one run (CPU)", ms(domineering.cpuMs), "", "", "");
  if (!options.igsolve) return;
  const asJson =
    '"$0" --tt_size 1 cram "$1" "$2" | sed -n \'s/.*Nimber of initial position: \\(.*\\)/{"grundy":\\1}/p\'';
  for (const [width, height] of [
    ["7", "5"],
    ["8", "5"],
    ["7", "6"],
  ]) {
    const ours = native("lastmarble", "grundy", `grid=${width}x${height}`, "--json")();
    const theirs = run("bash", "-c", asJson, options.igsolve, height, width);
    assert.equal(ours.grundy, theirs.grundy);
    reportFaster(`Cram ${width}x${height}, against igsolve (CPU)`, ours.cpuMs, theirs.cpuMs, 1);
  }
}

function wasmAgainstNative() {
  for (const [work, ...job] of [
    ["long period", "pattern", LONG_PERIOD],
    ["long period, second run", "pattern", LONG_PERIOD, "warm"],
    ["three counters", "solve", THREE_COUNTERS],
    ["three counters, second run", "solve", THREE_COUNTERS, "warm"],
  ]) {
    const [inWasm, inNative] = middleRound("ms", wasm(...job), native("solver_probe", ...job));
    assert.equal(inWasm.answer, inNative.answer);
    reportWithin(`${work}, wasm against native`, inWasm.ms, inNative.ms, 1.5);
  }
}

function sweeps() {
  const sweep = (threads) =>
    native("lastmarble", "sweep", "family=sets most=24 each-special=1-48", "--summary", "--json", "--threads", threads);
  const [two, one] = middleRound("wallMs", sweep("2"), sweep("1"));
  reportFaster(`sweep of ${one.games} games, two threads against one`, two.wallMs, one.wallMs, 1.8);
  const [boards] = interleave(native("lastmarble", "sweep", "question=boards size=3", "--summary", "--json"));
  assert.equal(boards.observed + boards.unproved.games, 0);
  reportAtMost(`sweep of ${boards.games} boards, each proved by a fan`, boards.cpuMs, 2000, ms);
  const [page] = interleave(wasm("sweep", SMALL_GAMES));
  reportAtMost(`sweep of ${page.answer} games in wasm`, page.ms, 3000, ms);
}

function limitsInWasm() {
  // A Chromebook is taken to be four times slower, and its longest task may be 50 ms.
  const longestSlice = 50 / 4;
  const [table, search, draws] = interleave(
    wasm("solve", "piles=999999 take=5-8 special=2 uses=3", "slices"),
    wasm("pattern", "take=5-8 special=2 avoid=130000000", "slices"),
    wasm("draw", ""),
  );
  reportAtMost("largest table in wasm, memory", table.megabytes, 256, mb);
  reportAtMost("largest table in wasm, longest slice", table.longestSliceMs, longestSlice, ms);
  reportAtMost("largest period search in wasm, memory", search.megabytes, 128, mb);
  reportAtMost("largest period search in wasm, longest slice", search.longestSliceMs, longestSlice, ms);
  reportAtMost(`slowest of ${draws.answer} Field Day draws in wasm`, draws.longestSliceMs, longestSlice, ms);
}

/** Ten times the work may take 12 times the time and memory, which leaves room for caches and noise. */
function scaling() {
  for (const [work, job, usual, tenfold] of [
    ["one pile", "solve", "piles=1000000", "piles=10000000"],
    ["two piles", "solve", "piles=1413,1413 last=loses", "piles=4470,4470 last=loses"],
    ["period search", "pattern", "take=1,4,10 avoid=10000000", "take=1,4,10 avoid=100000000"],
    ["sweep", "sweep", `${SMALL_GAMES} each-avoid=0`, `${SMALL_GAMES} each-avoid=0-9`],
  ]) {
    const [large, small] = interleave(native("solver_probe", job, tenfold), native("solver_probe", job, usual));
    reportWithin(`${work} at ten times the size, time`, large.ms, small.ms, 12);
    reportWithin(`${work} at ten times the size, memory`, large.megabytes, small.megabytes, 12, mb);
  }
}

report("solver", "figure", "baseline", "ratio", "target");
againstBaselines();
octalGames();
grids();
wasmAgainstNative();
sweeps();
limitsInWasm();
scaling();
