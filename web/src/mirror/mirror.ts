import { showFigure } from "../figure/svg";
import { type TreeChanges, type TreeNode, Turn } from "../wire";
import { cursorOf, retireCursor, setCursor } from "./cursor";
import { FocusKeeper, keepOneTabStop } from "./focus";
import { Flag } from "./roles";
import { mayMoveTheUser } from "./sight";
import { Twin } from "./twin";

/** What the frames since the last update ask of the focus. */
export interface Shown {
  focusRequest: number;
  turn: number;
  newScreen: boolean;
}

/** Keeps real, transparent elements laid over what is drawn, so that the browser does focus, typing and speech. */
export class Mirror {
  private readonly byId = new Map<number, Twin>();
  private readonly byElement = new WeakMap<Node, Twin>();
  private readonly toolbars = new Set<HTMLElement>();
  private readonly focus: FocusKeeper;
  private newAlert: HTMLElement | undefined;
  /** When the page itself, and not the user, last moved the focus. */
  focusHandedAt = -Infinity;
  /** While true, a change of focus is the page's own. */
  updating = false;

  constructor(readonly root: HTMLElement) {
    this.focus = new FocusKeeper(root);
  }

  /** The twin that holds the target of an event. */
  twinOf(target: EventTarget | null): Twin | undefined {
    const box = target instanceof Element ? target.closest(".node") : null;
    return box ? this.byElement.get(box) : undefined;
  }

  /** For a new engine, whose first frame cannot say what went before it. */
  removeAll(): void {
    this.root.replaceChildren();
    this.byId.clear();
  }

  /** `present` sizes and scrolls the page. It runs once the elements are in place, and before the focus moves. */
  update({ removed, changed }: TreeChanges, { focusRequest, turn, newScreen }: Shown, present: () => void): void {
    if (removed.length + changed.length + focusRequest === 0 && !newScreen) return present();
    this.updating = true;
    const focused = document.activeElement;
    const holdsFocus = (id: number): unknown => this.byId.get(id)?.box.contains(focused);
    // Looking forces a layout. On the drawn page an element moves only with itself or with what holds it.
    const mayMove =
      turn === Turn.Page ||
      focusRequest !== 0 ||
      this.focus.restsOnGroup() ||
      document.documentElement.className !== "drawn" ||
      removed.some(holdsFocus) ||
      changed.some(({ id }) => holdsFocus(id));
    // Back comes to a screen where it was left, wherever the focus is.
    this.focus.remember(mayMove && turn !== Turn.Screen);
    const cursor = focused && cursorOf(focused);
    for (const id of removed) {
      const box = this.byId.get(id)?.box;
      if (box === cursor) retireCursor(box);
      else box?.remove();
      this.byId.delete(id);
    }
    const reordered = new Set<HTMLElement>();
    const twins = changed.map((node) => this.apply(node, reordered));
    for (const parent of reordered) this.sortChildren(parent);
    for (const twin of twins) {
      twin.showValue();
      if (twin.spec.role === "gridcell" && twin.has(Flag.Checked)) setCursor(twin.box, twin.node.id);
    }
    present();

    const heading = this.root.querySelector("h1")?.textContent;
    const title = heading ? `${heading} · Last Marble` : "Last Marble";
    if (document.title !== title) document.title = title;
    // A dialog comes after the page.
    const dialog = this.root.lastElementChild?.closest<HTMLElement>("[role=dialog]") ?? null;
    this.focus.restore(dialog, this.byId.get(focusRequest)?.control, newScreen);
    for (const toolbar of this.toolbars) {
      if (toolbar.isConnected) keepOneTabStop(toolbar);
      else this.toolbars.delete(toolbar);
    }
    if (document.activeElement !== focused) this.focusHandedAt = performance.now();
    this.focus.keepInSight(turn === Turn.Page);
    this.updating = false;
    this.revealAlert();
  }

  /** Scrolls to the first alert that has appeared or changed, but keeps in sight the field that is being typed in. */
  private revealAlert(): void {
    const alert = this.newAlert;
    this.newAlert = undefined;
    if (!alert || alert.closest("[inert]") || !mayMoveTheUser()) return;
    alert.scrollIntoView({ block: "nearest" });
    if (document.activeElement?.matches("input, textarea")) document.activeElement.scrollIntoView({ block: "nearest" });
  }

  private apply(node: TreeNode, reordered: Set<HTMLElement>): Twin {
    let twin = this.byId.get(node.id);
    const reworded = twin?.node.name !== node.name;
    if (twin?.node.role !== node.role) {
      const replaced = twin;
      twin = new Twin(node);
      twin.control.append(...(replaced?.control.querySelectorAll(":scope > .node") ?? []));
      replaced?.box.remove();
      this.byId.set(node.id, twin);
      this.byElement.set(twin.box, twin);
      if (twin.spec.role === "toolbar") this.toolbars.add(twin.box);
    }
    const parent = this.byId.get(node.parent)?.control ?? this.root;
    if (twin.box.parentNode !== parent || twin.node.after !== node.after) reordered.add(parent);
    twin.update(node);
    if (twin.spec.role === "img") showFigure(twin.box, node.value);
    if (reworded && twin.spec.role === "alert") this.newAlert ??= twin.box;
    if (twin.box.parentNode !== parent) parent.append(twin.box);
    return twin;
  }

  /** Moving an element drops its focus, so the others move around the one that holds it. */
  private sortChildren(parent: HTMLElement): void {
    const followers = new Map<number, Twin>();
    for (const box of parent.children) {
      const twin = this.byElement.get(box);
      if (twin && twin === this.byId.get(twin.node.id)) followers.set(twin.node.after, twin);
    }
    let next = parent.firstElementChild;
    for (let twin = followers.get(0); twin; twin = followers.get(twin.node.id)) {
      const { box } = twin;
      if (box === next || box.contains(document.activeElement)) next = box.nextElementSibling;
      else parent.insertBefore(box, next);
    }
  }
}
