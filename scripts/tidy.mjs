// Runs clang-tidy on the C++ sources, joined as the build joins them. A soak reads each alone, which also shows that
// each includes what it uses. Paths given narrow the run. What has passed is skipped until it or the checks change.
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { flagsBySource } from "./compile-flags.mjs";
import { sources } from "./sources.mjs";

const PASSED = "build/tidy";
const SOAK = Boolean(process.env.LAST_MARBLE_SOAK);
/** Worth precompiling. In a soak, a file is given only those that it includes, so a missing include fails. */
const SLOW_HEADERS = ["algorithm", "memory", "string", "vector", "catch_amalgamated.hpp"];
const USUAL_HEADERS =
  "algorithm array cmath functional map memory optional set span string unordered_map variant vector";

const run = promisify(execFile);
const compiled = flagsBySource(["build/sanitize", "build/native", "build/release"]);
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
  const used = SLOW_HEADERS.filter((name) => texts.some((text) => text.includes(`#include <${name}>`)));
  const names = new Set([...(SOAK ? [] : USUAL_HEADERS.split(" ")), ...used]);
  const included = [...names].map((name) => `#include <${name}>\n`).join("");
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

/**
 * Some checks pass over a source that is only included, so the sources are copied into one file.
 * @type {(files: string[], name: string) => string}
 */
function joined(files, name) {
  if (files.length === 1) return String(files[0]);
  const path = join(scratch, `${name}.cpp`);
  writeFileSync(path, files.map((file) => readFileSync(file, "utf8")).join("\n"));
  return path;
}

/** Returns the findings. @type {(files: string[]) => Promise<string>} */
async function check(files) {
  const texts = files.reduce((seen, file) => withHeaders(file, seen), new Map());
  const inputs = JSON.stringify([readFileSync(".clang-tidy", "utf8"), files, ...texts]);
  const hash = createHash("sha256").update(inputs).digest("hex");
  if (existsSync(join(PASSED, hash))) return "";
  const [first = ""] = files;
  try {
    const { build, flags } = compiled.get(resolve(first)) ?? {};
    if (!flags) throw new Error(`No build compiles ${first}.`);
    const more =
      build === "build/release" ? wasmFlags : ["-include-pch", await precompiledFor([...texts.values()], flags)];
    await run("clang-tidy", ["--quiet", joined(files, hash), "--", ...flags, ...more], { maxBuffer: 1e8 });
    writeFileSync(join(PASSED, hash), "");
    return "";
  } catch (error) {
    // Read alone, a source's findings have its own name and lines.
    let findings = "";
    for (const file of files.length > 1 ? files : []) findings += await check([file]);
    return findings || /** @type {{stdout?: string}} */ (error).stdout || String(error);
  }
}

const unitOf = (/** @type {string} */ file) => (SOAK ? file : (compiled.get(resolve(file))?.unit ?? file));
const queue = [...Map.groupBy(sources(/\.cpp$/, process.argv.slice(2)), unitOf).values()];
// The longest go first, so that no core is left with one at the end.
queue.sort((one, other) => other.length - one.length);
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (let files = queue.shift(); files; files = queue.shift()) {
      const findings = await check(files);
      if (findings === "") continue;
      console.error(findings);
      process.exitCode = 1;
    }
  }),
);
rmSync(scratch, { recursive: true });
