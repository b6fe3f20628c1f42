#include "activities/lab/compare_lab.hpp"
#include "activities/lab/table_axes.hpp"
#include "rules/places.hpp"
#include "support/driver.hpp"
#include "support/games.hpp"
#include "support/soak.hpp"

namespace lm::test {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

struct LabDriver : Driver {
  explicit LabDriver(const std::string& words, const Viewport& viewport = {})
      : Driver("view=lab " + words, {}, viewport) {
    settle();
  }

  /// The marks of the cells that a screen reader finds, a line for each row.
  [[nodiscard]] std::vector<std::string> marks() const {
    std::vector<std::string> rows;
    for (const Node& node : frame().tree) {
      if (node.role == Role::RowHeader) rows.emplace_back();
      const size_t is = node.name.find(" is ");
      if (node.role == Role::GridCell && is != std::string::npos)
        rows.back() += node.name[is + 4] == 'f' ? '#' : node.name[is + 4];
    }
    return rows;
  }
  [[nodiscard]] std::string pile() const { return join(marks(), ""); }

  std::vector<std::string> savedLines() {
    click("Save table");
    REQUIRE(effects().back().kind == "download");
    std::vector<std::string> lines = split(replaceAll(effects().back().parts[2], "\r\n", "\n"), '\n');
    lines.pop_back();
    return lines;
  }

  void press(const std::string& key) {
    const auto grid = std::ranges::find(frame().tree, Role::Grid, &Node::role);
    send({EventKind::Key, grid->id, key});
    settle();
  }
};

/// By the definition alone.
bool isW(const Ruleset& rules, const Position& position, std::map<std::vector<int64_t>, bool>& known) {
  std::vector<int64_t> key = {position.usesLeft[position.mover], position.usesLeft[1 - position.mover],
                              position.afterSpecial};
  for (const Coords square : position.parts) key.insert(key.end(), {square.x, square.y});
  if (known.contains(key)) return known[key];
  const std::vector<Move> moves = legalMoves(rules, position);
  const auto wins = [&](const Move& move) { return isW(rules, play(rules, position, move), known); };
  return known[key] = moves.empty() ? rules.last == LastMove::Wins : std::ranges::none_of(moves, wins);
}

}  // namespace

TEST_CASE("The table is redrawn as the rules are typed", "[lab]") {
  LabDriver lab("piles=10");
  CHECK(lab.pile() == "WLLLLWLLLLW");
  CHECK(lab.says("Leave a multiple of 5."));
  lab.choose("Last move", "loses");
  CHECK(lab.pile() == "LWLLLLWLLLL");
  CHECK(lab.says("Leave 1 more than a multiple of 5."));

  lab.type("Take", "1-");
  CHECK_THAT(lab.words(Role::Alert), ContainsSubstring("needs a second number"));
  CHECK(lab.pile().empty());
  CHECK_FALSE(lab.enabled("Save table"));
  lab.type("Take", " 1 – 2 ");
  lab.type("Never land on", "4");
  CHECK(lab.pile() == "LWLL#WLLWLL");
  CHECK(lab.get("Take").value == " 1 – 2 ");

  lab.click("Board");
  CHECK(lab.marks().back() == "LWLWLWLWLWLW");
  lab.click("Piles");
  lab.reload();
  CHECK(lab.pile() == "LWLL#WLLWLL");
}

TEST_CASE("A link that the form cannot put right is refused by key", "[lab]") {
  const auto alert = [](const std::string& words) { return LabDriver(words).words(Role::Alert); };
  CHECK_THAT(alert("players=3"), ContainsSubstring("two players"));
  CHECK_THAT(alert("colour=red"), ContainsSubstring("colour"));
  CHECK_THAT(alert("piles=5 steps=1:0"), ContainsSubstring("rule for boards"));
  CHECK_THAT(alert("part=oven"), ContainsSubstring("investigate"));
  CHECK_THAT(alert("part=investigate colour=red"), ContainsSubstring("colour"));
  CHECK(alert("game=nim seats=human,easy seed=4").empty());

  LabDriver lab("piles=5 last=draws");
  CHECK_THAT(lab.words(Role::Alert), ContainsSubstring("wins or loses"));
  lab.choose("Last move", "wins");
  CHECK(lab.pile() == "WLLLLW");
}

