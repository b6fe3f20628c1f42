import { framed, pageAddress } from "../address";
import { openInNewTab, openOwnTab } from "../tabs";
import { EventKind } from "../wire";
import { revealCursor } from "./cursor";
import { Haste } from "./haste";
import { listenToKeys } from "./keys";
import type { Mirror } from "./mirror";
import type { Receiver, Send } from "./send";

function leaveFrame(address: string): void {
  const [page, link = ""] = address.split("#");
  if (page === "" || page === pageAddress()) openOwnTab(link);
  else openInNewTab(address);
}

function listenToPointer(mirror: Mirror, send: Send, haste: Haste): void {
  const clickableAt = (event: Event) => {
    const twin = mirror.twinOf(event.target);
    // Catching up may have removed it, or opened a dialog over it.
    return twin?.spec.clickable && twin.box.matches("#mirror :not([inert] *)") ? twin : undefined;
  };
  const follow = (kind: EventKind) => {
    let last = 0;
    return (id = 0): void => {
      if (id !== last) send(kind, (last = id));
    };
  };
  const hover = follow(EventKind.Hover);
  const press = follow(EventKind.Press);
  // A finger does not hover: its preview would stay after the tap.
  document.addEventListener("pointerover", (event) =>
    hover(event.pointerType === "touch" ? 0 : clickableAt(event)?.node.id),
  );
  document.documentElement.addEventListener("pointerleave", () => hover());
  document.addEventListener("pointerdown", (event) => press(clickableAt(event)?.node.id));
  document.addEventListener("pointerup", () => press());
  document.addEventListener("pointercancel", () => press());

  let byFinger = false;
  let focusBeforePress: Element | null = null;
  document.addEventListener("pointerdown", (event) => {
    byFinger = event.pointerType !== "mouse";
    focusBeforePress = document.activeElement;
  });
  // Not on the root, which a screen reader would then call clickable.
  document.addEventListener("click", (event) => {
    const twin = clickableAt(event);
    if (!twin) return;
    const wantsTab = event.ctrlKey || event.metaKey || event.shiftKey;
    const outside = twin.spec.tag === "a" && (wantsTab || !twin.node.value.startsWith("#"));
    // A click that no pointer made comes from Enter or Space. A short cut's is our own, and untrusted.
    const meant =
      !event.isTrusted ||
      (event.detail === 0
        ? haste.allowsKey(twin, event.timeStamp, mirror.focusHandedAt)
        : haste.allowsClick(twin, event, byFinger));
    // A press that is passed over must not keep the focus that it took.
    if (!meant && event.detail > 0 && focusBeforePress instanceof HTMLElement)
      focusBeforePress.focus({ preventScroll: true });
    if (twin.spec.tag === "a" && !(outside && meant && !framed)) event.preventDefault();
    if (outside && meant && framed) leaveFrame(twin.node.value);
    if (outside || !meant) return;
    const { left, width } = twin.box.getBoundingClientRect();
    send(EventKind.Activate, twin.node.id, "", (event.clientX - left) / width);
  });
}

function listenToFields(mirror: Mirror, send: Send, haste: Haste): void {
  mirror.root.addEventListener("input", (event) => {
    const twin = mirror.twinOf(event.target);
    const field = event.target;
    if (!twin) return;
    haste.forget();
    if (field instanceof HTMLSelectElement) send(EventKind.Input, twin.node.id, String(field.selectedIndex));
    if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
      send(EventKind.Input, twin.node.id, field.value);
    }
    twin.showValue();
  });
  mirror.root.addEventListener("focusin", ({ target }) => {
    if (!mirror.updating) haste.forgetKey();
    if ((target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) && target.readOnly)
      target.select();
    const byKeyboard = target instanceof Element && target.matches(":focus-visible");
    if (byKeyboard) revealCursor(target);
    send(EventKind.Focus, byKeyboard ? (mirror.twinOf(target)?.node.id ?? 0) : 0);
  });
  mirror.root.addEventListener("focusout", ({ relatedTarget }) => {
    if (!mirror.twinOf(relatedTarget)) send(EventKind.Focus, 0);
  });
}

export function listen(mirror: Mirror, receiver: Receiver): void {
  const haste = new Haste();
  for (const kind of ["pointerdown", "click", "beforeinput"]) window.addEventListener(kind, receiver.catchUp, true);
  listenToPointer(mirror, receiver.send, haste);
  listenToFields(mirror, receiver.send, haste);
  listenToKeys(mirror, receiver, haste);
}
