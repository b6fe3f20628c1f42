// The link in the address bar, and the memo that history.state keeps beside it.
import type { Tell } from "./tell";

export const framed = window.parent !== window;

/** Begins the fragment of a link that leads out of a frame. The tab that opens it takes it off. */
export const FROM_FRAME = "#from-frame&";

export const pageAddress = (): string => location.href.replace(/#.*/s, "");

/** Kept here too, since the browser may refuse to change the address. */
export const currentPlace = { link: "", memo: "", scroll: 0 };
let retry = 0;
const SCROLL_REST_MS = 300;
const CURSOR_REST_MS = 100;
let cursorMoving = false;

function storedMemo(): string {
  const state: unknown = history.state;
  return state instanceof Object && "memo" in state && typeof state.memo === "string" ? state.memo : "";
}

function storedScroll(): number {
  const state: unknown = history.state;
  return state instanceof Object && "scroll" in state && typeof state.scroll === "number" ? state.scroll : 0;
}

/** Notes how far the screen is scrolled, for Back or a reload. */
export function keepScroll(scroll: number): void {
  if (scroll === storedScroll()) return;
  try {
    history.replaceState({ memo: storedMemo(), scroll }, "");
  } catch {
    // The screen then comes back at its top.
  }
}

/** Opens what the address says, now and after Back, Forward or an edit. */
export function followAddress(tell: Tell, defaultLink: string): void {
  const open = (): void => {
    clearTimeout(retry);
    Object.assign(currentPlace, {
      link: location.hash.replace(FROM_FRAME, "#").slice(1) || defaultLink,
      memo: storedMemo(),
      scroll: storedScroll(),
    });
    tell("open", currentPlace.link, currentPlace.memo);
  };
  // The browser would scroll before the screen has its height.
  history.scrollRestoration = "manual";
  let resting = 0;
  window.addEventListener("scroll", () => {
    clearTimeout(resting);
    resting = window.setTimeout(() => keepScroll(scrollY), SCROLL_REST_MS);
  });
  window.addEventListener("popstate", open);
  open();
}

/** The address waits until the cursor rests. Each change is slow, and a held key would soon use up Safari's allowance. */
export function holdAddress(followCursor: () => void): void {
  cursorMoving = true;
  followCursor();
  cursorMoving = false;
}

export function setAddress(newScreen: boolean, link: string, memo: string): void {
  clearTimeout(retry);
  Object.assign(currentPlace, { link, memo });
  const tryAgainIn = (wait: number): void => {
    retry = window.setTimeout(() => setAddress(newScreen, link, memo), wait);
  };
  if (cursorMoving) return tryAgainIn(CURSOR_REST_MS);
  // Absolute, since a host may have given the page a <base>.
  const address = link === "" ? pageAddress() : `${pageAddress()}#${link}`;
  try {
    // In a frame, a new entry would take over the host's Back button.
    history[newScreen && !framed ? "pushState" : "replaceState"](
      { memo, scroll: newScreen ? 0 : storedScroll() },
      "",
      address,
    );
  } catch {
    // Safari refuses for a while after about 100 changes, and a sandbox may refuse for good.
    if (window.origin !== "null") tryAgainIn(2000);
  }
}
