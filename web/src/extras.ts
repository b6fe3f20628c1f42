// The libraries that only Coach, the Lab and tournaments need, as a script of their own. See load-extras.ts.
import { zipSync } from "fflate";
import Papa from "papaparse";
import { encode } from "uqr";

const extras = { zip: zipSync, encodeQr: encode, parseCsv: Papa.parse };
export type Extras = typeof extras;

window.lastMarbleExtras = extras;
