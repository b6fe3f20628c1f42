// What the engine can ask the browser to do. src/activities/message.hpp makes the requests.
import { setAddress } from "./address";
import { decodeText, readCells } from "./cells";
import { savePng } from "./figure/save-png";
import { download, openFile } from "./files";
import { tellHost } from "./host";
import { fetchCatalogue, tellLanguages } from "./language";
import { switchToUpdate } from "./offline";
import type { Tell } from "./tell";
import { showTrouble } from "./page";
import { print } from "./paper/print";
import { saveProduct } from "./save-product";
import { promptAtCamera, scanCamera, scanPictures, stopCamera } from "./scan";
import { reportToLms, startLms } from "./scorm";
import { speak } from "./speech";
import { adopt, forget, store } from "./storage";
import { goOnFromFrame, openInNewTab, openOwnTab } from "./tabs";
import { type Bytes, type Effect, textOf } from "./wire";
import { say } from "./words";

export interface Request {
  text: (index: number) => string;
  texts: () => string[];
  bytes: (index: number) => Bytes;
  tell: Tell;
}

const PERFORMERS: Record<string, (request: Request) => void | Promise<void>> = {
  address: ({ text }) => setAddress(text(0) === "push", text(1), text(2)),
  store: ({ text, tell }) => store(tell, text(0), text(1), text(2) === "work"),
  forget: ({ text, tell }) => forget(tell, text(0)),
  adopt: ({ text, tell }) => adopt(tell, text(0), text(1)),
  "open-tab": ({ text }) => void (text(0).startsWith("https://") && openInNewTab(text(0))),
  "own-tab": () => openOwnTab(),
  "go-on-from-frame": ({ tell }) => goOnFromFrame(tell),
  download: ({ text, bytes }) => download(text(0), new Blob([bytes(2)], { type: text(1) })),
  "open-file": ({ text, tell }) => openFile(tell, text(0), Number(text(1))),
  "decode-text": ({ bytes, tell }) => decodeText(tell, bytes(0)),
  "read-cells": ({ text, tell }) => readCells(tell, text(0), text(1)),
  "tell-host": ({ text }) => tellHost(text(0), Object.fromEntries(new URLSearchParams(text(1)))),
  "fetch-catalogue": ({ text, tell }) => fetchCatalogue(text(0)).then(() => tellLanguages(tell)),
  speak: ({ text }) => speak(text(0), text(1)),
  update: switchToUpdate,
  "save-notices": () => download("notices.txt", new Blob([document.getElementById("notices")?.textContent ?? ""])),
  "full-screen": () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
  print: ({ texts }) => print(texts()),
  "save-png": ({ text }) => savePng(text(0), Number(text(1)), text(2)),
  "save-product": ({ text, tell }) => saveProduct(tell, text(0), text(1), text(2)),
  "scan-pictures": ({ tell }) => scanPictures(tell),
  "scan-camera": ({ text, tell }) => scanCamera(tell, text(0)),
  "scan-prompt": ({ text }) => promptAtCamera(text(0)),
  "scan-stop": stopCamera,
  "lms-start": ({ tell }) => startLms(tell),
  "lms-report": ({ text, tell }) => reportToLms(tell, Number(text(0)), text(1), text(2) === "commit"),
  async copy({ text, tell }) {
    try {
      await navigator.clipboard.writeText(text(0));
      tell("copied");
    } catch {
      tell("not-copied");
    }
  },
};

export function perform({ kind, parts }: Effect, tell: Tell): void {
  const performer = PERFORMERS[kind];
  if (!performer) throw new Error(`There is no effect called ${kind}.`);
  const done = performer({
    text: (index) => textOf(parts[index]),
    texts: () => parts.map((part) => textOf(part)),
    bytes: (index) => parts[index] ?? new Uint8Array(),
    tell,
  });
  done?.catch(() =>
    showTrouble(say("That did not work. Check your internet, or open this page in a tab of its own, and try again.")),
  );
}
