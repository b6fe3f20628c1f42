// Fuzzes each parser, starting from the fixtures and from the links that the tests use. Usage: run.mjs SECONDS [PARSER...]
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { sources } from "../../scripts/sources.mjs";

const [seconds, ...wanted] = process.argv.slice(2);
const read = (path) => readFileSync(path, "utf8");
const quoted = (pattern) => [
  ...new Set(sources(/^tests\/.*\.(cpp|mjs)$/).flatMap((path) => read(path).match(pattern) ?? [])),
];
const links = quoted(/(?<=")(view|game|piles|board)=[^"\n]+(?=")/g);
const fixturePaths = sources(/^tests\/fixtures\/[^/]+$/);
const fixtures = fixturePaths.map((path) => read(path).replace(/check=\w+\s*$/, ""));
const TOURNAMENT_VIEWS = [
  ...["players", "games", "rounds", "standings", "projector"].map((page) => `view=tournament&page=${page}`),
  "view=pair&round=2&table=1",
];
const after = (firstLines, bodies) => firstLines.flatMap((first) => bodies.map((body) => `${first}\n${body}`));

/** Its facts, without the four bytes of its check. */
function bytesOfCard(text) {
  const letters = /LMXCARD2(.*)LMXFIN/.exec(text.replaceAll(" ", ""))[1];
  const bits = [...letters].map((letter) =>
    "0123456789BCDEFGHJKLMNPQRSTVWXYZ".indexOf(letter).toString(2).padStart(5, "0"),
  );
  return Buffer.from(
    bits
      .join("")
      .match(/.{8}/g)
      .map((byte) => parseInt(byte, 2)),
  ).subarray(0, -4);
}

const SEEDS = {
  link: [
    ...links,
    ...["a to a%2B2", "3 or b", "(a-1)*2,b^2"].map((take) => `view=lab&part=idea&take=${take}&predict=a%2Bb`),
    ...after(["game=nim&seats=human,easy", "view=make"], ["starter=1&name1=A&wins2=3&redo=a1&form=take%3D1-3"]),
  ],
  code: read("tests/fixtures/codes-v1.txt").split(/\s+/),
  card: [bytesOfCard(read("tests/fixtures/card-v2.txt"))],
  save: fixturePaths.map((path, index) => `${/([^/]*)-v\d/.exec(path)?.[1]}\n${fixtures[index]}`),
  desk: after(
    TOURNAMENT_VIEWS,
    fixtures.filter((fixture) => fixture.startsWith("last-marble=tournament")),
  ),
  file: after(["view=learn", "view=tournament", "view=class"], fixtures),
  scorm: after(
    links.filter((link) => link.startsWith("view=assignment")).map((link) => `${link}&lms=scorm`),
    fixtures.filter((fixture) => fixture.includes("&for=")),
  ),
};

for (const [parser, seeds] of Object.entries(SEEDS)) {
  if (wanted.length > 0 && !wanted.includes(parser)) continue;
  const corpus = `build/fuzz/corpus/${parser}`;
  mkdirSync(corpus, { recursive: true });
  seeds.forEach((seed, index) => writeFileSync(`${corpus}/seed-${index}`, seed));
  const limits = [`-max_total_time=${seconds}`, "-timeout=20", "-rss_limit_mb=2048", "-max_len=4096", "-print_funcs=0"];
  const { status, stderr } = spawnSync(
    "build/fuzz/tests/fuzz_parser",
    [...limits, `-artifact_prefix=build/fuzz/${parser}-`, corpus],
    {
      env: { ...process.env, PARSER: parser, CORPUS: corpus },
      encoding: "utf8",
      maxBuffer: 1e9,
    },
  );
  // The cause comes before the stack, which can be long.
  const ending = stderr.replace(/^(#\d+\s| +#(?:[2-9]\d|\d{3}) ).*\n/gm, "").slice(-12_000);
  console.log(`${parser}: ${status === 0 ? /^Done .*/m.exec(stderr)?.[0] : `FOUND A FAULT\n${ending}`}`);
  if (status !== 0) process.exitCode = 1;
}
