import { holdAddress } from "./address";
import { perform } from "./effects";
import { AWAITING_WORKERS, type Engine } from "./engine";
import { listen } from "./mirror/input";
import { makePrintCopy, removePrintCopy } from "./mirror/print-copy";
import { page, showFailure } from "./page";
import { Presenter } from "./presenter";
import type { Tell } from "./tell";
import { type Effect, EventKind, type Frame, type Part, Pictures, textOf } from "./wire";
import { say } from "./words";

const SLICE_MS = 8;
const PROGRESS_EVERY_MS = 100;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const printLayout = matchMedia("print");
const forcedColours = matchMedia("(forced-colors: active)");

/** Decides when the engine works and draws. While nothing changes, it does neither. */
export class Loop {
  private readonly presenter = new Presenter((call) => this.use(call));
  private readonly soon = new MessageChannel();
  private readonly deviceNews = new Map<unknown, Part[]>();
  private engine: Engine | undefined;
  private hasGraphics = false;
  private frameRequest = 0;
  private changed = false;
  private timer = 0;
  private slicePosted = false;
  private printing = false;
  private drawnAt = 0;
  /** Kept until the window changes, since asking forces a layout of the elements. */
  private view: { width: number; height: number; scroll: number } | undefined;
  private undrawnAction: { movedGrid: Element | undefined } | undefined;
  /** Until then a browser holds sounds back, and would later play them all at once. */
  private userHasActed = false;
  private drawn: Frame | undefined;

  constructor(private readonly fetchLargerEngine: (link: string) => unknown) {
    this.soon.port1.onmessage = () => {
      this.slicePosted = false;
      this.work();
    };
    listen(this.presenter.mirror, {
      send: (kind, target, text = "", across = 0) =>
        this.use((engine) => engine.handle(kind, target, text, across) && this.answer(engine, kind)),
      moveCursor: (grid, key) => {
        this.use((engine) => engine.handle(EventKind.Key, grid.node.id, key, 0));
        this.drawAtRefresh(grid.box);
      },
      catchUp: () => {
        if (this.undrawnAction) this.drawNow();
        this.presenter.catchUp();
      },
    });
    this.watchWindow();
    this.watchGraphics();
    this.watchPrinter();
  }

  readonly tell: Tell = (kind, ...parts) => {
    if (kind === "device") this.deviceNews.set(parts[0], parts);
    this.use((engine) => engine.tell(kind, ...parts));
    this.requestFrame();
  };

  /** Lets the engine go on with work that was waiting. */
  readonly wake = (): void => this.schedule(0);

  /** Starts with this engine, or puts it in the place of the one before. `brief` ends by opening a place. */
  run(engine: Engine, brief: (tell: Tell) => void): void {
    const takingOver = this.engine !== undefined;
    this.presenter.catchUp();
    this.engine?.retire();
    this.engine = engine;
    for (const parts of this.deviceNews.values()) engine.tell("device", ...parts);
    brief(this.tell);
    if (!this.engine) return;
    page.splash.hidden = true;
    page.sheet.hidden = false;
    this.hasGraphics = engine.startGraphics();
    this.presenter.mirror.removeAll();
    this.drawNow(takingOver);
  }

