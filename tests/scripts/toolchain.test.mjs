// Runs scripts/toolchain.sh with only stand-ins and a few plain utilities on PATH, so nothing is fetched or installed.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";

const ROOT = join(import.meta.dirname, "../..");
const PIN = readFileSync(join(ROOT, "emsdk-version.txt"), "utf8").trim();
const UTILITIES = execFileSync("bash", ["-c", "type -P bash cksum cp cut env grep mkdir rm sort touch tr"])
  .toString()
  .trim()
  .split("\n");

const SYSTEM = { uname: "echo Linux", id: "echo 0" };
const HOST = { node: "echo v22.18.0", npm: "", cmake: "echo cmake version 3.25.1", ninja: "", "c++": "", xgettext: "" };
const LINTERS = {
  "clang-format": "echo clang-format version 22.1.0",
  "clang-tidy": "printf 'LLVM:\\n  LLVM version 22.1.8\\n'",
  "clang++": "echo clang version 22.1.0",
  actionlint: "",
  shellcheck: "",
};
const CONDA = 'mkdir "$5"; cp -R "$HOME/conda" "$5/bin"';
const DOWNLOADERS = { git: 'mkdir -p "$HOME/cache"; cp -R "$HOME/emsdk" "$8"', python3: "", xz: "" };
// It offers the programs in the folder `apt`.
const APT = {
  "apt-get": '[ "$1" = update ] || cp "$HOME"/apt/* "$HOME/bin"',
  "apt-cache": '[ -e "$HOME/apt/$2" ] && echo "  Candidate: 1.0" || echo "  Candidate: (none)"',
};

/** A home folder with `programs` on PATH. Each is a line of shell, or null to leave it out. */
function machine(t, programs) {
  const home = mkdtempSync(join(tmpdir(), "last marble-"));
  t.after(() => rmSync(home, { recursive: true }));
  const put = (folder, scripts) => {
    for (const [name, body] of Object.entries(scripts).filter(([, body]) => body !== null)) {
      const path = join(home, folder, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, `#!/bin/sh\necho "${name} $*" >>"$HOME/calls"\n${body}\n`, { mode: 0o755 });
    }
  };
  put("bin", { ...SYSTEM, ...programs });
  for (const path of UTILITIES) symlinkSync(path, join(home, "bin", path.split("/").at(-1)));
  put("conda", { ...HOST, node: "echo v26.1.0", "clang++": "" });
  put("emsdk", { emsdk: "", "emscripten/emcc": `echo ${PIN}`, "node/bin/node": "echo v20.18.0" });
  writeFileSync(
    join(home, "emsdk/emsdk_env.sh"),
    "export EMSDK=${BASH_SOURCE%/*}; export EMSDK_NODE=$EMSDK/node/bin/node PATH=$EMSDK/emscripten:$PATH",
  );

  const run = (commands) => {
    writeFileSync(join(home, "calls"), "");
    const script = `set -euo pipefail; source scripts/toolchain.sh; ${commands}`;
    const { status, stdout, stderr } = spawnSync("bash", ["--norc", "-c", script], {
      cwd: ROOT,
      env: { HOME: home, PATH: join(home, "bin"), LAST_MARBLE_CACHE: join(home, "cache") },
      encoding: "utf8",
    });
    const calls = readFileSync(join(home, "calls"), "utf8");
    return { status, stdout: stdout.replaceAll(home, "~").trim(), stderr: stderr.replaceAll(home, "~"), calls };
  };
  return {
    put,
    passes(commands, output = /^$/) {
      const { status, stdout, stderr, calls } = run(commands);
      assert.equal(status, 0, stderr);
      assert.match(stdout, output);
      return calls;
    },
    fails(commands, message) {
      const { status, stderr, calls } = run(commands);
      assert.equal(status, 1, stderr);
      assert.match(stderr, message);
      return calls;
    },
  };
}

const WHICH_NODE = "set_up_build_tools; command -v node";
const ACTIVATE = "source ~/emsdk/emsdk_env.sh; PATH=$EMSDK/node/bin:$PATH";

test("each conda installs the tools once, ahead of the system's", (t) => {
  for (const conda of ["micromamba", "mamba", "conda"]) {
    const { passes } = machine(t, { [conda]: CONDA, node: "echo v18.20.4" });
    assert.ok(passes(WHICH_NODE, /^~\/cache\/tools-\d+\/bin\/node$/).includes(` emscripten=${PIN} `));
    assert.doesNotMatch(passes("set_up_build_tools; printf %s $EM_BINARYEN_ROOT", /binaryen-\d+$/), /create/);
  }
});

test("a conda install that failed is made again", (t) => {
  const { put, passes, fails } = machine(t, { micromamba: 'mkdir "$5"; exit 1' });
  fails("set_up_build_tools", /micromamba could not install emscripten/);
  put("bin", { micromamba: CONDA });
  passes(WHICH_NODE, /tools-/);
});

test("an active emsdk is kept only if it has the pinned version", (t) => {
  const { put, passes } = machine(t, { micromamba: CONDA });
  assert.doesNotMatch(passes(`${ACTIVATE}; ${WHICH_NODE}`, /host-\d+\/bin\/node$/), /emscripten=/);
  put("emsdk", { "emscripten/emcc": "echo 3.1.0" });
  passes(`${ACTIVATE}; ${WHICH_NODE}; echo "\${EMSDK:-unset}"`, /tools-\d+\/bin\/node\nunset$/);
});

