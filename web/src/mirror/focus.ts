// Where the focus goes when the page changes under it.

const TAB_STOPS = "[tabindex='0'], input, textarea, select";

function firstControl(within: Element): HTMLElement | undefined {
  const controls = [...within.querySelectorAll<HTMLElement>(TAB_STOPS)];
  return controls.find((control) => !control.hasAttribute("aria-disabled")) ?? controls[0];
}

function focusPlace(place: HTMLElement | null): void {
  if (!place) return;
  place.tabIndex = -1;
  place.focus({ preventScroll: true });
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
  private dialog: HTMLElement | null = null;
  private beforeDialog: HTMLElement[] = [];

  constructor(private readonly root: HTMLElement) {}

  remember(): void {
    this.lineage = [];
    const focused = document.activeElement;
    if (!(focused instanceof HTMLElement) || !this.root.contains(focused)) return;
    for (let at: HTMLElement | null = focused; at && at !== this.root; at = at.parentElement) this.lineage.push(at);
  }

  restore(requested: HTMLElement | undefined, newScreen: boolean): void {
    const dialog = this.root.querySelector<HTMLElement>("[role=dialog]");
    const previous = this.dialog;
    this.dialog = dialog;
    if (dialog && !previous) this.beforeDialog = this.lineage;
    // A frame that has not been touched must not take the focus from its host.
    if (window.parent !== window && !document.hasFocus()) return;

    if (requested) requested.focus();
    else if (dialog && dialog !== previous) focusPlace(dialog);
    else if (newScreen && !dialog) focusPlace(this.root.querySelector("h1"));
    else if (previous && !dialog) this.returnTo(this.beforeDialog);
    else if (this.lineage[0] && this.lineage[0] !== document.activeElement) this.returnTo(this.lineage);
    // A group holds the focus only while it has no control, as a board does during the computer's turn.
    else if (this.lineage[0]?.matches("[role=toolbar], [role=group]"))
      firstControl(this.lineage[0])?.focus({ preventScroll: true });
  }

  private returnTo(lineage: HTMLElement[]): void {
    const survivor = lineage.find((element) => element.isConnected);
    if (survivor && survivor === lineage[0]) survivor.focus({ preventScroll: true });
    else if (!survivor || survivor.tagName === "MAIN") focusPlace(this.dialog ?? this.root.querySelector("h1"));
    else if (survivor.matches("[role=dialog]") || !firstControl(survivor)) focusPlace(survivor);
    else firstControl(survivor)?.focus({ preventScroll: true });
  }
}