TEST_CASE("A cell is explained by its moves, and can be played from", "[lab]") {
  LabDriver lab("take=5-8 special=3 piles=26");
  lab.click("10 is L");
  CHECK_THAT(lab.status(), StartsWith("10 is L. From 10 the next player can take 8 and leave 2, which is W."));
  lab.press("ArrowRight");
  CHECK(lab.status() ==
        "11 is W. The next player can move to 6, 5, 4 or 3, and each is L. "
        "The special move leads to 8, which is L once that use is spent. Best play lasts 2 moves.");
  lab.click("3 is L");
  CHECK_THAT(lab.status(), ContainsSubstring("take 3 and leave 0, which is W. That is a special move"));
  lab.click("0 is W");
  CHECK_THAT(lab.status(), ContainsSubstring("made the last move, and wins"));
  lab.click("12 is W");
  lab.click("Play from here");
  CHECK_THAT(lab.link(), StartsWith("piles=12&take=5-8&special=3"));
}

TEST_CASE("Every layer has its table", "[lab]") {
  LabDriver lab("take=5-8 special=2 piles=12 consecutive=no");
  CHECK(lab.pile() == "WWLLLLLLLLWWW");
  lab.click("More");
  lab.choose("Move before", "special");
  CHECK_THAT(lab.pile(), StartsWith("WWWWW"));
  lab.click("6 is L");
  const std::string link = lab.link();
  lab.click("Play from here");
  CHECK_THAT(lab.link(),
             ContainsSubstring("piles=8") && ContainsSubstring("uses=2,1") && ContainsSubstring("moves=a2"));

  lab.tell({"open", {link, ""}});
  lab.choose("Mover’s uses left", "0");
  lab.choose("Other’s uses left", "0");
  CHECK(lab.pile() == "WWWWWLLLLLLLL");
  lab.choose("Show", "Grundy values");
  CHECK(lab.says("10 is L, Grundy value 2"));
  lab.choose("Other’s uses left", "1");
  CHECK(lab.says("Grundy values apply only when"));
}

TEST_CASE("A pile shows lengths and totals, wraps, and pages to a million", "[lab]") {
  CHECK(LabDriver("game=marble-challenge show=lengths").says("56 is W, length 23"));
  CHECK(LabDriver("game=count-to-21").pile() == "WLLLLWLLLLWLLLLWLLLLWL");

  LabDriver lab("take=1,2 piles=200");
  CHECK(lab.marks()[0] == "WLLWLLWLLWLL");
  lab.click("More");
  lab.type("Row width", "7");
  CHECK(lab.marks()[1] == "LLWLLWL");
  CHECK_FALSE(lab.enabled("Earlier"));
  lab.click("Later");
  CHECK(lab.says("77 to 153"));
  lab.click("Earlier");
  CHECK(lab.says("0 to 76"));
  lab.type("Go to", "1,000,000");
  CHECK_THAT(lab.status(), StartsWith("1,000,000 is L. From 1,000,000 the next player can take 1 and leave 999,999"));
  CHECK_FALSE(lab.enabled("Later"));
  lab.type("Go to", "1000001");
  CHECK_THAT(lab.words(Role::Alert), ContainsSubstring("too big"));
}

TEST_CASE("A board shows what a variation changed, and its share at three sizes", "[lab]") {
  LabDriver lab("game=counter-on-a-board last=loses");
  CHECK(join(lab.marks(), " ") == "LLWLWLW WLLLLLL LLWLWLW WLLLLLL LLWLWLW WLLLLLL LWLWLWL");
  lab.choose("Last move", "wins");
  CHECK(lab.says("73.0% on 25x25, 75.0% on 50x50 and 75.0% on 100x100"));
  lab.choose("Highlight changes from", "The rules now");
  CHECK(lab.says("No mark here has changed."));
  lab.choose("Last move", "loses");
  CHECK(lab.says("Marks changed here: 13."));
  CHECK(lab.says("0:0 is L, changed"));
  const std::vector<std::string> lines = lab.savedLines();
  CHECK(lines.at(7) == "0,L,W,L,W,L,W,L");
  CHECK(lines.back() == "0,yes,yes,yes,yes,yes,yes,yes");
}

