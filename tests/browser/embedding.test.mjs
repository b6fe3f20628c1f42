import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../../scripts/serve.mjs";
import { FRAME, ready, serveSite, SITE } from "./support/browser.mjs";
import { assertColour, button, colourAt, statusSays, useSite } from "./support/harness.mjs";
import { hit, press, scroll, tabTo, write } from "./support/person.mjs";

// The headless shell does not keep a frame's storage apart from a tab's.
const site = useSite({ fullBrowser: true, pixels: true });
const GAME = "game=marble-challenge&piles=4&seats=human,perfect&seed=1";
const GOOGLE_SITES =
  "allow-scripts allow-popups allow-forms allow-same-origin allow-popups-to-escape-sandbox allow-downloads " +
  "allow-modals allow-storage-access-by-user-activation";

/** A page of another origin that frames `address` and keeps what it hears. */
async function embed(t, address, attributes = "") {
  const host = await serve((_, response) =>
    response.setHeader("Content-Type", "text/html").end(
      `<!doctype html><link rel="icon" href="data:,"><script>heard = []; onmessage = (event) => heard.push(event.data)</script>
       <input id="before"><iframe src="${address}" width="${FRAME.width}" height="${FRAME.height}" ${attributes}></iframe><input id="after">`,
    ),
  );
  t.after(host.close);
  const page = await site.open(t, host.address, { waitForApp: false });
  const frame = page.frameLocator("iframe");
  await ready(frame);
  return { page, frame };
}

async function winAndCheckPixels(page, frame) {
  assertColour(await colourAt(page, button(frame, "Take 3"), 0.5, 0.15), 0x1d5fd1);
  await press(button(frame, "Take 3"));
  await statusSays(frame, "You win");
}

for (const [name, file, attributes] of [
  ["with no sandbox", "index.html", ""],
  ["under the sandbox of Google Sites", "index.html", `sandbox="${GOOGLE_SITES}"`],
  ["under allow-scripts alone", "index.html", 'sandbox="allow-scripts"'],
  ["as the single file under allow-scripts alone", "last-marble.html", 'sandbox="allow-scripts"'],
]) {
  test(`it plays in a frame ${name}, without scrolling`, async (t) => {
    const { page, frame } = await embed(t, `${site.address}${file}#${GAME}`, attributes);
    assert.equal(await frame.locator("html").evaluate((html) => html.scrollHeight), FRAME.height);
    await winAndCheckPixels(page, frame);
  });
}

test("it plays where wasm is served under the wrong type", async (t) => {
  const moodle = await serveSite(SITE, { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" });
  t.after(moodle.close);
  const { page, frame } = await embed(t, `${moodle.address}#${GAME}`);
  await winAndCheckPixels(page, frame);
});

test("the single file plays from a disk, alone, and asks for nothing", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "last marble "));
  t.after(() => rmSync(folder, { recursive: true }));
  copyFileSync(join(SITE, "last-marble.html"), join(folder, "game.html"));
  const requests = [];
  const address = pathToFileURL(join(folder, "game.html")).href;
  const page = await site.open(t, `${address}#${GAME}`, {
    prepare: (fresh) => fresh.on("request", (request) => requests.push(request.url())),
  });
  await winAndCheckPixels(page, page);
  assert.deepEqual(
    requests.filter((url) => !/^(data|blob):/.test(url)),
    [address],
  );
});

test("the policy of each page stops an injected script", async (t) => {
  for (const file of ["index.html", "last-marble.html"]) {
    const page = await site.open(t, site.address + file, { allowErrors: true });
    const ran = await page.evaluate(() => {
      document.body.append(Object.assign(document.createElement("script"), { text: "window.injected = true" }));
      return window.injected;
    });
    assert.equal(ran, undefined);
  }
});

test("the host hears a size, ready and game over, with no names", async (t) => {
  const { page, frame } = await embed(t, `${site.address}#piles=3`);
  await write(frame.getByLabel("Your name"), "Private name");
  await press(button(frame, "Start"));
  await press(button(frame, "Take 3"));
  await page.waitForFunction(() => window.heard.length >= 3);
  const [size, loaded, { link, ...over }] = await page.evaluate(() => window.heard);
  assert.deepEqual(size, { subject: "lti.frameResize", height: 560 });
  assert.deepEqual(loaded, { source: "last-marble", version: 1, event: "ready" });
  assert.deepEqual(over, { source: "last-marble", version: 1, event: "game-over", seats: "human,easy", winners: "1" });
  assert.match(link, /^piles=3&seats=human,easy&seed=\d+&moves=a3$/);
});

