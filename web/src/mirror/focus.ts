// Where the focus goes when the page changes under it.
import { framed } from "../address";
import { isInSight, mayMoveTheUser } from "./sight";

const TAB_STOPS = "[tabindex='0'], input, textarea, select";
const BOARD = "[role=img] ~ [role=toolbar]";

function firstControl(within: Element): HTMLElement | undefined {
  const controls = [...within.querySelectorAll<HTMLElement>(TAB_STOPS)];
  const enabled = controls.filter((control) => !control.hasAttribute("aria-disabled"));
  return enabled.find(isInSight) ?? enabled[0] ?? controls[0];
}

type Spot = readonly [x: number, y: number];

function spotOnPage(element: Element): Spot {
  const { x, y } = element.getBoundingClientRect();
  return [x, y + scrollY];
}

function nearestButton(within: Element, spot: Spot): HTMLElement | undefined {
  const distanceOf = (button: Element): number => {
    const [x, y] = spotOnPage(button);
    return Math.hypot(x - spot[0], y - spot[1]);
  };
  return [...within.querySelectorAll("button")].sort((a, b) => distanceOf(a) - distanceOf(b))[0];
}

export function focusPlace(place: HTMLElement | null): void {
  if (!place) return;
  place.tabIndex = -1;
  // The engine has placed our own scroll, but a host may show only a part of us.
  place.focus({ preventScroll: !framed });
}

export function keepOneTabStop(toolbar: Element): void {
  const buttons = [...toolbar.querySelectorAll("button")];
  const stop = buttons.find((button) => button === document.activeElement) ?? buttons[0];
  for (const button of buttons) {
    const tabIndex = button === stop ? 0 : -1;
    if (button.tabIndex !== tabIndex) button.tabIndex = tabIndex;
  }
}

export class FocusKeeper {
  /** The focused element and then its ancestors, from before the update. */
  private lineage: HTMLElement[] = [];
  private wasInSight = false;
  /** Where the control that last had the focus was. */
  private spot: Spot = [0, 0];
  private dialog: HTMLElement | null = null;
  private beforeDialog: HTMLElement[] = [];

  constructor(private readonly root: HTMLElement) {}

  /** `following` makes keepInSight() follow the focus after this update. */
  remember(following: boolean): void {
    this.lineage = [];
    const focused = document.activeElement;
    this.wasInSight = false;
    if (!(focused instanceof HTMLElement) || !this.root.contains(focused)) return;
    this.wasInSight = following && isInSight(focused);
    if (following && !this.restsOnGroup()) this.spot = spotOnPage(focused);
    for (let at: HTMLElement | null = focused; at && at !== this.root; at = at.parentElement) this.lineage.push(at);
  }

  /** A group holds the focus only while it has no control, as a board does during the computer's turn. */
  restsOnGroup(): boolean {
    return document.activeElement?.matches("[role=toolbar], [role=group]") ?? false;
  }

  restore(dialog: HTMLElement | null, requested: HTMLElement | undefined, newScreen: boolean): void {
    const previous = this.dialog;
    this.dialog = dialog;
    if (dialog && !previous) this.beforeDialog = this.lineage;
    if (!mayMoveTheUser()) return;

    if (requested) requested.focus();
    else if (dialog && dialog !== previous) focusPlace(dialog);
    else if (newScreen && !dialog) focusPlace(this.root.querySelector("h1"));
    else if (previous && !dialog) this.returnTo(this.beforeDialog);
    else if (this.lineage[0] && this.lineage[0] !== document.activeElement) this.returnTo(this.lineage);
    else if (this.lineage[0] && this.restsOnGroup()) this.controlIn(this.lineage[0])?.focus({ preventScroll: true });
  }

  /**
   * Follows a focus that the update took out of sight, but not one that the user has scrolled away from. A new page is
   * read from its top, so there the focus gives way instead, unless it has stayed on its control.
   */
  keepInSight(newPage: boolean): void {
    const focused = document.activeElement;
    if (!this.wasInSight || !focused || !this.root.contains(focused) || !mayMoveTheUser() || isInSight(focused)) return;
    if (newPage && focused !== this.lineage[0]) focusPlace(this.wordsInSight());
    else focused.scrollIntoView({ block: "nearest" });
  }

  /** Words to go on from, so that a button that goes away far down a page does not send the user to its top. */
  private wordsInSight(): HTMLElement | null {
    const heading = this.root.querySelector("h1");
    const words = [...this.root.querySelectorAll<HTMLElement>("main :is(h2, h3, p)")];
    return heading && isInSight(heading) ? heading : (words.find(isInSight) ?? heading);
  }

  private returnTo(lineage: HTMLElement[]): void {
    const survivor = lineage.find((element) => element.isConnected);
    if (survivor && survivor === lineage[0]) survivor.focus({ preventScroll: true });
    else if (!survivor || survivor.tagName === "MAIN") focusPlace(this.dialog ?? this.wordsInSight());
    else if (survivor.matches("[role=dialog]")) focusPlace(survivor);
    else this.enter(survivor);
  }

  /** On a board, the focus stays near where it was. */
  private controlIn(group: HTMLElement): HTMLElement | undefined {
    return group.matches("[role=toolbar]") ? nearestButton(group, this.spot) : firstControl(group);
  }

  /** Where the moves are on a board, their own group is empty. */
  private enter(group: HTMLElement): void {
    const board = group.childElementCount === 0 && this.root.querySelector<HTMLElement>(BOARD);
    const control = this.controlIn(board || group);
    if (control) control.focus({ preventScroll: true });
    else focusPlace(board || group);
  }
}
