// A Web Worker: one more copy of the engine, which does the errands of workers.ts one at a time.
import { type EngineModule, fillInbox, startModule } from "./engine-glue";
import type { Order, Report } from "./workers";

declare function importScripts(address: string): void;

const PROGRESS_EVERY_MS = 100;
/** Taking in a whole table at once would be a long task for the page. */
const PIECE_SIZE = 500_000;
let started: Promise<EngineModule> | undefined;

const report = (news: Report, transfer: Transferable[] = []): void => postMessage(news, { transfer });

async function doErrand({ glue, wasm, order }: Order): Promise<void> {
  if (!started) importScripts(glue);
  const module = await (started ??= startModule(wasm));
  fillInbox(module, order);
  if (!module._takeErrand()) return report("refused");
  for (let toldAt = performance.now(), progress; (progress = module._workOnErrand()) <= 1;) {
    if (performance.now() - toldAt < PROGRESS_EVERY_MS) continue;
    toldAt = performance.now();
    report(progress);
  }
  const [start, wholeSize] = [module._inboxBytes(), module._inboxSize()];
  for (let sent = 0, last = false; !last; sent += PIECE_SIZE) {
    last = sent + PIECE_SIZE >= wholeSize;
    const bytes = module.HEAPU8.slice(start + sent, start + Math.min(sent + PIECE_SIZE, wholeSize));
    report({ bytes, wholeSize, last }, [bytes.buffer]);
  }
}

onmessage = ({ data }: MessageEvent<Order>) => doErrand(data).catch(() => report("broken"));
