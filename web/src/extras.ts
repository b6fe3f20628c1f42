// The libraries that a first game on the site does not need, as a script of their own. See load-extras.ts.
import { gunzipSync, zipSync } from "fflate";
import Papa from "papaparse";
import { encode } from "uqr";

const extras = { zip: zipSync, gunzip: gunzipSync, encodeQr: encode, parseCsv: Papa.parse };
export type Extras = typeof extras;

window.lastMarbleExtras = extras;
