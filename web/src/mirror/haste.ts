// One tap, one action. Nothing is delayed: only a press that follows another, with no new aim, is passed over.
import type { Twin } from "./twin";

/** The longest gap within a double click, and within a double tap or a double key press. */
const DOUBLE_CLICK_MS = 500;
const DOUBLE_TAP_MS = 350;
/** The time that it takes to notice a new control. */
const NOTICE_MS = 700;
/** How far a pointer slips between two presses on one spot. */
const MOUSE_SLIP = 6;
const FINGER_SLIP = 24;

interface Press {
  twin: Twin;
  at: number;
  /** Absent for a key. */
  point?: { x: number; y: number };
}

function isAtMiddle(twin: Twin, x: number, y: number): boolean {
  const box = twin.box.getBoundingClientRect();
  return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < 2;
}

export class Haste {
  private last: Press | undefined;

  /** The user has done something else, such as typing, so the next press is meant. */
  forget(): void {
    this.last = undefined;
  }

  /** The user has moved the focus. A pointer does so with every press, meant or not. */
  forgetKey(): void {
    if (!this.last?.point) this.forget();
  }

  allowsClick(twin: Twin, { clientX: x, clientY: y, detail, timeStamp: at }: MouseEvent, byFinger: boolean): boolean {
    const { last } = this;
    const slip = last?.point ? Math.hypot(x - last.point.x, y - last.point.y) : Infinity;
    if (last && slip < (byFinger ? FINGER_SLIP : MOUSE_SLIP)) {
      const gap = at - last.at;
      // Not every browser counts taps.
      const double = detail > 1 ? gap < DOUBLE_CLICK_MS : byFinger && gap < DOUBLE_TAP_MS;
      // Voice control, switches and scripts pick a control by name, and press its very middle.
      const aimed = isAtMiddle(twin, x, y) && (slip >= 1 || !double);
      const nextCell = twin.spec.role === "gridcell" && twin.madeAt < last.at;
      const unnoticed = at - Math.max(last.at, twin.madeAt) < NOTICE_MS;
      if (twin === last.twin ? double && !twin.repeats() : unnoticed && !aimed && !nextCell) return false;
    }
    this.last = { twin, at, point: { x, y } };
    return true;
  }

  /** For Enter or Space. `handedAt` is when the page itself last moved the focus. */
  allowsKey(twin: Twin, at: number, handedAt: number): boolean {
    const { last } = this;
    if (last && !last.point) {
      if (twin === last.twin ? !twin.repeats() && at - last.at < DOUBLE_TAP_MS : at - handedAt < NOTICE_MS)
        return false;
    }
    this.last = { twin, at };
    return true;
  }
}