TEST_CASE("The largest board is mirrored a row at a time", "[lab]") {
  LabDriver lab("board=100x100 slides=1:0,0:1,1:1 at=2:1");
  CHECK(lab.frame().tree.size() < 300);
  CHECK(lab.says("Up 61: W at 99."));
  lab.press("ArrowUp");
  CHECK_THAT(lab.status(), StartsWith("2:2 is L."));
  lab.click("Play from here");
  CHECK_THAT(lab.link(), StartsWith("board=30x30&counters=2:2"));

  LabDriver far("board=40x40 steps=1:0");
  far.click("Play this game");
  CHECK_THAT(far.words(Role::Alert), ContainsSubstring("up to 30 squares"));
}

TEST_CASE("Several piles are tabled two at a time", "[lab]") {
  LabDriver lab("piles=3,2,1 take=any");
  CHECK(join(lab.marks(), " ") == "LLLW WLLL LWLL");
  lab.click("More");
  lab.choose("Up", "Pile C");
  CHECK(join(lab.marks(), " ") == "LLLW LLWL");
  lab.click("(1, 2, 0) is L");
  CHECK_THAT(lab.status(), ContainsSubstring("take 1 from pile B and leave (1, 1, 0)"));
  CHECK(LabDriver("piles=900,900,900 take=1-9 special=11").says("too big to solve"));
}

TEST_CASE("the reason for a cell of the Nogins' table is in view on a Chromebook", "[lab]") {
  LabDriver lab("part=compare&piles=26&take=5-8&vary=special&values=none,1-14");
  const auto cell = std::ranges::find(lab.frame().tree, Role::GridCell, &Node::role);
  lab.click(std::string(cell->name), Role::GridCell);
  CHECK(lab.rectOf(lab.get("Play from here")).bottom() <= 650);
}

TEST_CASE("Any cell of any game has the mark that the definition gives", "[lab]") {
  Random random(5);
  int compared = 0;
  const int games = rounds(24, 600);
  for (int round = 0; round < games; ++round) {
    const std::string words = randomGameWords(random);
    const std::string view =
        random.pick<std::string>({"&left=0,0", "&after=special", "&against=last%3Dloses", "&show=grundy"});
    INFO(words << view);
    const Ruleset tabled = game(words);
    const Coords last = TableAxes(tabled, startOf(tabled), 0, tabled.start.size() > 1 ? 1 : 0).last();
    const auto upTo = [&](int64_t most) { return random.between(0, static_cast<int>(most)); };
    const Coords at{upTo(last.x), upTo(last.y)};
    LabDriver lab(words + view + "&at=" + (isOneNumber(tabled) ? std::to_string(at.x) : writePair(at.x, at.y)));
    REQUIRE(lab.words(Role::Alert).empty());
    const std::string verdict = split(lab.status(), '.')[0];
    const bool marked = verdict.ends_with(" is W");
    if (!marked && !verdict.ends_with(" is L")) continue;
    lab.click("Play from here");
    Keys link = *Keys::parse(lab.link());
    if (link.has("view")) continue;
    const std::string moves = link.take("moves").value_or("");
    link.take("seed");
    const Ruleset rules = game(link.link());
    std::map<std::vector<int64_t>, bool> known;
    CHECK(isW(rules, after(rules, moves), known) == marked);
    ++compared;
  }
  CHECK(compared > games / 2);
}

TEST_CASE("Pattern gives what is proved, or how far it looked", "[lab]") {
  LabDriver lab("part=pattern take=5-8 special=14");
  for (const char* fact : {"Period: 13.", "share: 8/13.", "Shift: −4.", "same as +9", "The computed pattern agrees."}) {
    CHECK_THAT(lab.words(), ContainsSubstring(fact));
  }
  CHECK(lab.savedLines()[1] == "take=5-8 special=14,13,13,8 of 13,-4,WLLLLLLLLWWWW");
  lab.type("Special move", "");
  lab.type("Take", "2,8,25,33");
  CHECK(lab.says("Period: 675."));
  lab.type("Never land on", "10^15");
  CHECK_THAT(lab.status(), StartsWith("No period is proved"));
  CHECK_FALSE(lab.says("Period:"));
  lab.type("Take", "any");
  CHECK_THAT(lab.words(Role::Alert), ContainsSubstring("list of amounts"));
  CHECK(LabDriver("part=pattern game=rook").says("Share on 100x100: 99.0%."));
}

