#include "cli/command_line.hpp"

#include <catch_amalgamated.hpp>
#include <sstream>

#include "rules/presets.hpp"
#include "solve/research/sweep_plan.hpp"
#include "text/text.hpp"

namespace lm::test {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

struct Run {
  int exit = 0;
  std::string out;
  std::string errors;
};

Run lastmarble(const std::string& words) {
  std::ostringstream out;
  std::ostringstream errors;
  const int exit = cli::run(words.empty() ? std::vector<std::string>() : split(words, ' '), out, errors);
  return {exit, out.str(), errors.str()};
}

std::string printed(const std::string& words) {
  const Run run = lastmarble(words);
  CAPTURE(words, run.errors);
  REQUIRE(run.exit == 0);
  REQUIRE(run.errors.empty());
  return run.out;
}

std::string json(const std::string& words) { return std::string(trim(printed(words + " --json"))); }

void checkRefused(const std::string& words, int exit, const std::string& start) {
  CAPTURE(words);
  const Run run = lastmarble(words);
  CHECK(run.exit == exit);
  CHECK(run.out.empty());
  CHECK_THAT(run.errors, StartsWith("lastmarble: " + start));
  CHECK(std::ranges::count(run.errors, '\n') == 1);
}

}  // namespace

TEST_CASE("solve gives the winner, the winning moves and the length") {
  CHECK(json("solve game=marble-challenge") == R"({"winner":"second","winning_moves":[],"length":23})");
  CHECK(json("solve game=marble-challenge moves=a1") == R"({"winner":"first","winning_moves":["a4"],"length":22})");
  CHECK(json("solve game=nim") == R"({"winner":"first","winning_moves":["a1","b1","c1"],"length":15})");
  CHECK(json("solve board=2x2 steps=1:0,1:1") == R"({"winner":"first","winning_moves":["a1:0","a1:1"],"length":1})");
  CHECK(json("solve piles=5 special=0 uses=1,0") == R"({"winner":"first","winning_moves":["pass"],"length":3})");
  CHECK(json("solve piles=10^18 take=1,2") == R"({"winner":"first","winning_moves":["a1"],"length":null})");
  CHECK(json("solve piles=5 special=0 consecutive=no moves=pass") ==
        R"({"winner":"second","winning_moves":[],"length":2})");
  CHECK(printed("solve game=nim") == "The first player wins.\nWinning moves: a1 b1 c1\nLength: 15\n");
}

TEST_CASE("solve counts the safe seats from the mover") {
  CHECK(json("solve piles=6 players=3 last=loses") == R"({"safe":[1,2]})");
  CHECK(json("solve piles=7 players=3 last=loses moves=a1") == R"({"safe":[1,2]})");
  CHECK(json("solve piles=8 players=3 last=loses") == R"({"safe":[]})");
  CHECK_THAT(printed("solve piles=1 players=3 last=loses"), StartsWith("Safe: players 2 and 3.\n"));
}

