// What a first game on the site does not need, as a script of its own. See load-extras.ts.
import { gunzipSync, zipSync } from "fflate";
import Papa from "papaparse";
import { encode } from "uqr";
import { paintFigure } from "./figure/png";

const extras = { zip: zipSync, gunzip: gunzipSync, encodeQr: encode, parseCsv: Papa.parse, paintFigure };
export type Extras = typeof extras;

window.lastMarbleExtras = extras;