TEST_CASE("The Nogins' table is one click from any rules", "[lab]") {
  LabDriver lab("game=queen last=loses uses=3");
  lab.click("The Nogins' table");
  const std::string plain = "WWWWWLLLLLLLLWWWWWLLLLLLLLW";
  CHECK(lab.marks() == std::vector<std::string>{plain, "WLWWWLLLLLLLLWLWWWLLLLLLLLW", "WWLLWLLLLLLLLWWLLWLLLLLLLLW",
                                                "WWWLLLLLLLLWWWWWLLLLLLLLWWW", "WWWWLLLLLLLLWWWWWLLLLLLLLWW", plain,
                                                plain, plain, plain, "WWWWWLLLLLLLLLWWWWWLLLLLLLL",
                                                "WWWWWLLLLLLLLLLWWWWWLLLLLLL", "WWWWWLLLLLLLLLLLWWWWWLLLLLL",
                                                "WWWWWLLLLLLLLLLLLWWWWWLLLLL", "WWWWWLLLLLLLLLLLLLWWWWWLLLL",
                                                "WWWWWLLLLLLLLWLLLLLLLLWWWWW"});
  CHECK(lab.link() == noginsTableLink().link());
  CHECK_THAT(lab.status(), StartsWith("The Nogins’ theorem agrees with 15 of 15 rows."));
  lab.click("+9, same as −4");
  CHECK_THAT(lab.status(), ContainsSubstring("for p > m+n, 0 < r < m, says that the pattern shifts by +9"));
  CHECK_THAT(lab.savedLines()[4],
             StartsWith("special=3,W,W,W,L,") && ContainsSubstring(",13,8 of 13,-2,m/2 <= p < m,yes"));

  lab.click("Table: Special 14");
  CHECK(lab.says("14 is L, changed"));
}

TEST_CASE("Compare varies any one rule, against its first row", "[lab]") {
  LabDriver lab("part=compare take=1-4 piles=50 vary=last");
  CHECK_THAT(lab.marks()[1], StartsWith("LWLLLLW"));
  CHECK(lab.says("\n+1\n"));
  CHECK_FALSE(lab.says("Agrees"));
  lab.click("Later");
  CHECK(lab.marks()[0] == "WLLLLWLLLLW");
  lab.click("41 is W");
  CHECK_THAT(lab.status(), StartsWith("Last loses: 41 is W."));

  lab.choose("One row for each", "Uses each");
  CHECK(lab.get("Special move").value == "2");
  lab.type("Special move", "");
  lab.choose("One row for each", "Amounts to take");
  lab.type("Values", "1-3; 3,5; any");
  CHECK_THAT(lab.savedLines()[2], StartsWith("\"take=3,5\",") && ContainsSubstring(",8,5 of 8,new"));
  lab.type("Values", "1-3; 0");
  CHECK_THAT(lab.get("Values").description, ContainsSubstring("too small"));

  LabDriver board("part=compare game=counter-on-a-board vary=last", {.width = 390});
  CHECK(board.savedLines()[2] == "last=loses,15,34 of 49,13,3 of 4");
  board.click("Open: Last loses");
  CHECK(board.says("Marks changed here: 13."));
}

TEST_CASE("The values of the rows are read as people type them", "[lab]") {
  const auto rows = [](const char* key, const char* typed) {
    const Result<std::vector<std::string>> values = readRowValues(key, typed);
    return values ? join(*values, "|") : values.problem().cause.english();
  };
  CHECK(rows("special", "None, 1 – 3 and 9") == "none|1|2|3|9");
  CHECK(rows("uses", "0 to 2") == "0|1|2");
  CHECK(rows("take", "1-3, 1-4") == "1-3|1-4");
  CHECK(rows("special", "1,9;2-4;") == "1,9|2-4");
  CHECK(rows("special", "2:-1 1:1") == "2:-1|1:1");
  CHECK_THAT(rows("special", "1-41"), ContainsSubstring("more than 40 rows"));
  CHECK_THAT(rows("special", " "), ContainsSubstring("a value for each row"));
}

