import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./browser.mjs";

/** The id of each named game, read from its row, so that a new one is tested with no more said. */
export const PRESETS = readFileSync(join(ROOT, "src/rules/presets.cpp"), "utf8").match(/(?<=\{")[\w-]+(?=",\s*\d+,)/g);
