// Cuts Nunito down to the characters that the screens draw, and writes it as the C++ of src/ui/font_data.hpp.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import subsetFont from "subset-font";

/** @type {(first: number, last: number) => string} */
const range = (first, last) => String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));
// The browser draws any text that holds another character, so names in every script still show.
const CHARACTERS = range(0x20, 0x7e) + range(0xbf, 0xff) + "\u00a0¡ª°·º‘’“”–—…−•";

/** @type {(name: string, weight: number) => Promise<string>} */
async function definition(name, weight) {
  const source = new URL(import.meta.resolve(`@fontsource/nunito/files/nunito-latin-${weight}-normal.woff`));
  const font = await subsetFont(readFileSync(source), CHARACTERS, {
    targetFormat: "sfnt",
    noLayoutClosure: true,
    noHinting: true,
    dropTables: ["GDEF", "GPOS", "GSUB", "STAT"],
  });
  const escaped = [...font].map((byte) => `\\${byte.toString(8)}`).join("");
  return `constinit const std::string_view ${name}{"${escaped}", ${font.length}};`;
}

const [output = ""] = process.argv.slice(2);
const fonts = [await definition("kRegularFont", 500), await definition("kBoldFont", 800)];
mkdirSync(dirname(output), { recursive: true });
writeFileSync(output, `#include "ui/font_data.hpp"\nnamespace lm::embedded {\n${fonts.join("\n")}\n}\n`);
