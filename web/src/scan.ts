// Reads QR codes from picture files or the camera. src/activities/scanning.hpp lists the news that it tells.
import { assets, runScript } from "./assets";
import { pickFiles } from "./files";
import { focusPlace } from "./mirror/focus";
import { page, showTrouble } from "./page";
import type { Tell } from "./tell";
import type { QrReader } from "./qr-reader";
import { say } from "./words";

declare global {
  interface Window {
    lastMarbleQrReader?: QrReader;
  }
}

const CAMERA_SIDE = 1280;
const BETWEEN_FRAMES_MS = 150;
const MOST_NAMED = 5;

let camera: { dialog: HTMLDialogElement; prompt: HTMLElement } | undefined;

async function loadReader(): Promise<QrReader> {
  if (!window.lastMarbleQrReader) await runScript(assets.qrReader);
  if (!window.lastMarbleQrReader) throw new Error(`${assets.qrReader} did not run.`);
  return window.lastMarbleQrReader;
}

export async function scanPictures(tell: Tell): Promise<void> {
  const [files, reader] = await Promise.all([pickFiles("image/*", true), loadReader()]);
  const heic: string[] = [];
  for (const file of files) {
    const texts = await reader(file);
    if (!texts && /\.hei[cf]$/i.test(file.name)) heic.push(file.name);
    else if (!texts?.length) tell("not-scanned", file.name);
    for (const text of texts ?? []) tell("scanned", text, file.name);
  }
  if (heic.length === 0) return;
  const cause = say("This browser can’t read HEIC photos. Open them in Safari, or save them as JPEG:");
  showTrouble(`${cause} ${heic.slice(0, MOST_NAMED).join(", ")}${heic.length > MOST_NAMED ? "…" : ""}`);
}

function showCamera(video: HTMLVideoElement, words: string): HTMLDialogElement {
  const dialog = Object.assign(document.createElement("dialog"), { id: "camera" });
  dialog.setAttribute("aria-label", say("Camera"));
  const prompt = Object.assign(document.createElement("p"), { textContent: words });
  prompt.setAttribute("aria-live", "polite");
  const close = Object.assign(document.createElement("button"), { textContent: say("Close the camera") });
  close.onclick = stopCamera;
  dialog.onclose = () => {
    const focusIsLost = document.activeElement === document.body || dialog.contains(document.activeElement);
    dialog.remove();
    // The button that opened it may have gone with its screen.
    if (focusIsLost) focusPlace(page.mirror.querySelector("h1"));
  };
  dialog.append(video, prompt, close);
  document.body.append(dialog);
  dialog.showModal();
  camera = { dialog, prompt };
  return dialog;
}

export async function scanCamera(tell: Tell, words: string): Promise<void> {
  stopCamera();
  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true, autoplay: true });
  const dialog = showCamera(video, words);
  // The dialog comes first, so that leaving the screen meanwhile closes it and the camera never starts.
  const reader = await loadReader().catch((error: unknown) => {
    dialog.close();
    throw error;
  });
  if (!dialog.open) return;
  let stream: MediaStream;
  try {
    stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: CAMERA_SIDE } });
  } catch {
    dialog.close();
    return tell("no-camera");
  }
  video.srcObject = stream;
  const told = new Set<string>();
  while (dialog.open) {
    const texts = (await reader(video, CAMERA_SIDE)) ?? [];
    const fresh = texts.filter((text) => !told.has(text));
    // Of several codes in view, any may be missed in one frame. Only a wholly new view starts afresh.
    if (fresh.length > 0 && fresh.length === texts.length) told.clear();
    for (const text of fresh) {
      told.add(text);
      tell("scanned", text, "");
    }
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_FRAMES_MS));
  }
  for (const track of stream.getTracks()) track.stop();
}

export function promptAtCamera(words: string): void {
  if (camera) camera.prompt.textContent = words;
}

export function stopCamera(): void {
  camera?.dialog.close();
}
