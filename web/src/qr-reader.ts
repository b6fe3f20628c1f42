// The QR decoder, as a script of its own that scan.ts loads when it is first needed.
import decodeQr from "qr/decode.js";

export type QrReader = typeof decodeQr;

window.lastMarbleQrReader = decodeQr;
