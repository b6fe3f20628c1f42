// Extracts the English sentences and compiles locales/, with gettext's own tools.
import { execFileSync } from "node:child_process";
import { globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { po } from "gettext-parser";

/** @typedef {import("gettext-parser").GetTextTranslations} Table */

export const ROOT = join(import.meta.dirname, "../..");
const KEYWORDS = ["say", "sayIn:1c,2", "sayCount:1,2", "phrase", "phraseIn:1c,2"];

/** @type {(program: string, flags: string[], input?: Uint8Array) => Buffer} */
export const gettext = (program, flags, input) =>
  execFileSync(program, flags, { cwd: ROOT, input, maxBuffer: 1 << 28, stdio: "pipe" });

/** @type {(patterns: string[]) => string[]} */
const filesOf = (patterns) => globSync(patterns, { cwd: ROOT }).sort();

/** @type {(language: string, patterns: string[]) => Buffer} */
const extract = (language, patterns) =>
  gettext("xgettext", [
    ...[`--language=${language}`, "--from-code=UTF-8", "--add-location=file", "--output=-"],
    ...["--keyword", ...KEYWORDS.map((keyword) => `--keyword=${keyword}`)],
    ...filesOf(patterns),
  ]);

/** @type {(table: Table) => import("gettext-parser").GetTextTranslation[]} */
export const entriesOf = (table) =>
  Object.values(table.translations)
    .flatMap((context) => Object.values(context))
    .filter(({ msgid }) => msgid !== "");

export const pageSentences = () => po.parse(extract("JavaScript", ["web/src/**/*.ts", "web/tools/languages.mjs"]));

/** Every sentence of the product, with no translation. */
export function template() {
  const table = po.parse(extract("C++", ["src/**/*.{cpp,hpp}"]));
  for (const entry of entriesOf(pageSentences())) (table.translations[""] ??= {})[entry.msgid] ??= entry;
  table.headers = { "Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": "nplurals=2; plural=(n != 1);" };
  return table;
}

/** Each language but English, by the code that names its file. */
export const locales = (patterns = ["locales/*.po"]) =>
  filesOf(patterns).map((path) => ({ path, code: basename(path, ".po"), source: readFileSync(join(ROOT, path)) }));

/** @type {(source: Uint8Array) => Buffer} */
export const compile = (source) => gettext("msgfmt", ["--no-hash", "--endianness=little", "-o", "-", "-"], source);

/** The language `xx`, for tests: each sentence is twice as long, and in «marks» that show it came from a catalogue. */
function doubled() {
  /** @type {(english: string) => string} */
  const stretch = (english) => {
    const words = english.replace(/\{\w+\}/g, "").trim();
    return /[a-z]/i.test(words) ? `«${english} ${words}»` : english;
  };
  const table = template();
  for (const entry of entriesOf(table))
    entry.msgstr = [entry.msgid, ...(entry.msgid_plural ? [entry.msgid_plural] : [])].map(stretch);
  return po.compile(table);
}

// Usage: catalogues.mjs FOLDER leaves there the MO files that the Catch2 tests read.
if (process.argv[1] === import.meta.filename) {
  const folder = process.argv[2] ?? ".";
  mkdirSync(folder, { recursive: true });
  for (const { code, source } of [...locales(["locales/*.po", "tests/**/*.po"]), { code: "xx", source: doubled() }])
    writeFileSync(join(folder, `${code}.mo`), compile(source));
}
