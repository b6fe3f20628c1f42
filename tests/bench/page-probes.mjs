// What the page benchmark puts into the page. Each function runs there, so it can use nothing from this file.

/** Times every callback that the app is given, and notes its GL frames and its wasm memory, in `window.probe`. */
export function installProbe() {
  const probe = (window.probe = { tasks: [], frames: 0, gpuMs: 0, firstDrawn: 0, memory: undefined });
  const timed = (callback) =>
    function (...values) {
      const start = performance.now();
      const { frames, gpuMs } = probe;
      callback.apply(this, values);
      probe.tasks.push({ ms: performance.now() - start, gpuMs: probe.gpuMs - gpuMs, drew: probe.frames > frames });
    };
  probe.timed = timed;
  probe.nextRefresh = (
    (request) => () =>
      new Promise((resolve) => request(resolve))
  )(requestAnimationFrame.bind(window));
  for (const name of ["requestAnimationFrame", "setTimeout"]) {
    const schedule = window[name];
    window[name] = (callback, ...rest) => schedule(timed(callback), ...rest);
  }
  // Opening a link is the one event that the benchmark does not send as a timed task of its own.
  const listen = window.addEventListener;
  window.addEventListener = (kind, callback, ...rest) =>
    listen(kind, kind === "popstate" ? timed(callback) : callback, ...rest);
  const wrapSetter = (type, name, wrap) => {
    const { set } = Object.getOwnPropertyDescriptor(type.prototype, name);
    Object.defineProperty(type.prototype, name, { set: wrap(set) });
  };
  for (const type of [MessagePort, Worker]) {
    wrapSetter(
      type,
      "onmessage",
      (set) =>
        function (callback) {
          set.call(this, timed(callback));
        },
    );
  }

  // The calls in which the main thread can wait for the GPU process.
  const gl = WebGL2RenderingContext.prototype;
  const asGpuTime = (call) =>
    function (...values) {
      const start = performance.now();
      call.apply(this, values);
      probe.gpuMs += performance.now() - start;
    };
  for (const side of ["width", "height"]) wrapSetter(HTMLCanvasElement, side, asGpuTime);
  for (const name of ["clear", "bufferData", "texImage2D", "texSubImage2D"]) gl[name] = asGpuTime(gl[name]);
  const { clear, drawElements } = gl;
  gl.clear = function (mask) {
    probe.frames++;
    clear.call(this, mask);
  };
  // The first frame counts as drawn when the task that issued it is over.
  gl.drawElements = function (...values) {
    gl.drawElements = drawElements;
    queueMicrotask(() => (probe.firstDrawn = performance.now()));
    drawElements.apply(this, values);
  };
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...values) => {
    const result = await instantiate(...values);
    probe.memory = Object.values(result.exports).find((value) => value instanceof WebAssembly.Memory);
    return result;
  };
}

/** Clicks the first enabled button whose name matches, as a timed task. Returns false if there is none. */
export function press(pattern) {
  const buttons = [...document.querySelectorAll("#mirror button:not([aria-disabled])")];
  const found = buttons.find((button) => new RegExp(pattern).test(button.textContent));
  if (found) window.probe.timed(() => found.click())();
  return found !== undefined;
}

export const EMPTY_APP = `<!doctype html><link rel="icon" href="data:,"><canvas id="canvas"></canvas>
<script src="empty-app.js"></script><script>
  createEngine({ canvas }).then((app) => app._drawOnce(innerWidth, innerHeight));
</script>`;
