// Whole games, by each kind of input.
import assert from "node:assert/strict";
import { test } from "node:test";
import { FEW_PIXELS, PHONE } from "./support/browser.mjs";
import { assertAccessible, assertColour, button, colourAt, status, statusSays, useSite } from "./support/harness.mjs";
import { assertInSight, hit, press, pressByKeys, tabTo } from "./support/person.mjs";
import { beginAPiece, PRESETS } from "./support/presets.mjs";

const site = useSite();
const piece = (page, number) => page.locator(`[data-name="Piece ${number}"]`);
const ENDED = /You win|wins/;

/** Plays the Marble Challenge to a win, by leaving one more than a multiple of five. */
async function beatPerfect(page, take) {
  for (let said = await status(page); !ENDED.test(said);) {
    const left = Number(/(\d+) marbles? left/.exec(said)[1]);
    await take((left - 1) % 5, left);
    said = await statusSays(page, /Your turn|You win|wins/);
  }
  assert.match(await status(page), /Steelie took 1\. 0 marbles left\. You win!/);
}

const WINNABLE = "game=marble-challenge&piles=19&seats=human,perfect";

test("a game by mouse, with marbles, felt and hollows really drawn", async (t) => {
  const page = await site.open(t, WINNABLE, { pixels: true });
  const isGlass = ([red, green, blue]) => green > 150 && blue > 150 && red < green - 15;
  const top = await piece(page, 19).boundingBox();
  const topPlace = { boundingBox: () => top };
  assert.ok(isGlass(await colourAt(page, topPlace, 0.5, 0.22)));
  const [red, , blue] = await colourAt(page, piece(page, 1), 0.5, 0.22);
  assert.ok(red > blue + 50, "marble 1 is amber");
  assertColour(await colourAt(page, page.getByRole("img"), 0.5, 0.02), 0x17504a, 22);
  assertColour(await colourAt(page, button(page, "Take 2"), 0.5, 0.15), 0x1d5fd1);
  await beatPerfect(page, (amount) => press(button(page, `Take ${amount}`)));
  assertColour(await colourAt(page, topPlace, 0.5, 0.22), 0x204a52, 22);
  assertColour(await colourAt(page, topPlace, 0.49, 0.735), 0x86acf2, 40);
});

test("a game by touch, tapping the marble to take down to", async (t) => {
  const page = await site.open(t, WINNABLE, { viewport: PHONE, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });
  await beatPerfect(page, (amount, left) => press(piece(page, left - amount + 1)));
});

test("a game by number keys, with the focus on Rematch at the end", async (t) => {
  const page = await site.open(t, WINNABLE);
  await beatPerfect(page, (amount) => hit(page, String(amount)));
  await hit(page, "Enter");
  await statusSays(page, /Steelie took 3\. 16 marbles left/);
});

test("a game as a screen reader plays it, by clicks with no pointer", async (t) => {
  const page = await site.open(t, WINNABLE);
  assert.equal(await page.getByRole("status").count(), 1);
  await beatPerfect(page, async (amount) => {
    await button(page, `Take ${amount}`).evaluate((element) => element.click());
    await assertInSight(page);
  });
});

for (const [name, options] of Object.entries({
  "at 320 px": { viewport: { width: 320, height: 568 } },
  "at 200% zoom": { viewport: { width: 683, height: 325 }, deviceScaleFactor: 2 },
  "under forced colours": { forcedColors: "active" },
  "without WebGL": {
    prepare: (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null)),
  },
})) {
  test(`a game ${name}`, async (t) => {
    const page = await site.open(t, "game=marble-challenge&piles=9&seats=human,perfect", options);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    const drawn = "viewport" in options;
    assert.equal(await page.locator("canvas").isVisible(), drawn);
    const colour = await button(page, "Take 1").evaluate((element) => getComputedStyle(element).color);
    assert.equal(colour === "rgba(0, 0, 0, 0)", drawn);
    await assertAccessible(page);
    await beatPerfect(page, (amount) => press(button(page, `Take ${amount}`)));
  });
}

const SURPRISES = ["field-day&seed=3", "counter-on-a-board&special=2:1,0&avoid=2:2", "chomp&chomp=3x2&special=0"];

// sight.test.mjs finishes every preset by finger. Outside a soak, the keyboard plays one for each kind of control.
const KINDS = [
  "special-moves",
  "count-to-21",
  "nim",
  "two-jars",
  "rook",
  "coins-on-a-strip",
  "kayles",
  "chomp",
  "cram",
];
const BY_KEYBOARD = process.env.LAST_MARBLE_SOAK ? PRESETS : KINDS;

