// The QR decoder, as a script of its own that scan.ts loads when it is first needed.
import { decodeQRBatch } from "qr/decode.js";

/** A photo is tried at each of these longest sides: a small code needs detail, and a grainy one needs less. */
const PICTURE_SIDES = [3200, 2000, 1200, 700];
/** A still picture is worth far more than the one frame's time that the decoder allows by default. */
const TRY_HARDER = { effort: Infinity, timeLimit: 300 };

/** The text of every code that can be read. */
async function decode(picture: ImageData, still: boolean): Promise<string[]> {
  const maxSize = { width: picture.width, height: picture.height };
  const results = await decodeQRBatch([picture], { maxSize, ...(still && TRY_HARDER) });
  return results.flat().filter((result) => typeof result === "string");
}

/** Each code once. Undefined where the source is no picture. A frame of video is read at one size. */
async function readCodes(source: ImageBitmapSource, videoSide?: number): Promise<string[] | undefined> {
  const picture = await createImageBitmap(source).catch(() => undefined);
  if (!picture) return undefined;
  const longest = Math.max(picture.width, picture.height);
  const texts: string[] = [];
  for (const scale of new Set((videoSide ? [videoSide] : PICTURE_SIDES).map((side) => Math.min(1, side / longest)))) {
    const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = canvas.getContext("2d", { willReadFrequently: true });
    if (!pen) break;
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, width, height);
    pen.drawImage(picture, 0, 0, width, height);
    texts.push(...(await decode(pen.getImageData(0, 0, width, height), !videoSide)));
  }
  picture.close();
  return [...new Set(texts)];
}
export type QrReader = typeof readCodes;

window.lastMarbleQrReader = readCodes;
