import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, ROOT, ready, require } from "./support/browser.mjs";
import { assertAccessible, button, colourAt, statusSays, useSite } from "./support/harness.mjs";

const site = useSite();
const FIXTURES = join(ROOT, "tests/fixtures");

const step = (page, name) => page.getByRole("radio", { name, exact: true }).click();
const result = (page, table, score) => page.getByRole("button", { name: `${score} at table ${table}:` });

async function chooseFile(page, buttonName, path) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, buttonName).click();
  await (await chooser).setFiles(path);
}

/** Each ticked row of a roster's preview, as its name and its division. */
async function rowsRead(page) {
  const rows = await page
    .getByRole("row")
    .filter({ has: page.getByRole("checkbox", { checked: true }) })
    .all();
  const read = async (row) => [
    /"(.*)"/.exec(await row.getByRole("checkbox").ariaSnapshot())[1],
    await row.getByRole("cell").last().textContent(),
  ];
  return (await Promise.all(rows.map(read))).flat();
}

async function downloaded(page, buttonName) {
  const download = page.waitForEvent("download");
  await button(page, buttonName).click();
  return (await download).path();
}

/** Each table of the projector view, as [first, second]; a bye has no second. */
async function pairsOnScreen(page) {
  await page.getByRole("list", { name: "Tables" }).waitFor();
  const lines = await page.getByRole("list", { name: "Tables" }).getByRole("listitem").allTextContents();
  return lines.map((line) => (/^Table \d+: (.*) plays (.*)\.$/.exec(line) ?? /^(.*) has the bye/.exec(line)).slice(1));
}

async function scanQr(page) {
  const { data, width, height } = require("pngjs").PNG.sync.read(
    await page.getByRole("img", { name: "QR code" }).screenshot(),
  );
  return require("jsqr")(new Uint8ClampedArray(data), width, height).data;
}

/** Both players take all that they may, until the button shows. */
async function playUntil(page, name) {
  while (!(await button(page, name).count())) {
    await page
      .getByRole("button", { name: /^Take \d$/, disabled: false })
      .last()
      .click();
  }
  await button(page, name).click();
}

test("three rounds for 11 players, with a reload, a correction, a late arrival and a match by code", async (t) => {
  const page = await site.open(t, "view=tournament");
  const names = [...Array.from({ length: 10 }, (_, index) => `Player ${index + 1}`), "=1+1"];
  const points = Object.fromEntries(names.map((name) => [name, 0]));
  const met = new Set();
  const score = ([first, second], wins) => {
    points[first] += wins;
    if (!second) return;
    points[second] += 2 - wins;
    assert.ok(!met.has(String([first, second].sort())), `${first} and ${second} meet twice`);
    met.add(String([first, second].sort()));
  };
  const enter = async (pairs, firstTable, wins) => {
    for (const [index, pair] of pairs.entries()) {
      if (pair.length === 2) await result(page, firstTable + index, `${wins}-${2 - wins}`).click();
      score(pair, pair.length === 2 ? wins : 1);
    }
  };

  await page
    .getByRole("textbox", { name: "Names, one on each line" })
    .fill(names.map((name) => `${name}\t7`).join("\n"));
  await button(page, "Add 11 players").click();
  await step(page, "Games");
  const dropped = ["Two or three piles", "Counters on a board", "Counters on a strip", "A special move"];
  for (const name of dropped) await page.getByRole("checkbox", { name }).click();
  await step(page, "Rounds");

  await button(page, "Draw round 1").click();
  const first = await pairsOnScreen(page);
  assert.deepEqual(first.flat().sort(), [...names].sort());
  const [red, green] = await colourAt(page, page.getByRole("img", { name: /marbles left/ }), 0.03, 0.5);
  assert.ok(red < 60 && green > red + 20, "the felt is drawn");
  const code = (await page.getByText(/^Code /).textContent()).slice("Code ".length);
  const scanned = await scanQr(page);
  await assertAccessible(page);

  const pair = await site.open(t, "view=tournament", { viewport: PHONE });
  await button(pair, "Enter a code").click();
  await pair.getByRole("textbox", { name: "Code" }).fill(code);
  await button(pair, "Go").click();
  await button(pair, "Play game 1").click();
  assert.equal(pair.url(), scanned);
  await playUntil(pair, "Play game 2");
  await playUntil(pair, "See the result");
  await statusSays(pair, /The result is 1-1. Show this to your coach./);
  await assertAccessible(pair);

  await button(page, "Enter results").click();
  await enter(first.slice(0, 1), 1, 1);
  await result(page, 2, "0-2").click();
  await enter(first.slice(2), 3, 2);
  await page.reload();
  await ready(page);
  assert.equal(await result(page, 2, "0-2").getAttribute("aria-pressed"), "true");

  await button(page, "Draw round 2").click();
  const second = await pairsOnScreen(page);
  assert.notDeepEqual(second[5], first[5]);
  await button(page, "Enter results").click();
  await button(page, "Late arrival").click();
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Late 1");
  await button(page, "Add the player").click();
  points["Late 1"] = 0;
  await button(page, "Pair them now").click();
  const late = /Table 6: (.*) plays (.*)\./.exec(await statusSays(page, /Table 6/)).slice(1);
  assert.deepEqual([...late].sort(), ["Late 1", second[5][0]].sort());
  await enter([...second.slice(0, 5), late], 1, 0);
  await step(page, "1");
  await enter(first.slice(1, 2), 2, 2);
  await assertAccessible(page);

  await button(page, "Draw round 3").click();
  const third = await pairsOnScreen(page);
  await button(page, "Enter results").click();
  await enter(third, 1, 2);
  await step(page, "Standings");
  await assertAccessible(page);

  const csv = readFileSync(await downloaded(page, "Export CSV"), "utf8");
  const rows = require("papaparse").parse(csv, { header: true, skipEmptyLines: true }).data;
  const asText = (name) => name.replace(/^=/, "'=");
  assert.deepEqual(
    Object.fromEntries(rows.map((row) => [row.Name, Number(row.Points)])),
    Object.fromEntries(Object.entries(points).map(([name, total]) => [asText(name), total])),
  );
});

