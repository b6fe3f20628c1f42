// Reads what writeFigure() in src/figure/figure.cpp writes. An item is its numbers, a line break and any text.
import { loadExtras } from "../load-extras";
import type { Figure, Item } from "./figure";

/** In the order of Figure::Item::Kind. */
const Kind = { Box: 0, Path: 1, Tiles: 2, Text: 3, Qr: 4 } as const;
/** In the order of Align. */
const ANCHORS = ["start", "start", "middle", "end"] as const;

const colour = (rgba = 0): string => `#${rgba.toString(16).padStart(8, "0")}`;
const length = (hundredths: number): number => hundredths / 100;
const numbersOf = (written: string): number[] => written.slice(1, written.indexOf("\n")).split(" ").map(Number);

function boxPath([x = 0, y = 0, width = 0, height = 0, asked = 0]: number[]): string {
  const r = Math.max(0, Math.min(asked, width / 2, height / 2));
  const corner = (across: number, down: number): string => (r ? `a${r} ${r} 0 0 1 ${across * r} ${down * r}` : "");
  const [flat, upright] = [width - 2 * r, height - 2 * r];
  return `M${x + r} ${y}h${flat}${corner(1, 1)}v${upright}${corner(-1, 1)}h${-flat}${corner(-1, -1)}v${-upright}${corner(1, -1)}z`;
}

function tilesPath(corners: number[]): string {
  let path = "";
  for (let at = 0; at < corners.length; at += 4) {
    const [left = 0, top = 0, right = 0, bottom = 0] = corners.slice(at, at + 4);
    path += `M${left} ${top}H${right}V${bottom}H${left}z`;
  }
  return path;
}

function qrPath(text: string, [x = 0, y = 0, side = 0]: number[], pixelRatio: number): string {
  const rows = window.lastMarbleExtras?.encodeQr(text, { ecc: "M", border: 4 }).data;
  if (!rows) return "";
  // Whole device pixels, since a scanner needs modules of one size.
  const pitch = Math.floor((side * pixelRatio) / rows.length) / pixelRatio || side / rows.length;
  const edge = (side - pitch * rows.length) / 2;
  const square = (across: number, down: number): string =>
    boxPath([x + edge + across * pitch, y + edge + down * pitch, pitch, pitch]);
  return rows.flatMap((row, down) => row.map((black, across) => (black ? square(across, down) : ""))).join("");
}

/** Until prepareFor() is done with such a figure, its QR codes are blank. */
export const awaitsEncoder = (written: string): boolean =>
  !window.lastMarbleExtras && written.includes(`\x1e ${Kind.Qr} `);

export async function prepareFor(written: string): Promise<void> {
  await Promise.all([...document.fonts].map((font) => font.load()));
  if (awaitsEncoder(written)) await loadExtras();
}

/** On a screen, give the device pixels to one of the figure's units. */
export function readFigure(written: string, pixelRatio = 1000): Figure {
  const ruler = document.createElement("canvas").getContext("2d");
  const [head = "", ...rest] = written.split("\x1e");
  const [width = 0, height = 0] = numbersOf(head).map(length);
  const items: Item[] = [];
  for (const item of rest) {
    const [kind, rgba, strokeRgba, bold, align = 0, ...hundredths] = numbersOf(item);
    const [thickness = 0, ...lengths] = hundredths.map(length);
    const text = item.slice(item.indexOf("\n") + 1);
    const pen = { fill: colour(rgba), stroke: colour(strokeRgba), width: thickness };
    if (kind === Kind.Box) items.push({ ...pen, path: boxPath(lengths) });
    if (kind === Kind.Path) items.push({ ...pen, path: `M${lengths.join(" ")}` });
    if (kind === Kind.Tiles) items.push({ ...pen, path: tilesPath(lengths) });
    if (kind === Kind.Qr)
      items.push({
        path: qrPath(text, lengths, pixelRatio),
        fill: "#000",
        stroke: colour(),
        width: 0,
        crisp: true,
      });
    if (kind !== Kind.Text) continue;
    const [x = 0, y = 0, room = 0] = lengths;
    const fontOf = (size: number): string => `${bold ? 800 : 500} ${size}px Nunito, system-ui, sans-serif`;
    let size = thickness;
    if (ruler && room > 0) {
      ruler.font = fontOf(size);
      size *= Math.min(1, room / ruler.measureText(text).width);
    }
    // The baseline that centres capitals and digits on y.
    items.push({ text, x, y: y + size * 0.355, font: fontOf(size), anchor: ANCHORS[align] ?? "start", fill: pen.fill });
  }
  return { width, height, items };
}