for (const [name, games, activate] of [
  ["special moves can be played by mouse", ["special-moves", ...SURPRISES], press],
  ["each kind of game, and special moves, can be finished by keyboard", [...BY_KEYBOARD, ...SURPRISES], pressByKeys],
]) {
  test(name, async (t) => {
    const page = await site.open(t, "", FEW_PIXELS);
    const moves = page.getByRole("button", { name: /^(Take|Add|Move|Pass|Split|Bite|Place)/, disabled: false });
    let specials = 0;
    for (const game of games) {
      await page.evaluate((link) => (location.hash = link), `game=${game}&seats=human,human`);
      await statusSays(page, /turn\.$/);
      while (!ENDED.test(await status(page))) {
        await beginAPiece(page, activate);
        // The last move is special where one is. In a row or a bar it is only the slowest way to end.
        await activate(/^(kayles|daisy|chomp)$/.test(game) ? moves.first() : moves.last());
        if (/special move|passed/.test(await status(page))) specials++;
      }
    }
    assert.ok(specials >= 4);
  });
}

test("arrow keys go from ring to ring, and the focus outlasts the computer's turn", async (t) => {
  const page = await site.open(t, "game=rook&seats=human,perfect");
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  await tabTo(page, page.getByRole("toolbar").getByRole("button").first());
  assert.equal(await focused(), "Move 1 down");
  await hit(page, "ArrowDown");
  assert.equal(await focused(), "Move 2 down");
  await hit(page, "Space");
  await statusSays(page, "Steelie moved 4 left");
  assert.equal(await focused(), "Move 1 down");
});

test("names in any script show as text, and reload and Back lose nothing", async (t) => {
  const page = await site.open(t, "", { viewport: PHONE, hasTouch: true, isMobile: true });
  await press(button(page, "Play a friend"));
  await press(page.getByLabel("Name of Player A"));
  await page.keyboard.insertText("<i>赤</i>");
  await assertAccessible(page);
  await press(button(page, "Start"));
  await press(button(page, "Take 4"));
  const said = "<i>赤</i> took 4. 52 marbles left. Player B’s turn.";
  assert.equal(await status(page), said);
  assert.ok(await page.locator('span[data-name="<i>赤</i>"]').isVisible());
  assert.equal(await page.locator("i").count(), 0);
  assert.equal(new URL(page.url()).hash, "#game=marble-challenge&seats=human,human&moves=a4");
  await page.reload();
  await statusSays(page, said);
  await page.goBack();
  await button(page, "Continue your last game").waitFor();
  await page.goForward();
  await statusSays(page, said);
});

test("axe finds no violation on Home, Play, their dialogs and the editor", async (t) => {
  const page = await site.open(t);
  for (const [link, ...clicks] of [
    ["view=play"],
    ["view=games"],
    ["game=daisy&seats=human,human"],
    ["game=chomp&seats=human,human"],
    ["game=domineering&special=1&seats=human,human", "1 across, 1 up"],
    ["view=make&game=queens"],
    ["game=grundys-game&seats=human,human"],
    ["view=make&rows=9&octal=0.137"],
    ["game=nim&seats=human,easy", "Hint", "Share", "Close", "Settings"],
    ["piles=4&seats=human,easy&moves=a1,a3", "Review", "More"],
    ["game=queen&seats=human,human"],
    ["view=make&game=rook"],
    ["view=make&piles=5,9&special=2"],
    ["game=chess"],
  ]) {
    await page.goto(`${site.address}#${link}`);
    await page.reload();
    await page.getByRole("navigation").waitFor();
    await assertAccessible(page);
    for (const name of clicks) {
      await press(button(page, name));
      await assertAccessible(page);
    }
  }
});

test("a dialog takes the focus, and gives it back on Escape", async (t) => {
  const page = await site.open(t, "game=nim&seats=human,human", { permissions: ["clipboard-read", "clipboard-write"] });
  await tabTo(page, button(page, "Share"));
  await hit(page, "Enter");
  await hit(page, "1");
  await tabTo(page, button(page, "Copy link"));
  await hit(page, "Enter");
  await page.getByText("Copied.").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url().replace(/&seats.*/, ""));
  assert.doesNotMatch(page.url(), /moves/);
  await hit(page, "Escape");
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Share");
});
