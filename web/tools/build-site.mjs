// Makes the static site, and the single file, from the engine that Emscripten built and the files of web/.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { appIcon } from "./app-icon.mjs";
import { FLOOR } from "./floor.mjs";
import { languages } from "./languages.mjs";
import { notices } from "./notices.mjs";

const WEB = join(import.meta.dirname, "..");
const FLOOR_TARGETS = Object.entries(FLOOR).map(([browser, version]) => browser.replace("safari_", "") + version);
// Safari before 16 knows only the wider of these.
const WASM_POLICY = "'wasm-unsafe-eval' 'unsafe-eval'";
const folder = /** @type {const} */ ({ type: "string", default: "" });
const { values: folders } = parseArgs({
  options: { engine: folder, out: folder, imgui: folder, sdl: folder, utf8proc: folder, emscripten: folder },
});

/** @type {Map<string, string | Uint8Array>} */
const files = new Map();

/** @type {(contents: string | Uint8Array, encoding: "hex" | "base64") => string} */
const sha256 = (contents, encoding) => createHash("sha256").update(contents).digest(encoding);

/**
 * Adds a file under a name that holds its hash, so that files of two builds never mix.
 * @type {(stem: string, extension: string, contents: string | Uint8Array) => string}
 */
function addHashed(stem, extension, contents) {
  const name = `${stem}-${sha256(contents, "hex").slice(0, 10)}.${extension}`;
  files.set(name, contents);
  return name;
}

/**
 * A classic script, since a module would need CORS in a sandboxed frame.
 * @type {(entry: string, constants?: Record<string, unknown>, target?: string[]) => Promise<string>}
 */
async function bundle(entry, constants = {}, target = FLOOR_TARGETS) {
  const { outputFiles } = await build({
    entryPoints: [join(WEB, entry)],
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    target,
    format: "iife",
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

/** @param {string} name */
async function addEngine(name) {
  const wasm = readFileSync(join(folders.engine, `${name}.wasm`));
  const { code: glue } = await transform(readFileSync(join(folders.engine, `${name}.js`)), {
    minify: true,
    target: FLOOR_TARGETS,
  });
  return {
    wasm,
    glue,
    files: { glue: addHashed(name, "js", glue), wasm: addHashed(name, "wasm", wasm), size: wasm.length },
  };
}

const spoken = languages().map((language) => ({
  ...language,
  file: language.catalogue && addHashed(language.code, "mo", language.catalogue),
}));

/** For when no script can choose a language. @param {"noScript" | "tooOld"} sentence */
const inEveryLanguage = (sentence) =>
  spoken.map((language) => `<p lang="${language.code}">${language[sentence].replaceAll("<", "&lt;")}</p>`).join("");

/** @type {(code: string) => string} */
const allow = (code) => `'sha256-${sha256(code, "base64")}'`;

/** How the single file holds what the site would fetch. @type {(name: string, contents: Uint8Array) => string} */
const packed = (name, contents) =>
  `<script id="${name}" type="text/plain">${gzipSync(contents).toString("base64")}</script>`;

/** @type {(sources: Record<string, string>, head: string[], scripts: string[]) => string} */
function html(sources, head, scripts) {
  const policy = Object.entries({ "default-src": "'none'", "base-uri": "'none'", "form-action": "'none'", ...sources });
  return readFileSync(join(WEB, "index.html"), "utf8")
    .replace("{policy}", policy.map((directive) => directive.join(" ")).join("; "))
    .replace("<!-- no script -->", () => inEveryLanguage("noScript"))
    .replace("<!-- too old -->", () => inEveryLanguage("tooOld"))
    .replace("<!-- assets -->", () => head.join("\n"))
    .replace("<!-- script -->", () => scripts.join("\n"));
}

const engine = await addEngine("whole-engine");
const extras = await bundle("src/extras.ts");
const qrReader = await bundle("src/qr-reader.ts");
const encodings = await bundle("src/encodings.ts");
const floor = await bundle("src/floor.ts", {}, ["es2015"]);
const style = await bundle("styles/page.css");
const icon = readFileSync(join(WEB, "icon.svg"));
const licences = notices(WEB, folders);
const assets = {
  extras: addHashed("extras", "js", extras),
  qrReader: addHashed("qr-reader", "js", qrReader),
  encodings: addHashed("encodings", "js", encodings),
  errandWorker: addHashed("errand-worker", "js", await bundle("src/errand-worker.ts")),
  engines: [(await addEngine("play-engine")).files, (await addEngine("pupil-engine")).files, engine.files],
  languages: Object.fromEntries(spoken.map(({ code, name, file, words }) => [code, { name, file, words }])),
};

async function site() {
  const script = addHashed("page", "js", await bundle("src/main.ts", { ASSETS: { ...assets, singleFile: false } }));
  const own = { "style-src": "'self'", "connect-src": "'self'", "manifest-src": "'self'" };
  // Workers go by child-src, since Safari 15.4 has no worker-src. Frames would too.
  const children = { "child-src": "'self'", "frame-src": "'none'" };
  return html(
    { "script-src": `'self' ${allow(floor)} ${WASM_POLICY}`, "img-src": "'self' data: blob:", ...own, ...children },
    [
      `<link rel="icon" href="${addHashed("icon", "svg", icon)}" />`,
      `<link rel="stylesheet" href="${addHashed("page", "css", style)}" />`,
      // Under a policy in a <meta>, Chromium would ask for the script only once it has the styles.
      `<link rel="preload" as="script" href="${script}" />`,
      `<link rel="manifest" href="manifest.webmanifest" />`,
    ],
    [`<script>${floor}</script>`, `<script src="${script}"></script>`],
  );
}

async function singleFile() {
  const scripts = [
    floor,
    extras,
    qrReader,
    encodings,
    engine.glue,
    await bundle("src/main.ts", { ASSETS: { ...assets, singleFile: true } }),
  ];
  return html(
    {
      "script-src": `${scripts.map(allow).join(" ")} ${WASM_POLICY}`,
      "style-src": allow(style),
      "img-src": "data: blob:",
    },
    [`<link rel="icon" href="data:image/svg+xml;base64,${icon.toString("base64")}" />`, `<style>${style}</style>`],
    [
      packed(engine.files.wasm, engine.wasm),
      ...spoken.flatMap(({ file, catalogue }) => (file && catalogue ? [packed(file, catalogue)] : [])),
      `<script id="notices" type="text/plain">${licences}</script>`,
      ...scripts.map((code) => `<script>${code}</script>`),
    ],
  );
}

files.set("index.html", await site());
files.set("last-marble.html", await singleFile());
files.set("notices.txt", licences);
files.set("manifest.webmanifest", readFileSync(join(WEB, "manifest.webmanifest")));
for (const size of [192, 512]) files.set(`icon-${size}.png`, appIcon(size));

const hashes = Object.fromEntries([...files].map(([name, contents]) => [name, `sha256-${sha256(contents, "base64")}`]));
const BUILD = { id: sha256(JSON.stringify(hashes), "hex").slice(0, 10), files: hashes };
files.set("service-worker.js", await bundle("worker/service-worker.ts", { BUILD }));

rmSync(folders.out, { recursive: true, force: true });
mkdirSync(folders.out, { recursive: true });
for (const [name, contents] of files) writeFileSync(join(folders.out, name), contents);
