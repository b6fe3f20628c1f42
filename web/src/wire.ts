// The bytes that cross to and from src/platform/wire.cpp. A number is a double; a text is its length and its bytes.

export type Bytes = Uint8Array<ArrayBuffer>;
export type Part = string | Bytes;

export const EventKind = { Activate: 0, Input: 1, Submit: 2, Key: 3, Hover: 4, Press: 5, Focus: 6 } as const;
export type EventKind = (typeof EventKind)[keyof typeof EventKind];

/** As Turn in src/ui/ui.hpp. */
export const Turn = { None: 0, Page: 1, Screen: 2 } as const;

/** As in src/ui/ui.hpp. */
export const Pictures = { OnCanvas: 0, Sketched: 1, Fewest: 2 } as const;
export type Pictures = (typeof Pictures)[keyof typeof Pictures];

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface TextStyle {
  size: number;
  lineHeight: number;
  bold: boolean;
  rgb: number;
  align: number;
  oneLine: boolean;
}

export interface TreeNode {
  id: number;
  parent: number;
  after: number;
  role: number;
  flags: number;
  rect: Rect;
  radius: number;
  name: string;
  value: string;
  description: string;
  style: TextStyle;
}

export interface Effect {
  kind: string;
  parts: Bytes[];
}

export interface Frame {
  pageHeight: number;
  canvas: Rect;
  turn: number;
  /** Negative where the window stays as it is. */
  scrollTo: number;
  status: string;
  language: string;
  focusRequest: number;
  animating: boolean;
  plain: boolean;
  effects: Effect[];
}

export interface TreeChanges {
  removed: number[];
  changed: TreeNode[];
}

interface Reader {
  frame: () => Frame;
  changes: () => TreeChanges;
  effects: () => Effect[];
}

const NUMBER_SIZE = 8;
const decoder = new TextDecoder();
const encoder = new TextEncoder();

export const textOf = (bytes: Bytes | undefined): string => decoder.decode(bytes);
export const bytesOf = (part: Part): Bytes => (typeof part === "string" ? encoder.encode(part) : part);

export function writeMessage(kind: string, parts: Part[]): Bytes {
  const texts = [kind, ...parts].map(bytesOf);
  const message = new Uint8Array(texts.reduce((size, text) => size + NUMBER_SIZE + text.length, 0));
  let at = 0;
  for (const text of texts) {
    new DataView(message.buffer).setFloat64(at, text.length, true);
    message.set(text, at + NUMBER_SIZE);
    at += NUMBER_SIZE + text.length;
  }
  return message;
}

export function readerOf(memory: Bytes, start: number): Reader {
  const view = new DataView(memory.buffer);
  let at = start;
  const number = (): number => view.getFloat64((at += NUMBER_SIZE) - NUMBER_SIZE, true);
  const flag = (): boolean => number() !== 0;
  const bytes = (): Bytes => {
    const length = number();
    return memory.slice(at, (at += length));
  };
  const text = (): string => {
    const length = number();
    // Most are empty, and the decoder is slow to start.
    return length === 0 ? "" : textOf(memory.subarray(at, (at += length)));
  };
  const list = <T>(item: () => T): T[] => Array.from({ length: number() }, item);
  const rect = (): Rect => ({ x: number(), y: number(), width: number(), height: number() });
  const node = (): TreeNode => ({
    id: number(),
    parent: number(),
    after: number(),
    role: number(),
    flags: number(),
    rect: rect(),
    radius: number(),
    name: text(),
    value: text(),
    description: text(),
    style: { size: number(), lineHeight: number(), bold: flag(), rgb: number(), align: number(), oneLine: flag() },
  });
  const effects = (): Effect[] => list(() => ({ kind: text(), parts: list(bytes) }));
  const frame = (): Frame => ({
    pageHeight: number(),
    canvas: rect(),
    turn: number(),
    scrollTo: number(),
    status: text(),
    language: text(),
    focusRequest: number(),
    animating: flag(),
    plain: flag(),
    effects: effects(),
  });
  return { frame, changes: () => ({ removed: list(number), changed: list(node) }), effects };
}