test("with the clipboard blocked, Share offers selected text", async (t) => {
  const { page, frame } = await embed(t, `${site.address}#${GAME}`);
  page.context().removeAllListeners("console");
  for (const name of ["More", "Share", "Copy link"]) await press(button(frame, name));
  await frame.getByText("The text is selected").waitFor();
  const selected = await frame
    .getByRole("textbox")
    .evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd));
  assert.equal(selected, `${site.address}#game=marble-challenge&piles=4`);
});

test("keys work again after a click, Tab leaves, and the browser keeps its short cuts and its Back", async (t) => {
  const { page, frame } = await embed(t, `${site.address}#game=marble-challenge&seats=human,human`);
  const entries = await page.evaluate(() => history.length);
  await press(page.locator("#before"));
  await hit(page, "4");
  await page.mouse.click(
    ...Object.values(await frame.getByRole("img").boundingBox())
      .slice(0, 2)
      .map((edge) => edge + 9),
  );
  await hit(page, "2");
  await statusSays(frame, "54 marbles left");

  const swallowed = await frame.locator("body").evaluateHandle(() => {
    const keys = [];
    window.addEventListener("keydown", (event) => event.defaultPrevented && keys.push(event.key));
    return keys;
  });
  for (const key of ["Control+1", "Control+0", "F6", "ArrowDown", "Tab"]) await hit(page, key);
  assert.deepEqual(await swallowed.jsonValue(), []);
  await tabTo(page, button(frame, "More"));
  await hit(page, "Tab");
  await page.waitForFunction(() => document.activeElement.id === "after");

  await press(frame.getByRole("link", { name: "Play" }));
  await button(frame, "Play the computer").waitFor();
  assert.equal(await page.evaluate(() => history.length), entries);
});

test("a dialog comes into sight where the host shows only the foot of the frame", async (t) => {
  const { page, frame } = await embed(t, `${site.address}#${GAME}`, 'style="margin-bottom: 2000px"');
  await scroll(page, 430);
  await press(button(frame, "More"));
  const { y, height } = await frame.getByRole("dialog").boundingBox();
  assert.ok(y + height / 2 > 0, `the dialog is at ${y}`);
});

test("a frame offers full screen", async (t) => {
  const { page, frame } = await embed(t, `${site.address}#${GAME}`, "allowfullscreen");
  for (const name of ["Settings", "Full screen"]) await press(button(frame, name));
  await page.waitForFunction(() => document.fullscreenElement?.tagName === "IFRAME");
});

const WORK = "view=assignment&piles=3&opponent=easy&goal=2";

/** Another site has another host name, and then the frame's storage is apart from a tab's. */
const onAnotherSite = (link) => `${site.address.replace("127.0.0.1", "localhost")}#${link}`;

async function tabFrom(page, open) {
  const [tab] = await Promise.all([page.context().waitForEvent("page"), open()]);
  await ready(tab);
  return tab;
}

test("a frame's work goes along to a new tab, and in no link; a tab that cannot get it says where it is", async (t) => {
  const { page, frame } = await embed(t, onAnotherSite(WORK));
  await press(button(frame, "Take 3"));
  await frame.getByText("1 of 2 done").waitFor({ state: "attached" });

  const alone = await page.context().newPage();
  await alone.goto(onAnotherSite(`from-frame&${WORK}`));
  await alone.getByRole("alert").filter({ hasText: "still in the page that you came from" }).waitFor();
  await alone.getByText("0 of 2 done").waitFor({ state: "attached" });
  await press(button(alone, "Close"));
  assert.equal(await alone.locator("#trouble").isVisible(), false);
  await alone.close();

  await press(button(frame, "Settings"));
  const tab = await tabFrom(page, () => press(button(frame, "Open in a new tab")));
  await tab.getByText("1 of 2 done").waitFor({ state: "attached" });
  assert.equal(tab.url(), await frame.locator("html").evaluate(() => location.href));
  assert.equal(await tab.evaluate(() => window.opener), null);
  await tab.reload();
  await tab.getByText("1 of 2 done").waitFor({ state: "attached" });
});

test("a tournament goes along from a frame that may not save it", async (t) => {
  const { page, frame } = await embed(t, onAnotherSite("view=tournament"));
  await write(frame.getByRole("textbox", { name: "Names, one on each line" }), "Red Oak\nGold Ash");
  for (const name of ["Add 2 players", "Save or delete", "Save to a file"]) await press(button(frame, name));
  const tab = await tabFrom(page, () => press(button(frame.locator("#trouble"), "Open in a new tab")));
  await tab.getByText("Gold Ash").first().waitFor({ state: "attached" });
});

test("in a phone's frame of the height that Coach gives, the question of who starts is whole and in sight", async (t) => {
  const link = "view=assignment&game=marble-challenge&opponent=easy&first=choice&goal=2";
  const page = await site.open(t, link, { viewport: { width: 374, height: 560 } });
  const { y, height } = await button(page, "I go first").boundingBox();
  assert.ok(y + height <= 560, `it ends at ${y + height}`);
});
