// Runs clang-tidy on each C++ source alone, which also shows that each includes what it uses. Paths given narrow the
// run. A file that passed is skipped until it, a header that it includes or the checks change.
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { flagsBySource } from "./compile-flags.mjs";
import { sources } from "./sources.mjs";

const PASSED = "build/tidy";
/** Worth precompiling. A file is given only those that it includes, so a missing include still fails. */
const SLOW_HEADERS = ["algorithm", "memory", "string", "vector", "catch_amalgamated.hpp"];

const run = promisify(execFile);
const compiled = flagsBySource(["build/sanitize", "build/native", "build/web"]);
const wasmFlags = execFileSync("em++", ["--cflags"], { encoding: "utf8" }).trim().split(" ");
// Its headers and its format of precompiled ones are clang-tidy's own.
const compiler = join(dirname(execFileSync("which", ["clang-tidy"], { encoding: "utf8" }).trim()), "clang++");
mkdirSync(PASSED, { recursive: true });
const scratch = mkdtempSync(resolve(PASSED, "run-"));

/** @type {(file: string, seen?: Map<string, string>) => Map<string, string>} */
function withHeaders(file, seen = new Map()) {
  if (seen.has(file) || !existsSync(file)) return seen;
  const text = readFileSync(file, "utf8");
  seen.set(file, text);
  for (const [, header = ""] of text.matchAll(/^#include "(.+)"/gm)) {
    for (const folder of ["src", "tests", dirname(file)]) withHeaders(join(folder, header), seen);
  }
  return seen;
}

/** @type {Map<string, Promise<string>>} */
const precompiled = new Map();

/** @type {(texts: string[], flags: string[]) => Promise<string>} */
function precompiledFor(texts, flags) {
  const lines = SLOW_HEADERS.map((header) => `#include <${header}>\n`);
  const included = lines.filter((line) => texts.some((text) => text.includes(line))).join("");
  const header = join(scratch, `${precompiled.size}.hpp`);
  const make = async () => {
    writeFileSync(header, included);
    const options = [...flags.filter((flag) => !flag.startsWith("-D")), "-fpch-instantiate-templates"];
    await run(compiler, [...options, "-c", "-xc++-header", header, "-o", `${header}.pch`]);
    return `${header}.pch`;
  };
  const made = precompiled.get(included) ?? make();
  precompiled.set(included, made);
  return made;
}

/** @param {string} file */
async function check(file) {
  const texts = withHeaders(file);
  const inputs = JSON.stringify([readFileSync(".clang-tidy", "utf8"), ...texts]);
  const stamp = join(PASSED, createHash("sha256").update(inputs).digest("hex"));
  if (existsSync(stamp)) return;
  try {
    const { build, flags } = compiled.get(resolve(file)) ?? {};
    if (!flags) throw new Error(`No build compiles ${file}.`);
    const more = build === "build/web" ? wasmFlags : ["-include-pch", await precompiledFor([...texts.values()], flags)];
    await run("clang-tidy", ["--quiet", file, "--", ...flags, ...more], { maxBuffer: 1e8 });
    writeFileSync(stamp, "");
  } catch (error) {
    console.error(/** @type {{stdout?: string}} */ (error).stdout || String(error));
    process.exitCode = 1;
  }
}

const queue = sources(/\.cpp$/, process.argv.slice(2));
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (let file = queue.shift(); file; file = queue.shift()) await check(file);
  }),
);
rmSync(scratch, { recursive: true });
