import { readdirSync } from "node:fs";

const NOT_OURS = /^(\.git|\.cache|build|node_modules)$/;

/** @type {(folder: string) => string[]} */
const filesIn = (folder) =>
  readdirSync(folder || ".", { withFileTypes: true })
    .filter((entry) => !NOT_OURS.test(entry.name))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(`${folder}${entry.name}/`) : [folder + entry.name]));

/**
 * The project's files that match; with `starts`, only those whose paths start with one of them.
 * @type {(pattern: RegExp, starts?: string[]) => string[]}
 */
export const sources = (pattern, starts = []) =>
  filesIn("").filter(
    (file) => pattern.test(file) && (starts.length === 0 || starts.some((start) => file.startsWith(start))),
  );

export const CPP = /\.(cpp|hpp|c|h)$/;
export const PRETTIER = /^(?!tests\/fixtures\/).*\.(ts|mjs|css|html|yml)$/;
