// The pool that long jobs move to. src/solve/portable_job.hpp does here whatever fails there.
import { assets } from "./assets";
import type { EngineModule } from "./engine-glue";
import type { Bytes } from "./wire";

export interface Order {
  glue: string;
  wasm: WebAssembly.Module;
  order: Bytes;
}

/** A piece of the answer, the progress so far, or why there will be no answer. */
export type Report = { bytes: Bytes; wholeSize: number; last: boolean } | number | "refused" | "broken";

/** Each worker holds its own 17 MB or more. */
const MOST_WORKERS = 8;
const IDLE_MS = 3000;

export class Workers {
  /** The single file has no script that a worker could load. */
  count = assets.singleFile ? 0 : Math.min(navigator.hardwareConcurrency, MOST_WORKERS);
  private readonly queued = new Map<number, Bytes>();
  private readonly busy = new Map<number, Worker>();
  private readonly idle: Worker[] = [];
  private idleTimer = 0;

  constructor(
    private readonly module: EngineModule,
    private readonly code: Omit<Order, "order">,
    private readonly onNews: () => void,
  ) {}

  start(errand: number, order: Bytes): void {
    this.queued.set(errand, order);
    // Not at once, since a failure would call the engine from within its own call.
    queueMicrotask(() => this.handOut());
  }

  forget(errand: number): void {
    this.queued.delete(errand);
    if (!this.busy.has(errand)) return;
    this.busy.get(errand)?.terminate();
    this.busy.delete(errand);
    queueMicrotask(() => this.handOut());
  }

  /** For good. Every errand that is out fails. */
  stop(): void {
    this.count = 0;
    for (const errand of [...this.queued.keys(), ...this.busy.keys()]) {
      this.forget(errand);
      this.module._noteErrandFailed(errand);
    }
    this.onNews();
  }

  private handOut(): void {
    try {
      for (const [errand, order] of this.queued) {
        if (this.busy.size >= this.count) break;
        const worker = this.idle.pop() ?? new Worker(assets.errandWorker);
        this.queued.delete(errand);
        this.busy.set(errand, worker);
        worker.onmessage = ({ data }: MessageEvent<Report>) => this.hear(errand, worker, data);
        worker.onerror = () => this.stop();
        worker.postMessage({ ...this.code, order } satisfies Order);
      }
    } catch {
      this.stop();
    }
    clearTimeout(this.idleTimer);
    this.idleTimer = window.setTimeout(() => this.idle.splice(0).forEach((worker) => worker.terminate()), IDLE_MS);
  }

  private hear(errand: number, worker: Worker, report: Report): void {
    if (this.busy.get(errand) !== worker) return;
    if (report === "broken") return this.stop();
    if (typeof report === "number") {
      this.module._noteErrandProgress(errand, report);
    } else if (report === "refused") {
      this.module._noteErrandFailed(errand);
      this.release(errand, worker);
    } else {
      const address = this.module._extendErrandAnswer(errand, report.bytes.length, report.wholeSize);
      this.module.HEAPU8.set(report.bytes, address);
      if (report.last) this.release(errand, worker);
    }
    this.onNews();
  }

  private release(errand: number, worker: Worker): void {
    this.busy.delete(errand);
    this.idle.push(worker);
    this.handOut();
  }
}
