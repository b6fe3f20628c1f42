// Takes Orca through the tours with real keys, prints what it says, and fails where it is silent, doubled or endless.
// `./dev orca` runs it under a display and a bus of its own.
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { LAUNCH_OPTIONS, ready, require, serveSite } from "../browser/support/browser.mjs";
import { TOURS } from "./tours.mjs";

const QUIET_MS = 2500;
const MOST_UTTERANCES = 14;

const home = mkdtempSync(join(tmpdir(), "last-marble-"));
const log = join(home, "speech");
writeFileSync(log, "");
writeFileSync(
  join(home, "orca-customizations.py"),
  `import orca.debug, orca.settings
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.debug.debugFile = open(${JSON.stringify(log)}, "w", buffering=1)
orca.settings.enableKeyEcho = False
orca.settings.sayAllOnLoad = False
orca.settings.speechFactoryModules = []
orca.settings.speechServerFactory = None
`,
);
// Orca is a script for the system's Python.
const env = { ...process.env, HOME: home, PATH: "/usr/bin:/bin" };
const helpers = [["openbox"], ["orca", "--user-prefs", home]].map(([program, ...flags]) =>
  spawn(program, flags, { stdio: "ignore", env }),
);

let read = 0;
/** What Orca says from the last call until it falls quiet. */
async function listen() {
  const heard = [];
  for (let lastAt = Date.now(); Date.now() - lastAt < QUIET_MS && heard.length <= 3 * MOST_UTTERANCES;) {
    await pause(200);
    const text = readFileSync(log, "utf8");
    const fresh = text.slice(read, (read = text.lastIndexOf("\n") + 1));
    if (fresh !== "") lastAt = Date.now();
    for (const [, words] of fresh.matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?(?:\{|None|$)/gm))
      heard.push(words.trim());
  }
  return heard.filter(Boolean);
}

function faultOf(heard, expected) {
  if (!expected.test(heard.join(" "))) return `expected ${expected}`;
  if (heard.length > MOST_UTTERANCES) return "endless";
  const isSentence = (words) => words.split(" ").length > 3 && !words.endsWith("radio button");
  const twice = heard.find((words, index) => isSentence(words) && heard.indexOf(words) < index);
  return twice && `said twice: ${twice}`;
}

const site = await serveSite();
let browser;
try {
  await pause(5000);
  browser = await require("playwright-core").chromium.launch({
    ...LAUNCH_OPTIONS,
    args: [...LAUNCH_OPTIONS.args, "--force-renderer-accessibility"],
    headless: false,
    env: { ...process.env, ACCESSIBILITY_ENABLED: "1" },
  });
  const wanted = process.argv.slice(2);
  for (const [name, { link, steps }] of Object.entries(TOURS)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    console.log(`\n== ${name}`);
    const page = await browser.newPage({ viewport: null, serviceWorkers: "block" });
    await page.goto(`${site.address}index.html#${link}`);
    await ready(page);
    // A click in the margin takes the focus from the address bar.
    execFileSync("xdotool", ["getactivewindow", "mousemove", "--window", "%1", "12", "400", "click", "1"]);
    console.log(`on opening: ${(await listen()).join(" | ")}`);
    for (const [action, expected] of steps) {
      if (typeof action === "string") execFileSync("xdotool", ["key", action]);
      else await page.getByRole(action.role, { name: action.name }).first().focus();
      const heard = await listen();
      const fault = faultOf(heard, expected);
      console.log(`${action.name ?? action}: ${heard.join(" | ")}${fault ? `\n  FAILED, ${fault}` : ""}`);
      if (fault) process.exitCode = 1;
    }
    await page.close();
  }
} finally {
  await browser?.close();
  for (const helper of helpers) helper.kill("SIGKILL");
  site.close();
  rmSync(home, { recursive: true, force: true, maxRetries: 10 });
}