TEST_CASE("table and pattern give the known answers") {
  CHECK(json("table piles=5") == R"({"rows":["WLLLLW"]})");
  CHECK(json("table board=3x2 steps=1:0,0:1,1:1 avoid=2:1") == R"({"rows":["LL#","WLW"]})");
  CHECK_THAT(printed("table piles=12"), StartsWith(" 0  WLLLLWLLLL WLL\nW is a position that you want to move to"));
  CHECK(json("pattern take=5-8 special=14") == R"({"preperiod":13,"period":13,"first_player_share":"8/13","shift":9})");
  CHECK_THAT(json("pattern take=3,5 special=1"), ContainsSubstring(R"("first_player_share":"1/2","shift":null)"));
  CHECK_THAT(printed("pattern take=5-8 special=14"), ContainsSubstring("Shift: +9, same as -4\n"));
}

TEST_CASE("Keys are read as people type them") {
  const std::string plain = json("table piles=9 take=1-4");
  for (const char* take : {"TAKE=1 - 4", "take=1–4", "take=4,3,2,1", "take=1, 2, 3, 4, 4", "take = 1-4"}) {
    CHECK(json(std::string("Table piles=9 ") + take) == plain);
  }
  for (const char* more :
       {"", "&seats=human,perfect&lang=es", "&view=lab&part=table&at=3&wrap=5&show=lengths&against=last%3Dloses"})
    CHECK(json(std::string("table index.html#piles=9&take=1-4") + more) == plain);
}

TEST_CASE("A Field Day answer names its draw") {
  CHECK(json("solve game=field-day seed=1") ==
        R"({"winner":"second","winning_moves":[],"length":8,"drawn":"piles=21 avoid=20 seed=1"})");
  CHECK_THAT(printed("solve game=field-day family=one-pile"), StartsWith("Drawn: piles="));
}

TEST_CASE("Bad input exits with 2 and one line that names the key") {
  checkRefused("", 2, "command: ");
  checkRefused("win game=nim", 2, "command: ");
  checkRefused("solve game=nim --fast", 2, "There is no option");
  checkRefused("solve game=nim --summary", 2, "--summary: ");
  checkRefused("sweep --threads", 2, "--threads: ");
  checkRefused("solve", 2, "piles: ");
  checkRefused("solve piles=3 colour=red", 2, "colour: ");
  checkRefused("solve piles=3 piles=4", 2, "piles: ");
  checkRefused("solve piles=3 seed=x", 2, "seed: ");
  checkRefused("solve piles=3 seats=human", 2, "seats: ");
  checkRefused("solve piles=3 moves=a4", 2, "moves: ");
  checkRefused("table piles=3 moves=a1", 2, "moves: ");
  checkRefused("table piles=10^18", 2, "piles: ");
  checkRefused("table game=nim", 2, "piles: ");
  checkRefused("pattern players=3", 2, "players: ");
  checkRefused("pattern game=coins-on-a-strip", 2, "counters: ");
  checkRefused("pattern take=any", 2, "take: ");
  checkRefused("sweep family=circles", 2, "family: ");
}

TEST_CASE("A game that is too big exits with 3") {
  checkRefused("solve piles=1000000,1000000 special=9 --json", 3, "This game is too big");
  checkRefused("pattern avoid=10^17", 3, "avoid: ");
}

TEST_CASE("Output that cannot be written exits with 1") {
  std::ostream broken(nullptr);
  std::ostringstream errors;
  CHECK(cli::run({"sweep", "most=100"}, broken, errors) == 1);
}

TEST_CASE("sweep writes CSV, JSON lines or a summary") {
  const std::string sweep = "sweep family=one take=3,5 each-special=0,1";
  CHECK(split(printed(sweep), '\n')[1] == R"("take=3,5 special=0",unchanged,0,8,5,8,5,8,0,,0,1,yes,,wins)");
  CHECK(split(json(sweep), '\n')[0] ==
        R"({"rules":"take=3,5 special=0","change":"unchanged","preperiod":0,"period":8,"first_player_share":"5/8",)"
        R"("base_share":"5/8","shift":0,"shift_up":null})");
  CHECK_THAT(printed(sweep + " --summary"), ContainsSubstring("take=3,5 special=1 (5/8 to 1/2)"));
  CHECK_THAT(json(sweep + " --summary"), ContainsSubstring(R"("lower":{"games":1,"smallest":[{"rules":"take=3,5 sp)"));
}

TEST_CASE("The number of threads does not change a sweep") {
  const std::string alone = printed("sweep most=6 --threads=1");
  CHECK(std::ranges::count(alone, '\n') == 1 + 15 * 34);
  CHECK(printed("sweep most=6 --threads 5") == alone);
}

TEST_CASE("The help names every preset, sweep key and question") {
  const std::string help = printed("--help");
  for (const Preset& preset : presets()) CHECK_THAT(help, ContainsSubstring(std::string(preset.id)));
  for (const std::string_view key : kSweepKeys) CHECK_THAT(help, ContainsSubstring(std::string(key)));
  for (const SweepQuestion& question : sweepQuestions()) CHECK_THAT(help, ContainsSubstring(std::string(question.id)));
  CHECK(printed("solve --help") == help);
  CHECK_THAT(printed("--version"), Catch::Matchers::Matches(R"(lastmarble \d+\.\d+\.\d+\n)"));
}

TEST_CASE("prove prints a theorem for a person, or its regions for a program") {
  CHECK_THAT(printed("prove"), ContainsSubstring("4. m <= 2p, p < m\n   The pattern shifts by p - m.\n"
                                                 "   Smallest game: take=2-3 special=1\n"));
  CHECK_THAT(printed("prove uses=2 --json"),
             StartsWith(R"({"repeats_from":1,"regions":[{"when":[[[0,0,1],"="]],"losing":[0,1,0],"shift":[0,0,0]},)"));
  CHECK_THAT(lastmarble("prove uses=6").errors, ContainsSubstring("uses: “6” is too big. The most is 5."));
  CHECK(lastmarble("prove take=1-4").exit == 2);
  CHECK_THAT(printed("prove uses=2 consecutive=no"),
             ContainsSubstring("1. p = 0, a pass\n   The pattern shifts by 2m.\n"));
}

TEST_CASE("prove uses=any names the cases that it leaves out, and has no certificate") {
  CHECK_THAT(printed("prove uses=Any"), ContainsSubstring("2. 0 < p, 2p < m\n   Left out") &&
                                            ContainsSubstring("Each use shifts the pattern by p - n.") &&
                                            ContainsSubstring("No mathematician has refereed"));
  CHECK_THAT(printed("prove uses=any last=loses"), ContainsSubstring("2. 0 < p, p < m\n   Left out"));
  CHECK_THAT(printed("prove uses=any consecutive=no"), !ContainsSubstring("Left out"));
  CHECK_THAT(json("prove uses=any consecutive=no"), ContainsSubstring(R"("losing":[0,1,0],"shift_per_use":[1,0,0])"));
  checkRefused("prove uses=any --certificate", 2, "--certificate: ");
  checkRefused("prove uses=any last=never", 2, "last: ");
  checkRefused("solve game=nim --certificate", 2, "--certificate: ");
}

TEST_CASE("pattern proves a board by a fan, or says that it is only observed") {
  CHECK(json("pattern steps=1:1") ==
        R"({"first_player_share":"1/2","proved":true,"fan":[{"ray":[1,0],"period":1,"threshold":1},)"
        R"({"ray":[1,1],"period":2,"threshold":2},{"ray":[0,1],"period":1,"threshold":1}]})");
  CHECK_THAT(printed("pattern game=counter-on-a-board special=2:2"), StartsWith("First player's share: 3/4\n"));
  CHECK(json("pattern slides=1:0,0:1") ==
        R"({"first_player_share":"39/40","proved":false,"fan":null,"observed":{"from":[40,40],"to":[79,79]}})");
  CHECK_THAT(printed("pattern game=queen"), ContainsSubstring("only observed") && ContainsSubstring("slides"));
  checkRefused("pattern game=queen --certificate", 3, "There is no certificate.");
  checkRefused("pattern board=10^9x10^9 steps=2:-1", 3, "No pattern is proved");
  CHECK(json("solve board=10^18x10^18 steps=1:0,0:1,1:1") ==
        R"({"winner":"first","winning_moves":["a1:1"],"length":null})");
  const std::string sweep = printed("sweep family=one board=30x30 steps=1:1 special=2:0");
  CHECK_THAT(sweep, ContainsSubstring(",last,proved\n") && ContainsSubstring(",rearranged,,,1,2,1,2,") &&
                        ContainsSubstring(",wins,yes\n"));
  CHECK_THAT(printed("sweep family=one game=rook special=1:1 --summary"), ContainsSubstring("not proved: 1\n"));
}

TEST_CASE("A special move that is also regular does not bar a row's proof") {
  CHECK(json("pattern rows=1 take=1-2 special=2") == json("pattern octal=0.77"));
  CHECK_THAT(json("solve rows=1000 take=1-2 special=2"), StartsWith(R"({"winner":"first")"));
  checkRefused("pattern octal=0.73 special=2", 2, "special: ");
}

TEST_CASE("Long work shows its progress on a terminal, and then clears it") {
  const std::string words = GENERATE("pattern octal=0.16", "solve piles=500,500 take=1-9 last=loses",
                                     "sweep most=3 --summary", "sweep most=3");
  std::ostringstream out;
  std::ostringstream terminal;
  CHECK(cli::run(split(words, ' '), out, terminal, std::chrono::milliseconds(0)) == 0);
  CHECK(out.str() == printed(words));
  CHECK_THAT(terminal.str(), StartsWith("\r") && ContainsSubstring("%") && Catch::Matchers::EndsWith(" \r"));
  terminal.str("");
  cli::run(split(words, ' '), out, terminal, std::chrono::hours(1));
  CHECK(terminal.str().empty());
}

}  // namespace lm::test
