import type { EventKind } from "../wire";
import type { Twin } from "./twin";

/** Hands the engine an event for a node. */
export type Send = (kind: EventKind, target: number, text?: string, across?: number) => void;

/** What the user's input is given to. */
export interface Receiver {
  send: Send;
  /** Keys that come faster than the screen refreshes share one frame. */
  moveCursor: (grid: Twin, key: string) => void;
  /** Brings the elements up to date, so that an action never meets an old page. */
  catchUp: () => void;
}
