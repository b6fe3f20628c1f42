// Fits the page to a frame that the engine has drawn.
import { currentPlace, keepScroll } from "./address";
import type { Engine } from "./engine";
import { revealCursor } from "./mirror/cursor";
import { Mirror, type Shown } from "./mirror/mirror";
import { page } from "./page";
import { hush } from "./speech";
import { type Effect, type Frame, textOf, Turn } from "./wire";

export type Look = "drawn" | "plain";

const opensScreen = ({ kind, parts }: Effect): boolean => kind === "address" && textOf(parts[0]) === "push";

function placeCanvas({ pageHeight, canvas, turn, scrollTo, language }: Frame, look: Look): void {
  const root = document.documentElement;
  if (root.lang !== language) root.lang = language;
  if (root.className !== look) root.className = look;
  page.sheet.style.height = `${pageHeight}px`;
  page.canvas.style.cssText = `top:${canvas.y}px;width:${canvas.width}px;height:${canvas.height}px`;
  if (scrollTo >= 0) window.scrollTo(0, turn === Turn.Screen ? currentPlace.scroll : scrollTo);
}

const framingOf = ({ pageHeight, canvas, language }: Frame, look: Look): string =>
  [pageHeight, canvas.y, canvas.width, canvas.height, language, look].join();

/**
 * The on-screen keyboard and most effects need the user's gesture. Where the page moves under the focus, the mirror
 * must first see whether that was in sight.
 */
function elementsMayWait({ focusRequest, effects, turn }: Frame, pageMoves: boolean): boolean {
  if (focusRequest !== 0 || effects.some(({ kind }) => !["store", "address", "sound"].includes(kind))) return false;
  return turn === Turn.Screen || (turn === Turn.None && !pageMoves);
}

/** Where it can, it lets the browser show the pixels first, and brings the elements up to date just after. */
export class Presenter {
  readonly mirror = new Mirror(page.mirror);
  private unmirrored: (Shown & { status: string }) | undefined;
  private framing = "";
  private timer = 0;
  /** The grid whose cursor a key has moved, and which is to be brought into sight. */
  movedGrid: Element | undefined;

  /** `use` runs its call on the engine, unless that has failed. */
  constructor(private readonly use: (call: (engine: Engine) => void) => void) {}

  /** `perform` carries out the frame's effects. */
  show(frame: Frame, look: Look, scroll: number, takingOver: boolean, perform: () => void): void {
    const newScreen = frame.effects.some(opensScreen);
    if (newScreen) {
      keepScroll(scroll);
      currentPlace.scroll = 0;
      hush();
    }
    this.unmirrored = {
      ...frame,
      turn: Math.max(frame.turn, this.unmirrored?.turn ?? 0),
      newScreen: newScreen || takingOver || this.unmirrored?.newScreen === true,
    };
    const framing = framingOf(frame, look);
    const moves = framing !== this.framing || frame.scrollTo >= 0;
    const plain = look === "plain" || document.documentElement.className === "plain";
    this.framing = framing;
    if (takingOver || plain || !elementsMayWait(frame, moves)) {
      this.catchUp(() => placeCanvas(frame, look));
      return perform();
    }
    if (moves) placeCanvas(frame, look);
    // The browser draws what fields hold, which would lie over the new screen.
    if (frame.turn === Turn.Screen) page.mirror.className = "left";
    perform();
    this.timer ||= window.setTimeout(() => this.catchUp());
  }

  /** `place` runs once the elements are in place, and before the focus moves. */
  catchUp(place?: () => void): void {
    const { unmirrored, movedGrid } = this;
    if (!unmirrored) return;
    clearTimeout(this.timer);
    this.timer = 0;
    this.unmirrored = this.movedGrid = undefined;
    if (unmirrored.turn === Turn.Screen) page.mirror.className = "";
    this.use((engine) =>
      this.mirror.update(engine.takeChanges(), unmirrored, () => {
        place?.();
        if (page.status.textContent !== unmirrored.status) page.status.textContent = unmirrored.status;
      }),
    );
    if (movedGrid) revealCursor(movedGrid);
  }
}
