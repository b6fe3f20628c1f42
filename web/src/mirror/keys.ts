// The keys that the browser does not handle for us. Any other, Tab and its own short cuts above all, is left alone.
import { EventKind } from "../wire";
import { cursorOf } from "./cursor";
import { keepOneTabStop } from "./focus";
import type { Haste } from "./haste";
import type { Mirror } from "./mirror";
import type { Receiver, Send } from "./send";

type Way = readonly [right: number, down: number];

const ARROWS: Record<string, Way> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const GRID_KEYS = [...Object.keys(ARROWS), "Home", "End", "PageUp", "PageDown"];

function neighbour(buttons: HTMLElement[], from: HTMLElement, [right, down]: Way): HTMLElement | undefined {
  return buttons.at((buttons.indexOf(from) + right + down) % buttons.length);
}

/** The nearest button that way, with one straight ahead counting as nearer than one off to the side. */
function nearest(buttons: HTMLElement[], from: HTMLElement, [right, down]: Way): HTMLElement | undefined {
  const origin = from.getBoundingClientRect();
  const costOf = (button: HTMLElement): number => {
    const rect = button.getBoundingClientRect();
    const x = rect.x + rect.width / 2 - origin.x - origin.width / 2;
    const y = rect.y + rect.height / 2 - origin.y - origin.height / 2;
    const ahead = x * right + y * down;
    return ahead > 1 ? ahead + 100 * Math.abs(x * down + y * right) : Infinity;
  };
  return buttons.filter((button) => costOf(button) < Infinity).sort((a, b) => costOf(a) - costOf(b))[0];
}

function moveInGroup(target: HTMLElement, key: string): boolean {
  const group = target.closest("[role=radiogroup], [role=toolbar]");
  const way = ARROWS[key];
  if (!group) return false;
  const buttons = [...group.querySelectorAll<HTMLElement>("button")];
  if (group.matches("[role=radiogroup]")) {
    const next = way && neighbour(buttons, target, way);
    next?.focus();
    next?.click();
    return next !== undefined;
  }
  // Page Down and Page Up go through all in order, for a button that no arrow leads to.
  if (key === "PageDown" || key === "PageUp") neighbour(buttons, target, [key === "PageUp" ? -1 : 1, 0])?.focus();
  else if (way) nearest(buttons, target, way)?.focus();
  else return false;
  keepOneTabStop(group);
  return true;
}

function pressShortcut(mirror: Mirror, event: KeyboardEvent): boolean {
  const held = (event.ctrlKey || event.metaKey ? "control+" : "") + (event.altKey ? "alt+" : "");
  // Shift is part of typing a digit on some keyboards.
  const chord = held + (held && event.shiftKey ? "shift+" : "") + event.key.toLowerCase();
  const button = [...mirror.root.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")].find(
    (candidate) =>
      candidate.getAttribute("aria-keyshortcuts")?.toLowerCase() === chord && !candidate.closest("[inert]"),
  );
  if (!event.repeat) button?.click();
  return button !== undefined;
}

/** A digit that is no button's short cut goes to the field that takes digits, if there is one. */
function typeDigit(mirror: Mirror, send: Send, event: KeyboardEvent): boolean {
  const field = mirror.root.querySelector<HTMLInputElement>("[data-takes-digits]");
  const twin = mirror.twinOf(field);
  if (!field || !twin || field.closest("[inert]") || !/^[1-9]$/.test(event.key)) return false;
  if (!event.repeat) send(EventKind.Key, twin.node.id, event.key);
  if (field === document.activeElement) field.setSelectionRange(field.value.length, field.value.length);
  return true;
}

export function listenToKeys(mirror: Mirror, { send, moveCursor, catchUp }: Receiver, haste: Haste): void {
  const handled = (event: KeyboardEvent): boolean => {
    const { key } = event;
    const sendTo = (element: Element | null, kind: EventKind): boolean => {
      const twin = mirror.twinOf(element);
      if (twin) send(kind, twin.node.id, key);
      return twin !== undefined;
    };
    const press = (element: HTMLElement, kind: EventKind): boolean => {
      const twin = mirror.twinOf(element);
      if (twin && !event.repeat && haste.allowsKey(twin, event.timeStamp, mirror.focusHandedAt)) sendTo(element, kind);
      // The next number replaces the one that was played.
      if (element instanceof HTMLInputElement && element.matches("[data-takes-digits]:focus")) element.select();
      return twin !== undefined;
    };
    if (key !== "Enter" && key !== " ") haste.forget();
    if (event.isComposing || !(event.target instanceof HTMLElement)) return false;
    const alone = !event.ctrlKey && !event.metaKey && !event.altKey;
    const grid = alone && GRID_KEYS.includes(key) && cursorOf(event.target) && mirror.twinOf(event.target);
    if (grid) {
      moveCursor(grid, key);
      return true;
    }
    catchUp();
    // That may have moved the focus.
    const target = document.activeElement;
    if (!(target instanceof HTMLElement)) return false;
    // A held key would play the move and then whatever button comes next.
    if (key === "Enter" && event.repeat && !(target instanceof HTMLTextAreaElement)) return true;
    if (key === " " && event.repeat && target instanceof HTMLButtonElement) return true;
    if (key === "Escape") return sendTo(mirror.root.querySelector("[role=dialog]"), EventKind.Key);
    if (target instanceof HTMLInputElement) return key === "Enter" && press(target, EventKind.Submit);
    if (target.matches("textarea, select")) return false;
    if (alone) {
      const cursor = cursorOf(target);
      if (cursor && (key === "Enter" || key === " ")) return press(cursor, EventKind.Activate);
      if (moveInGroup(target, key)) return true;
    }
    if (pressShortcut(mirror, event)) return true;
    return alone && typeDigit(mirror, send, event);
  };
  document.addEventListener("keydown", (event) => {
    if (handled(event)) event.preventDefault();
  });
}