  private watchWindow(): void {
    const redraw = (): void => {
      this.view = undefined;
      this.requestFrame();
    };
    window.addEventListener("resize", redraw);
    // A scroll bar that comes or goes changes the width with no resize.
    new ResizeObserver(() => page.sheet.clientWidth !== this.view?.width && redraw()).observe(page.sheet);
    window.addEventListener("scroll", () => {
      if (this.view) this.view.scroll = scrollY;
      if (this.drawn && this.drawn.canvas.height < this.drawn.pageHeight) this.requestFrame();
    });
    reducedMotion.addEventListener("change", redraw);
    forcedColours.addEventListener("change", redraw);
    // Moving to another monitor changes the pixel ratio with no resize.
    const watchRatio = (): void => {
      redraw();
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, { once: true });
    };
    watchRatio();
  }

  private watchGraphics(): void {
    page.canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault();
      this.engine?.stopGraphics();
      this.hasGraphics = false;
      this.requestFrame();
    });
    page.canvas.addEventListener("webglcontextrestored", () => {
      this.hasGraphics = this.engine?.startGraphics() ?? false;
      this.requestFrame();
    });
  }

  private watchPrinter(): void {
    window.addEventListener("beforeprint", () => {
      if (this.printing || !document.documentElement.matches(".drawn") || document.getElementById("paper")) return;
      makePrintCopy((scroll) => {
        this.draw(false, scroll);
        this.presenter.catchUp();
        return this.engine && this.drawn;
      });
      this.printing = true;
    });
    window.addEventListener("afterprint", () => {
      removePrintCopy();
      this.printing = false;
      this.view = undefined;
      this.requestFrame();
    });
  }

  /** After a trap the engine's memory cannot be trusted, but the address holds the game. */
  private use(call: (engine: Engine) => void): void {
    try {
      if (this.engine) call(this.engine);
      // A save leaves with a frame, which must not wait: a page that is hidden or closing gets no more of those.
      if (this.engine?.hasEffects()) queueMicrotask(() => this.engine?.hasEffects() && this.drawNow());
    } catch (error) {
      console.error(error);
      this.engine = undefined;
      showFailure(say("Something went wrong in Last Marble. Reload to go on from where you were."));
    }
  }

  private requestFrame(onlyTimePasses = false): void {
    this.changed ||= !onlyTimePasses;
    if (this.engine) this.frameRequest ||= requestAnimationFrame(() => this.refresh());
  }

  private refresh(): void {
    this.frameRequest = 0;
    this.use((engine) => (!this.changed && engine.animate() ? this.requestFrame(true) : this.draw()));
  }

  private work(): void {
    this.use((engine) => {
      const wait = engine.work(SLICE_MS);
      this.schedule(wait);
      const working = wait === 0 || wait === AWAITING_WORKERS;
      if (!working || performance.now() - this.drawnAt > PROGRESS_EVERY_MS) this.requestFrame();
    });
  }

  private schedule(wait: number): void {
    clearTimeout(this.timer);
    if (wait > 0) this.timer = window.setTimeout(() => this.work(), Math.ceil(wait));
    if (wait !== 0 || this.slicePosted) return;
    // A message, since timers in a row are held back 4 ms each.
    this.slicePosted = true;
    this.soon.port2.postMessage(null);
  }

  /** Draws what an event has changed: at once only where that is needed. */
  private answer(engine: Engine, kind: EventKind): void {
    if (kind >= EventKind.Hover) return this.requestFrame();
    this.userHasActed = true;
    const effects = kind === EventKind.Activate ? engine.takeEffectsAheadOfFrame() : [];
    this.perform(effects);
    if (effects.length > 0) return this.drawAtRefresh();
    // Other effects may need the user's gesture, and whoever sent a field's event goes on with the field.
    this.drawNow();
    if (kind !== EventKind.Activate) this.presenter.catchUp();
  }

  private perform(effects: Effect[]): void {
    for (const effect of effects) {
      if (effect.kind === "larger-engine") this.fetchLargerEngine(textOf(effect.parts[0]));
      else if (effect.kind === "sound") this.playSound(textOf(effect.parts[0]));
      else perform(effect, this.tell);
    }
  }

  /** In a task of its own, since opening the device takes many times as long as a frame does. */
  private playSound(tune: string): void {
    if (this.userHasActed && !document.hidden) setTimeout(() => this.use((engine) => engine.playSound(tune)));
  }

  /** The pixels are shown no later for it, and the event ends sooner. */
  private drawAtRefresh(movedGrid?: Element): void {
    this.undrawnAction = { movedGrid };
    this.requestFrame();
  }

  /** Between two refreshes, the page may have scrolled with no word of it yet. */
  private drawNow(takingOver = false): void {
    this.view = undefined;
    this.draw(takingOver);
  }

  private draw(takingOver = false, scrolledTo?: number): void {
    cancelAnimationFrame(this.frameRequest);
    this.frameRequest = 0;
    this.changed = false;
    // The page has the size of the paper meanwhile, and must go on matching its copy.
    if (this.printing && printLayout.matches) return;
    this.use((engine) => {
      const view = (this.view ??= { width: page.sheet.clientWidth, height: innerHeight, scroll: scrollY });
      const scroll = scrolledTo ?? view.scroll;
      const pictures = this.pictures();
      engine.setViewport(view.width, view.height, scroll, devicePixelRatio, reducedMotion.matches, pictures);
      const frame = (this.drawn = engine.drawFrame());
      this.drawnAt = performance.now();
      const movedGrid = this.undrawnAction?.movedGrid;
      this.presenter.movedGrid ??= movedGrid;
      this.undrawnAction = undefined;
      const look = this.pictures() === Pictures.OnCanvas ? "drawn" : "plain";
      const performAll = (): void => this.perform(frame.effects);
      this.presenter.show(frame, look, scroll, takingOver, movedGrid ? () => holdAddress(performAll) : performAll);
      if (frame.animating) this.requestFrame(true);
      if (this.pictures() !== pictures) this.requestFrame();
      this.schedule(engine.work(0));
    });
  }

  private pictures(): Pictures {
    if (this.drawn?.plain) return Pictures.Fewest;
    return forcedColours.matches || !this.hasGraphics ? Pictures.Sketched : Pictures.OnCanvas;
  }
}
