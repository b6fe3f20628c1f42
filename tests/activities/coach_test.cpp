// Codes, addresses, the check of a goal, and paper.

#include "activities/assignment/progress.hpp"
#include "activities/coach/goal_check.hpp"
#include "activities/coach/handouts.hpp"
#include "activities/codes/codes.hpp"
#include "activities/codes/digits.hpp"
#include "activities/paper/board_sheet.hpp"
#include "activities/paper/worksheet.hpp"
#include "activities/play/lineup.hpp"
#include "solve/field_day.hpp"
#include "support/fixtures.hpp"
#include "support/games.hpp"

using namespace lm;
using Catch::Matchers::ContainsSubstring;

namespace {

Keys keysOf(std::string_view words) { return *Keys::parse(words); }
Game linkedGame(std::string_view words) { return *readGame(keysOf(words)); }

Keys randomAssignment(Random& random) {
  const Terms terms{kLevels[random.below(4)],
                    static_cast<FirstMover>(random.below(4)),
                    random.between(0, kLargestGoal),
                    {random.flip(), random.flip(), random.flip(), random.flip(), random.flip()}};
  Keys link{{"view", "assignment"}, {"game", std::string(presets()[random.below(presets().size())].id)}};
  link.setAll(terms.keys());
  if (random.flip()) link.set("piles", std::to_string(random.below(10'000)));
  return link;
}

GoalCheck::Finding findingFor(std::string_view words) {
  Keys link = keysOf(words);
  const Terms terms = *takeTerms(link);
  const Game game = *readGame(link);
  GoalCheck check(game.rules, game.start());
  check.ask(terms);
  check.finish();
  return *check.finding();
}

std::string textsOf(const Figure& figure, std::string_view separator = " ") {
  std::vector<std::string> texts;
  for (const Figure::Item& item : figure.items) {
    if (item.kind == Figure::Item::Kind::Text) texts.push_back(item.text);
  }
  return join(texts, separator);
}

std::string marksOn(const Figure& figure) {
  std::string marks = textsOf(figure);
  std::erase_if(marks, [](char letter) { return letter != 'W' && letter != 'L'; });
  return marks;
}

std::unique_ptr<paper::Worksheet> solvedWorksheet(std::string_view words) {
  auto sheet = std::make_unique<paper::Worksheet>(linkedGame(words));
  sheet->finish();
  return sheet;
}

bool staysInside(const Figure& figure) {
  return figure.width <= paper::kPageWidth + 1 && std::ranges::all_of(figure.items, [&](const Figure::Item& item) {
           const auto holds = [&](Point point) {
             return point.x >= 0 && point.y >= 0 && point.x <= figure.width + 1 && point.y <= figure.height + 1;
           };
           return std::ranges::all_of(item.points, holds) && item.rect.x >= 0 && item.rect.y >= 0 &&
                  item.rect.x + item.rect.width <= figure.width + 1 &&
                  item.rect.y + item.rect.height <= figure.height + 1;
         });
}

}  // namespace

TEST_CASE("the codes of version 1 keep their meaning", "[codes]") {
  for (const std::string& line : split(trim(test::fixture("codes-v1.txt")), '\n')) {
    const std::vector<std::string> pair = split(line, ' ');
    CAPTURE(line);
    REQUIRE(readCode(pair[0]));
    CHECK(readCode(pair[0])->link() == pair[1]);
    CHECK(codeFor(keysOf(pair[1])) == pair[0]);
    CHECK(pair[0].size() <= kLongestCode);
  }
}

TEST_CASE("every preset assignment has a code, and one slip in it is always caught", "[codes]") {
  Random random(4);
  for (int round = 0; round < 60; ++round) {
    const Keys link = randomAssignment(random);
    CAPTURE(link.link());
    const std::optional<std::string> code = codeFor(link);
    REQUIRE(code);
    CHECK(code->size() <= kLongestCode);
    CHECK(readCode(*code)->link() == link.link());

    const std::string plain = replaceAll(*code, "-", "");
    std::vector<std::string> slips;
    for (size_t at = 0; at < plain.size(); ++at) {
      for (const char wrong : std::string_view("23456789CDFHJKMNPRTVWXY")) slips.emplace_back(plain)[at] = wrong;
      std::string& swapped = slips.emplace_back(plain);
      std::swap(swapped[at], swapped[(at + 1) % plain.size()]);
    }
    CHECK(std::ranges::none_of(slips, [&](const std::string& slip) { return slip != plain && readCode(slip); }));
  }
}

TEST_CASE("a preset that is added later has a code, and changes no other", "[codes]") {
  const Preset later[] = {{"last-short", 15}, {"first-long", 16}, {"last-long", 511}, **findPreset("nim")};
  for (const char* id : {"last-short", "first-long", "last-long"}) {
    for (const char* pattern :
         {"view=assignment&game=ID&opponent=friend&first=choice&goal=10&allow=hints,lab&piles=9999",
          "view=assignment&game=ID", "game=ID", "view=projector&game=ID&seats=perfect,human&piles=9999"}) {
      const Keys link = keysOf(replaceAll(pattern, "ID", id));
      CAPTURE(link.link());
      const std::optional<std::string> code = codeFor(link, later);
      REQUIRE(code);
      CHECK(code->size() <= kLongestCode);
      REQUIRE(readCode(*code, later));
      CHECK(*readCode(*code, later) == link);
      CHECK_THAT(readCode(*code, {}).problem().cause.english(), ContainsSubstring("newer"));
    }
  }
  const Keys old = keysOf("view=assignment game=nim opponent=hard goal=2");
  CHECK(codeFor(old, later) == codeFor(old));
}

TEST_CASE("every preset has a code number of its own", "[codes]") {
  for (const Preset& preset : presets()) {
    const Keys link{{"game", std::string(preset.id)}};
    CAPTURE(preset.id);
    const Result<Keys> read = readCode(codeFor(link).value_or(""));
    REQUIRE(read);
    CHECK(*read == link);
  }
}

TEST_CASE("every pair's draw has a short code", "[codes]") {
  for (const std::string_view family : kDrawKindIds) {
    for (const std::string_view surprise : kSurpriseIds) {
      const Keys link = keysOf("view=pair game=field-day family=" + std::string(family) +
                               " surprises=" + std::string(surprise) + " seed=999999");
      const std::string code = codeFor(link).value_or("");
      REQUIRE(readCode(code));
      CHECK(*readCode(code) == link);
      CHECK(code.size() <= 9);
    }
  }
}

TEST_CASE("a code is read as children type it, or the message says what is wrong", "[codes]") {
  const Keys link = keysOf("view=pair game=field-day family=strip surprises=share-or-jump seed=123456");
  const std::string code = *codeFor(link);
  for (const std::string& typed : {lowerCase(code), " " + replaceAll(code, "-", " ") + "\n", replaceAll(code, "-", "–"),
                                   replaceAll(replaceAll(replaceAll(code, "5", "s"), "2", "Z"), "8", "B")}) {
    CAPTURE(typed);
    REQUIRE(readCode(typed));
    CHECK(*readCode(typed) == link);
  }
  CHECK_THAT(readCode(" ").problem().cause.english(), ContainsSubstring("Type the code"));
  CHECK_THAT(readCode("K6é3").problem().cause.english(), ContainsSubstring("“é”"));
  CHECK_THAT(readCode("K6").problem().cause.english(), ContainsSubstring("too short"));
  CHECK_THAT(readCode(std::string(100'000, 'K')).problem().cause.english(), ContainsSubstring("too long"));
}

TEST_CASE("a link that a code cannot hold has none", "[codes]") {
  for (const char* words :
       {"", "view=assignment piles=21 take=1-3", "view=assignment game=nim piles=3,500",
        "view=assignment game=nim last=loses", "game=nim moves=a1", "view=pair game=field-day seed=1000000"}) {
    CAPTURE(words);
    CHECK_FALSE(codeFor(keysOf(words)));
  }
}

TEST_CASE("a hosted address is tidied, and one that students cannot reach is refused", "[coach]") {
  CHECK(*readHostedAddress(" Club.Example ") == "https://club.example/");
  CHECK(*readHostedAddress("HTTP://10.0.0.5:8056/Math club/#view=coach") == "http://10.0.0.5:8056/Math%20club/");
  for (const char* typed : {"http://localhost:8056/", "127.0.0.1", "http://[::1]:80/"})
    CHECK_THAT(readHostedAddress(typed).problem().cause.english(), ContainsSubstring("only on this computer"));
  for (const char* typed : {"file:///home/a/last-marble.html", "C:\\games\\index.html"})
    CHECK_THAT(readHostedAddress(typed).problem().cause.english(), ContainsSubstring("is a file"));
  for (const char* typed : {"marbles", "our school.org", "ftp://a.example", "a.example/\"><b>", "about:srcdoc"})
    CHECK_THAT(readHostedAddress(typed).problem().cause.english(), ContainsSubstring("not a web address"));
}

TEST_CASE("a title stays text in the snippet and the manifest", "[coach]") {
  CHECK_THAT(embedSnippet("https://a.example/#a=1&b=2", "<\"A\">"),
             ContainsSubstring(R"(src="https://a.example/#a=1&amp;b=2" title="&lt;&quot;A&quot;&gt;")"));
  CHECK_THAT(scormManifest({}, "A & <B>"), ContainsSubstring("<title>A &amp; &lt;B&gt;</title>"));
  CHECK(fileStem("Nim: Beat Hard twice.") == "last-marble-nim-beat-hard-twice");
}

TEST_CASE("a goal that cannot be met is a warning, with the start that mends it", "[coach]") {
  const GoalCheck::Finding lost = findingFor("game=marble-challenge opponent=perfect goal=1");
  CHECK(lost.warning);
  CHECK(lost.remedy == FirstMover::Computer);
  CHECK(findingFor("game=nim opponent=perfect first=computer goal=1").remedy == FirstMover::Student);
  // Hard sees to the end of a short game, and nobody can slip where there is no choice.
  CHECK(findingFor("piles=10 opponent=hard goal=1").warning);
  CHECK(findingFor("piles=6 take=1 opponent=easy goal=1").warning);
  CHECK(findingFor("piles=5 take=1 players=3 opponent=easy goal=1").warning);
  CHECK(findingFor("piles=2 take=3 opponent=friend").warning);

  for (const char* words :
       {"game=marble-challenge opponent=perfect first=computer goal=1", "game=marble-challenge opponent=hard goal=2",
        "game=marble-challenge opponent=perfect first=turns goal=3", "game=marble-challenge opponent=perfect",
        "game=nim opponent=perfect first=choice goal=1", "piles=1000000 opponent=hard goal=1"}) {
    CAPTURE(words);
    CHECK_FALSE(findingFor(words).warning);
  }
}

TEST_CASE("progress that would not fit an LMS keeps its score", "[assignment]") {
  const AssignmentProgress fits{"7", 2, 20'000, {{"moves", std::string(3000, 'a')}}};
  CHECK(readSave<AssignmentProgress>(writeSave(fits.shortened())).value == fits);
  const AssignmentProgress tooLong{"7", 2, 20'000, {{"moves", std::string(5000, 'a')}}};
  CHECK(readSave<AssignmentProgress>(writeSave(tooLong.shortened())).value == AssignmentProgress{"7", 2, 20'000});
  for (const char* text : {"", "v=2&best=1", "v=1&best=many", "{\"best\":1}"})
    CHECK(readSave<AssignmentProgress>(text).fault != Fault::None);
}

TEST_CASE("a printed board has each marble once, over as many pages as it needs", "[paper]") {
  for (const int total : {1, 21, 56, 225, 2000}) {
    std::vector<std::string> printed;
    for (const Figure& page : paper::boardPages(linkedGame("piles=" + std::to_string(total))))
      printed.push_back(textsOf(page));
    std::vector<std::string> expected;
    for (int marble = total; marble > 0; --marble) expected.push_back(std::to_string(marble));
    CHECK(join(printed, " ") == join(expected, " "));
    CHECK((printed.size() == 1) == (total < 225));
  }
  CHECK(textsOf(paper::boardPages(linkedGame("piles=3 count=up"))[0]) == "1 2 3");
  CHECK(textsOf(paper::boardPages(linkedGame("piles=1000000"))[0]) == "Player Start Left 1,000,000");
}

TEST_CASE("a worksheet is blank, and its key has the known answers", "[paper]") {
  CHECK(marksOn(solvedWorksheet("piles=10")->figure(false)).empty());
  CHECK(marksOn(solvedWorksheet("piles=10 last=loses")->figure(true)) == "LWLLLLWLLLL");
  CHECK(marksOn(solvedWorksheet("game=special-moves")->figure(true)) == "WWLLWLLLLLLLLWWLLWLLLLLLLLW");
  CHECK(marksOn(solvedWorksheet("game=counter-on-a-board board=3x3")->figure(true)) == "WLWLLLWLW");
  CHECK(marksOn(solvedWorksheet("piles=2,2 take=any")->figure(true)) == "WLLLWLLLW");
  CHECK_THAT(textsOf(solvedWorksheet("piles=1000 count=up")->figure(true)),
             Catch::Matchers::StartsWith("1,000 W 999 L"));
  CHECK_THAT(textsOf(solvedWorksheet("game=nim")->figure(true), "|"),
             ContainsSubstring("W|0, 1, 1|") && ContainsSubstring("L|1, 1, 1|"));
  CHECK_FALSE(solvedWorksheet("piles=9 players=3")->obstacle().empty());
}

TEST_CASE("the sheets of random games stay on their pages", "[paper]") {
  Random random(11);
  for (int round = 0; round < 150; ++round) {
    const std::string words = test::randomGameWords(random, 2);
    CAPTURE(words);
    CHECK(std::ranges::all_of(paper::boardPages(linkedGame(words)), staysInside));
    CHECK(staysInside(solvedWorksheet(words)->figure(true)));
  }
}

TEST_CASE("a code has room for any number of shapes, and the first fifteen are one digit as ever", "[codes]") {
  for (uint64_t shape = 0; shape < 100; ++shape) {
    lm::Digits number;
    number.push(1234, 10'000);
    lm::Digits asEver = number;
    number.pushIndex(shape, 16);
    asEver.push(shape, 16);
    if (shape < 15) CHECK(number.digits == asEver.digits);
    CHECK(number.popIndex(16) == shape);
    CHECK(number.pop(10'000) == 1234);
  }
}

TEST_CASE("only a language may follow a code's slash", "[codes]") {
  const std::string code = *codeFor({{"game", "nim"}});
  CHECK(readCode(code + " / Es ")->get("lang") == "es");
  for (const char* junk : {"/", "/4XPC", "/es/es", "/\xff\xff"}) {
    const Result<Keys> link = readCode(code + junk);
    REQUIRE_FALSE(link);
    CHECK(link.problem().cause.english().find("“/”") != std::string::npos);
  }
}