test("rosters laid out as Excel and Google Sheets save them read correctly", async (t) => {
  const page = await site.open(t, "view=tournament");
  await assertAccessible(page);
  for (const name of ["excel-utf8.csv", "excel-semicolons.csv", "google-sheets.csv", "google-sheets.tsv"]) {
    await chooseFile(page, "Open a CSV file", join(FIXTURES, "rosters", name));
    await button(page, "Add 3 players").waitFor();
    const cells = await rowsRead(page);
    assert.deepEqual(cells, ["Red Oak", "6-8", "Élève Ñ", "9-10", "生徒一", "11-12"], name);
    await button(page, "Clear").click();
  }
  await chooseFile(page, "Open a CSV file", join(FIXTURES, "rosters/gradebook-with-test-student.csv"));
  await button(page, "Add 3 players").waitFor();
  await page.getByRole("combobox", { name: /Section/ }).selectOption("Not used");
  await page.getByRole("checkbox", { name: "Blue Elm" }).click();
  await button(page, "Add 2 players").waitFor();
  assert.deepEqual(await rowsRead(page), ["Red Oak", "Open", "Gold Ash", "Open"]);
  await assertAccessible(page);
  await button(page, "Clear").click();
  const buffer = Buffer.from('Name,Grade\r\nRed,7\n"Oak, Blue",9\r\nGold,11\r');
  await chooseFile(page, "Open a CSV file", { name: "mixed-line-ends.csv", mimeType: "text/csv", buffer });
  await button(page, "Add 3 players").waitFor();
  assert.deepEqual(await rowsRead(page), ["Red", "6-8", "Blue Oak", "9-10", "Gold", "11-12"]);
  await button(page, "Clear").click();
  await chooseFile(page, "Open a CSV file", join(FIXTURES, "rosters/excel-windows-1252.csv"));
  await page.getByRole("alert").filter({ hasText: "CSV UTF-8" }).waitFor();
  await page.getByRole("textbox", { name: "Names, one on each line" }).fill('Red\n"Blue\nGold');
  await page.getByRole("alert").filter({ hasText: "Row 2" }).waitFor();
});

test("one very wide name leaves every column on the printed page", async (t) => {
  const page = await site.open(t, "view=tournament");
  await page.evaluate(() => (window.print = () => {}));
  await page
    .getByRole("textbox", { name: "Names, one on each line" })
    .fill(`${"W".repeat(60)}\n${"﷽".repeat(12)}\nRed`);
  await button(page, "Add 3 players").click();
  await step(page, "Rounds");
  await button(page, "Draw round 1").click();
  await button(page, "Enter results").click();
  for (const [where, name] of [
    ["Rounds", "Print pairings"],
    ["Standings", "Print standings"],
  ]) {
    await step(page, where);
    await button(page, name).click();
    await page.locator("#paper table").waitFor({ state: "attached" });
    await page.emulateMedia({ media: "print" });
    const width = await page.locator("#paper").evaluate((paper) => {
      paper.style.width = "680px";
      return paper.querySelector("table").getBoundingClientRect().width;
    });
    assert.ok(width <= 681, `${name} is ${width} wide`);
    await page.emulateMedia({ media: "screen" });
  }
});

test("a second tab takes in the first's results before it adds its own", async (t) => {
  const first = await site.open(t, "view=tournament");
  await chooseFile(first, "Open a tournament", join(FIXTURES, "tournament-v1.lastmarble"));
  await result(first, 2, "2-0").waitFor();
  const second = await first.context().newPage();
  await second.goto(first.url());
  await ready(second);
  await result(first, 2, "2-0").click();
  await statusSays(second, /another tab/);
  await result(second, 1, "1-1").click();
  await first.reload();
  await ready(first);
  assert.equal(await result(first, 2, "2-0").getAttribute("aria-pressed"), "true");
  assert.equal(await result(first, 1, "1-1").getAttribute("aria-pressed"), "true");
});

test("a dialog opens in view after the page has been scrolled", async (t) => {
  const page = await site.open(t, "view=tournament", { viewport: { width: 320, height: 500 } });
  await page.getByRole("textbox", { name: "Names, one on each line" }).fill("Red\nBlue");
  await button(page, "Add 2 players").click();
  assert.ok((await page.evaluate(() => scrollY)) > 100);
  await button(page, "Save or delete").evaluate((element) => {
    scrollTo(0, 0);
    element.click();
  });
  const { y } = await page.getByRole("dialog").boundingBox();
  assert.ok(y >= 0 && y < 100, `the dialog starts at ${y}`);
});
