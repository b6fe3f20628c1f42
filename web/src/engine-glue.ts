// What Emscripten makes of src/platform/main.cpp.

export interface EngineModule {
  HEAPU8: Uint8Array<ArrayBuffer>;
  _openInbox(size: number): number;
  _receiveMessage(): void;
  _handleEvent(kind: number, target: number, across: number): number;
  _setViewport(
    width: number,
    height: number,
    scroll: number,
    pixelRatio: number,
    reducedMotion: boolean,
    pictures: number,
  ): void;
  _startGraphics(): number;
  _stopGraphics(): void;
  _playSound(): void;
  _stopSound(): void;
  _hasEffects(): number;
  _work(milliseconds: number): number;
  _fontBytes(bold: boolean): number;
  _fontSize(bold: boolean): number;
  _animate(): number;
  _drawFrame(): number;
  _takeChanges(): number;
  _takeEffectsAheadOfFrame(): number;
  _noteErrandProgress(errand: number, progress: number): void;
  _noteErrandFailed(errand: number): void;
  _extendErrandAnswer(errand: number, pieceSize: number, wholeSize: number): number;
  _takeErrand(): number;
  _workOnErrand(): number;
  _inboxBytes(): number;
  _inboxSize(): number;
  /** What src/platform/page_workers.cpp calls. */
  workers: {
    count: number;
    start(errand: number, order: Uint8Array<ArrayBuffer>): void;
    forget(errand: number): void;
  };
}

declare global {
  function createEngine(options: {
    canvas: HTMLCanvasElement | undefined;
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ): object;
  }): Promise<EngineModule>;
}

/** Needs the engine's own script to have run. A worker has no canvas. */
export function startModule(wasm: WebAssembly.Module, canvas?: HTMLCanvasElement): Promise<EngineModule> {
  return new Promise((resolve, reject) => {
    createEngine({
      canvas,
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(wasm, imports).then((instance) => done(instance, wasm), reject);
        return {};
      },
    }).then(resolve, reject);
  });
}

export function fillInbox(module: EngineModule, bytes: Uint8Array): void {
  // Opening the inbox can grow the memory, which replaces HEAPU8.
  const address = module._openInbox(bytes.length);
  module.HEAPU8.set(bytes, address);
}