TEST_CASE("A sweep settles a question by an example, and never by finding none", "[lab]") {
  LabDriver lab("part=investigate question=lower-share most=4 each-special=1-6");
  CHECK_THAT(lab.status(), StartsWith("Finished. None in 84 games. That does not settle the question"));
  lab.type("Largest take", "5");
  CHECK_THAT(lab.status(),
             ContainsSubstring(
                 "Yes. The smallest example here: take 3 or 5; special move 1. The share falls from 5/8 to 1/2."));
  const std::vector<std::string> lines = lab.savedLines();
  CHECK(lines.size() == 151);
  CHECK(std::ranges::count_if(lines, [](const std::string& line) {
          return line.starts_with("\"take=3,5 special=1\",lower,") && line.ends_with(",1,2,5,8,,,3,5,,1,1,yes,,wins");
        }) == 1);

  const std::string link = lab.link();
  lab.click("Open take 3 or 5; special move 1");
  CHECK(lab.get("Take").value == "3,5");
  CHECK(lab.says("Marks changed here"));

  lab.tell({"open", {link, ""}});
  lab.click("More rules");
  lab.type("Never land on", "2");
  CHECK_THAT(lab.words(Role::Heading1), !ContainsSubstring("lower"));
  CHECK_THAT(lab.status(), ContainsSubstring("of 150 games changed."));
  lab.type("Largest take", "200");
  CHECK(lab.words(Role::Alert).find("games") != std::string::npos);
}

TEST_CASE("A sweep can be cancelled, and keeps what it found", "[lab]") {
  Driver lab("view=lab&part=investigate&family=ranges&most=8");
  CHECK(lab.status() == "Trying 1,288 games.");
  CHECK_FALSE(lab.says("Lower share"));
  lab.send({EventKind::Hover}, 1);
  CHECK(lab.says("Lower share"));
  lab.click("Cancel");
  CHECK_THAT(lab.status(), StartsWith("Cancelled."));
  CHECK_FALSE(lab.says("1,288 of 1,288"));
  CHECK(lab.enabled("Save table"));
  lab.click("Keep");
  CHECK(lab.says("Not every game has been tried."));
  lab.click("Close");
  lab.click("Continue");
  CHECK(lab.says("1,288 of 1,288 games tried"));
  CHECK(lab.says("Lower share: 0"));
}

TEST_CASE("Each open question and each family is a sweep, and a link", "[lab]") {
  Driver lab("view=lab&take=2-3");
  lab.click("Pattern");
  lab.send({EventKind::Activate, lab.get("Many games").id});
  for (const auto& [list, options] : {std::pair{"The Nogins' question", 5}, {"Games", 3}}) {
    for (int option = 1; option <= options; ++option) {
      lab.send({EventKind::Input, lab.get(list).id, std::to_string(option)});
      const std::string link = lab.link();
      const std::string heading = lab.words(Role::Heading1);
      INFO(link);
      CHECK(lab.words(Role::Alert).empty());
      if (std::string_view(list) != "Games") CHECK_THAT(link, ContainsSubstring("question="));
      lab.reload();
      CHECK(*Keys::parse(lab.link())->find("family") == *Keys::parse(link)->find("family"));
      CHECK(lab.words(Role::Heading1) == heading);
    }
  }
  CHECK(lab.get("Take").value == "2-3");
  lab.click("One game");
  CHECK(lab.get("Take").value == "2-3");
}

TEST_CASE("A pile's file has every size, and a picture says what it shows", "[lab]") {
  LabDriver lab("take=1-4 piles=5000 show=lengths avoid=4999");
  const std::vector<std::string> lines = lab.savedLines();
  CHECK(lab.effects().back().parts[0] == "table-take-1-4-avoid-4999.csv");
  REQUIRE(lines.size() == 5002);
  CHECK(lines[0] == "size,mark,length");
  CHECK(lines[5000] == "4999,#,");
  CHECK(lines[5001] == "5000,W,2000");

  lab.click("Save picture");
  CHECK(lab.effects().back().kind == "save-png");
  CHECK_THAT(join(lab.effects().back().parts, " "),
             ContainsSubstring("Take 1, 2, 3 or 4") && ContainsSubstring("winning"));
  lab.click("Share");
  CHECK(lab.get("Link").value == "https://club.example/marbles/#" + lab.link());
}

}  // namespace lm::test
