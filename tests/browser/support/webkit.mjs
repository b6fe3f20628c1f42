// WebKitGTK through its WebDriver, since Playwright drives only a WebKit of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { serve } from "../../../scripts/serve.mjs";

/** Tries until the attempt gives something, for up to a minute. */
async function until(attempt, what) {
  let last;
  for (const end = Date.now() + 60_000; Date.now() < end; await pause(100)) {
    const result = await attempt().catch((error) => void (last = error));
    if (result) return result;
  }
  throw new Error(`Waited in vain for ${await what()}`, { cause: last });
}

async function freePort() {
  const server = await serve(() => undefined);
  server.close();
  return new URL(server.address).port;
}

export async function launchWebKit() {
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), "last-marble-"))];
  const flags = ["--auto-servernum", "--server-args=-screen 0 1280x900x24", "WebKitWebDriver", `--port=${port}`];
  const driver = spawn("xvfb-run", flags, { detached: true, stdio: "ignore", env: { ...process.env, HOME: home } });
  const exited = once(driver, "exit");
  const close = async () => {
    if (driver.exitCode === null) process.kill(-driver.pid, "SIGKILL");
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  };

  let base = `http://127.0.0.1:${port}`;
  const call = async (path, body) => {
    const response = await fetch(base + path, body && { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await until(
      () => call("/status"),
      () => "WebKitWebDriver",
    );
    base += `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    await close();
    throw error;
  }

  const run = (script, ...args) => call("/execute/sync", { script: `return (${script})(...arguments)`, args });
  const textOf = (selector) => run((within) => document.querySelector(within)?.textContent ?? "", selector);
  const says = (selector, pattern) =>
    until(
      async () => pattern.exec(await textOf(selector)),
      async () => `${pattern} in "${await textOf(selector)}"`,
    );
  const find = (name) =>
    run(
      (wanted) =>
        [...document.querySelectorAll("#mirror :is(button, input):not([aria-disabled], [inert] *)")].find(
          (control) => (control.getAttribute("aria-label") ?? control.textContent) === wanted,
        ) ?? null,
      name,
    );
  const act = async (name, action, body) => {
    const found = await until(
      () => find(name),
      () => name,
    );
    await call(`/element/${Object.values(found)[0]}/${action}`, body);
  };
  return {
    close,
    run,
    async open(url) {
      await call("/url", { url: "about:blank" });
      await call("/url", { url });
    },
    reload: () => call("/refresh", {}),
    screenshot: async () => Buffer.from(await call("/screenshot"), "base64"),
    statusSays: (pattern) => says("#status", pattern),
    pageSays: (pattern) => says("#mirror", pattern),
    click: (name) => act(name, "click", {}),
    type: (name, text) => act(name, "value", { text }),
    press: (value) =>
      call("/actions", {
        actions: [{ type: "key", id: "keys", actions: ["keyDown", "keyUp"].map((type) => ({ type, value })) }],
      }),
  };
}
