// Playwright cannot drive a stock Firefox, so a page of the same origin plays the game and posts what it saw.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { filesOf, serve } from "../../scripts/serve.mjs";
import { SITE } from "./support/browser.mjs";

async function playInFrame() {
  const game = () => document.querySelector("iframe").contentDocument;
  const status = () => game()?.getElementById("status")?.textContent ?? "";
  let pixel;
  while (!/win/.test(status())) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    const left = /(\d+) marbles left. Your turn/.exec(status())?.[1];
    if (!left) continue;
    [...game().querySelectorAll("button")].find((button) => button.textContent === `Take ${(left - 1) % 5}`).click();
    // A move is drawn at the next refresh, and the canvas can be read until that ends.
    await new Promise((resolve) => game().defaultView.requestAnimationFrame(resolve));
    const felt = game().querySelector("[role=img]").getBoundingClientRect();
    const copy = document.createElement("canvas").getContext("2d");
    copy.drawImage(game().querySelector("canvas"), felt.x + felt.width / 2, felt.y + 9, 1, 1, 0, 0, 1, 1);
    pixel = [...copy.getImageData(0, 0, 1, 1).data];
  }
  await fetch("/result", { method: "POST", body: JSON.stringify({ status: status(), pixel }) });
}

const PLAYER = `<!doctype html><iframe src="/#game=marble-challenge&piles=19&seats=human,perfect" width="900" height="560"></iframe>
<script>(${playInFrame})()</script>`;

test("a whole game is played and drawn in Firefox", { timeout: 300_000 }, async (t) => {
  const files = filesOf(SITE);
  const { promise: result, resolve } = Promise.withResolvers();
  const server = await serve(async (request, response) => {
    if (request.url === "/player") return response.setHeader("Content-Type", "text/html").end(PLAYER);
    if (request.url !== "/result") return files(request, response);
    resolve(JSON.parse(await text(request)));
    response.end();
  });
  const profile = mkdtempSync(join(tmpdir(), "last-marble-"));
  // Everything but loopback goes to this same server as a proxy, so Firefox's own services reach nothing.
  const proxy = {
    "network.proxy.type": 1,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
  };
  for (const scheme of ["http", "ssl"]) {
    proxy[`network.proxy.${scheme}`] = "127.0.0.1";
    proxy[`network.proxy.${scheme}_port`] = Number(new URL(server.address).port);
  }
  const settings = Object.entries({
    ...proxy,
    "webgl.force-enabled": true,
    "browser.aboutwelcome.enabled": false,
    "termsofuse.bypassNotification": true,
  });
  writeFileSync(
    join(profile, "user.js"),
    settings.map((setting) => `user_pref(${JSON.stringify(setting).slice(1, -1)});`).join("\n"),
  );

  // Headless Firefox has no WebGL on Linux.
  const display = process.platform === "linux" ? ["xvfb-run", "--auto-servernum"] : [];
  const [program, ...flags] = [
    ...display,
    process.env.FIREFOX ?? "firefox-esr",
    "--no-remote",
    "--profile",
    profile,
    `${server.address}player`,
  ];
  const firefox = spawn(program, flags, { detached: true, stdio: "ignore", env: { ...process.env, HOME: profile } });
  const exited = once(firefox, "exit");
  t.after(async () => {
    server.close();
    if (firefox.exitCode === null) process.kill(-firefox.pid, "SIGKILL");
    await exited;
    rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
  });

  const seen = await Promise.race([result, exited.then(([code]) => ({ status: `Firefox stopped with ${code}` }))]);
  assert.equal(seen.status, "Steelie took 1. 0 marbles left. You win!");
  const [red, green, blue] = seen.pixel;
  assert.ok(red < 45 && green > 55 && green < 110 && blue > 50, `${seen.pixel} is not felt`);
});
