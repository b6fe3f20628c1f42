// Says so when the browser is under the floor. It is a script of its own, since such a browser may not parse the page's.

/** Each test is a feature that came with the oldest version that we support. */
function meetsFloor(): boolean {
  const chrome100OrSafari15_4 = "AbortSignal" in window && "throwIfAborted" in AbortSignal.prototype;
  const firefoxBefore115 = "mozInnerScreenX" in window && !("toSorted" in Array.prototype);
  return "WebAssembly" in window && chrome100OrSafari15_4 && !firefoxBefore115;
}

if (!meetsFloor()) {
  for (const id of ["splash-words", "progress", "too-old"]) {
    const element = document.getElementById(id);
    if (element) element.hidden = id !== "too-old";
  }
}
