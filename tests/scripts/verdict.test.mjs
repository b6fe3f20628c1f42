import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

function benchmarkOf(...figures) {
  const script = `import { verdict } from "${import.meta.resolve("../bench/verdict.mjs")}";
    console.log(${JSON.stringify(figures)}.map(verdict).join(" "));`;
  const { status, stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" });
  return [stdout.trim(), status];
}

test("a benchmark prints every figure, and fails if it misses one", () => {
  assert.deepEqual(benchmarkOf(true, true), ["met met", 0]);
  assert.deepEqual(benchmarkOf(false, true), ["MISSED met", 1]);
});