test("an active emsdk's Node gives way if it is too old", (t) => {
  const { put, passes } = machine(t, HOST);
  passes(`${ACTIVATE}; ${WHICH_NODE}`, /^~\/bin\/node$/);
  put("emsdk", { "node/bin/node": "echo v24.1.0" });
  passes(`${ACTIVATE}; ${WHICH_NODE}`, /^~\/emsdk\/node\/bin\/node$/);
  machine(t, { ...HOST, node: null }).fails(`${ACTIVATE}; set_up_build_tools`, /emsdk's Node is too old/);
});

test("without conda, emsdk is installed once and the system's Node is kept", (t) => {
  const { passes } = machine(t, { ...HOST, ...DOWNLOADERS });
  assert.ok(passes(WHICH_NODE, /^~\/bin\/node$/).includes(`emsdk install ${PIN}\nemsdk activate ${PIN}\n`));
  assert.doesNotMatch(passes("set_up_build_tools; command -v emcc", /^~\/cache\/emsdk-/), /git|install/);
});

test("an emsdk that does not arrive or does not run is named", (t) => {
  const { put, fails } = machine(t, { ...HOST, ...DOWNLOADERS });
  put("emsdk", { emsdk: "exit 1" });
  fails("set_up_build_tools", /emsdk could not be downloaded/);
  put("emsdk", { emsdk: "", "emscripten/emcc": "exit 1" });
  fails("set_up_build_tools", /the emcc in ~\/cache\/emsdk-\S+ does not run/);
});

test("a missing or old tool is named before anything is downloaded", (t) => {
  for (const [change, message] of [
    [{ node: "echo v22.9.0" }, /node 22.18 or newer is needed, and ~\/bin\/node is version 22.9.0/],
    [{ node: null }, /node 22.18 or newer is needed, and there is none on PATH/],
    [{ npm: null }, /npm is missing/],
    [{ cmake: "echo cmake version 3.22.1" }, /cmake 3.25 or newer is needed/],
    [{ xz: null }, /xz is missing/],
  ]) {
    const { fails } = machine(t, { ...HOST, ...DOWNLOADERS, ...change });
    assert.doesNotMatch(fails("set_up_build_tools", message), /git/);
  }
});

test("the oldest Node allowed is new enough for every npm package", (t) => {
  const { packages } = JSON.parse(readFileSync(join(ROOT, "web/package-lock.json"), "utf8"));
  const floors = Object.values(packages).flatMap(({ engines }) => /^>= ?(\d+(\.\d+)?)/.exec(engines?.node)?.[1] ?? []);
  const highest = floors.sort(new Intl.Collator("en", { numeric: true }).compare).at(-1);
  machine(t, {}).passes(`node() { echo "v$OLDEST_NODE.0"; }; at_least node ${highest}`);
});

test("linters must have the pinned major version, and apt is not asked for them", (t) => {
  machine(t, LINTERS).passes("set_up_linters");
  for (const [change, message] of [
    [{ "clang-format": "echo Debian clang-format version 14.0.6" }, /clang-format 22 is needed.* version 14.0.6/],
    [{ "clang-tidy": "echo LLVM version 21.1.0" }, /clang-tidy 22 is needed.* version 21.1.0/],
    [{ "clang-format": null }, /clang-format 22 is needed, and there is none/],
    [{ actionlint: null }, /actionlint is missing/],
  ]) {
    assert.doesNotMatch(machine(t, { ...LINTERS, ...APT, ...change }).fails("set_up_linters", message), /apt/);
  }
});

test("a browser comes from its variable or from PATH, and must run", (t) => {
  const { passes, fails } = machine(t, { chromium: "", "google-chrome": "", stub: "exit 1" });
  const exported = "set_up_browser; env | grep ^CHROMIUM=";
  passes(exported, /=~\/bin\/chromium$/);
  passes(`CHROMIUM=google-chrome; ${exported}`, /=~\/bin\/google-chrome$/);
  fails("CHROMIUM=stub; set_up_browser", /stub does not run. Set CHROMIUM/);
});

test("apt is asked only for a browser that it has", (t) => {
  const { put, passes, fails } = machine(t, APT);
  put("apt", { chromium: "" });
  assert.doesNotMatch(fails("set_up_firefox", /apt has no firefox-esr[^]*set FIREFOX/), /install/);
  assert.match(passes('set_up_browser; echo "$CHROMIUM"', /^~\/bin\/chromium$/), /apt-get install .* chromium/);
});

test("Firefox may not be a snap, and needs a display on Linux", (t) => {
  machine(t, { firefox: "# exec /snap/bin/firefox" }).fails("set_up_firefox", /~\/bin\/firefox is a snap/);
  machine(t, { firefox: "" }).fails("set_up_firefox", /needs xvfb-run/);
  machine(t, { firefox: "", uname: "echo Darwin" }).passes('set_up_firefox; echo "$FIREFOX"', /^~\/bin\/firefox$/);
});
