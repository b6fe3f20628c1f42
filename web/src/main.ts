import { builtInLink, SINGLE_FILE } from "./whole-product";
import { currentPlace, followAddress, framed } from "./address";
import { assets } from "./assets";
import { runLargerEngine } from "./engines";
import { keepFrameSized, tellHost } from "./host";
import { expectedLanguage } from "./language";
import { Loop } from "./loop";
import { prepareForOffline } from "./offline";
import { page, showLoading } from "./page";
import { followVoices } from "./speech";
import { followStorage, tellSaves } from "./storage";
import { expectWork } from "./tabs";

const CLASS_RUSH_MS = 120_000;

async function start(): Promise<void> {
  const loop: Loop = new Loop((link) => runLargerEngine(loop, link));
  keepFrameSized();
  followStorage(loop.tell);
  followVoices(loop.tell);
  followAddress(loop.tell, builtInLink);
  const receiveWork = expectWork();
  let languageSave = "";
  tellSaves((_kind, name, value) => {
    if (name === "language") languageSave = String(value);
  });
  document.documentElement.lang = expectedLanguage(currentPlace.link, languageSave);
  showLoading();

  const engine = await runLargerEngine(loop, currentPlace.link);
  if (!engine) return;
  for (const bold of [false, true]) {
    document.fonts.add(new FontFace("Nunito", engine.font(bold), { weight: bold ? "800" : "500" }));
  }
  receiveWork(loop.tell);
  tellHost("ready");
  if (framed || assets.singleFile) return;
  // A whole class opens an assignment at once, and the first child's copy of the site would hold up the last child.
  if (currentPlace.link.includes("view=assignment")) await new Promise((resolve) => setTimeout(resolve, CLASS_RUSH_MS));
  // Where the browser will not keep the site, the page just never says that it is ready for offline.
  prepareForOffline(loop.tell).catch(() => undefined);
}

// From a disk or in a strict sandbox nothing can be fetched, but the single file needs nothing.
const cannotFetch = window.origin === "null" || location.protocol === "file:";
if (cannotFetch && !assets.singleFile) location.replace(SINGLE_FILE + location.hash);
else if (page.tooOld.hidden) void start();
