// A Web Worker: one more copy of the engine, which does the errands of workers.ts one at a time.
import { type EngineModule, fillInbox, startModule } from "./engine-glue";
import type { Order, Report } from "./workers";

declare function importScripts(address: string): void;

const PROGRESS_EVERY_MS = 100;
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
  const start = module._inboxBytes();
  const answer = module.HEAPU8.slice(start, start + module._inboxSize());
  report(answer, [answer.buffer]);
}

onmessage = ({ data }: MessageEvent<Order>) => doErrand(data).catch(() => report("broken"));
