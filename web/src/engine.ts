import { type EngineFiles, loadWasm, runScript } from "./assets";
import { type EngineModule, fillInbox, startModule } from "./engine-glue";
import { page } from "./page";
import {
  type Bytes,
  bytesOf,
  type Effect,
  type EventKind,
  type Frame,
  type Part,
  type Pictures,
  readerOf,
  type TreeChanges,
  writeMessage,
} from "./wire";
import { Workers } from "./workers";

/** What work() returns while all that is due waits for a worker. */
export const AWAITING_WORKERS = -2;
/** An open device calls for samples even in silence, but opening one is too slow to do for each move. */
const KEEP_SOUND_OPEN_MS = 20_000;

/** The wasm engine, in the browser's own types. */
export class Engine {
  private silencing = 0;

  private constructor(
    private readonly module: EngineModule,
    private readonly workers: Workers,
  ) {
    module.workers = workers;
  }

  static async start(files: EngineFiles, onWorkersNews: () => void): Promise<Engine> {
    const [bytes] = await Promise.all([loadWasm(files, page.progress), runScript(files.glue)]);
    // Compiled from bytes, since some hosts serve wasm under a type that streaming refuses.
    const wasm = await WebAssembly.compile(bytes);
    const module = await startModule(wasm, page.canvas);
    return new Engine(module, new Workers(module, { glue: files.glue, wasm }, onWorkersNews));
  }

  /** Another engine is taking over. */
  retire(): void {
    this.stopGraphics();
    this.module._stopSound();
    this.workers.stop();
  }

  tell(kind: string, ...parts: Part[]): void {
    fillInbox(this.module, writeMessage(kind, parts));
    this.module._receiveMessage();
  }

  /** Returns whether a frame is needed. */
  handle(kind: EventKind, target: number, text: string, across: number): boolean {
    fillInbox(this.module, bytesOf(text));
    return this.module._handleEvent(kind, target, across) !== 0;
  }

  setViewport(
    width: number,
    height: number,
    scroll: number,
    pixelRatio: number,
    reducedMotion: boolean,
    pictures: Pictures,
  ): void {
    this.module._setViewport(width, height, scroll, pixelRatio, reducedMotion, pictures);
  }

  startGraphics(): boolean {
    return this.module._startGraphics() !== 0;
  }

  stopGraphics(): void {
    this.module._stopGraphics();
  }

  playSound(tune: string): void {
    fillInbox(this.module, bytesOf(tune));
    this.module._playSound();
    clearTimeout(this.silencing);
    this.silencing = window.setTimeout(() => this.module._stopSound(), KEEP_SOUND_OPEN_MS);
  }

  hasEffects(): boolean {
    return this.module._hasEffects() !== 0;
  }

  /** Returns the wait until more work is due, -1 when idle, or AWAITING_WORKERS. */
  work(milliseconds: number): number {
    return this.module._work(milliseconds);
  }

  font(bold: boolean): Bytes {
    const start = this.module._fontBytes(bold);
    return this.module.HEAPU8.slice(start, start + this.module._fontSize(bold));
  }

  /** Draws the next picture of an animation. Returns false where that needs a whole frame. */
  animate(): boolean {
    return this.module._animate() !== 0;
  }

  drawFrame(): Frame {
    return this.read(this.module._drawFrame()).frame();
  }

  /** At most once after each frame. */
  takeChanges(): TreeChanges {
    return this.read(this.module._takeChanges()).changes();
  }

  /** Empty unless the last action's frame can wait for the next refresh. */
  takeEffectsAheadOfFrame(): Effect[] {
    return this.read(this.module._takeEffectsAheadOfFrame()).effects();
  }

  private read(address: number): ReturnType<typeof readerOf> {
    return readerOf(this.module.HEAPU8, address);
  }
}
