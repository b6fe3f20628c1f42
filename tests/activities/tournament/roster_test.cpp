#include <catch_amalgamated.hpp>

#include "activities/tournament/tournament_file.hpp"
#include "base/random.hpp"
#include "support/fixtures.hpp"
#include "support/text.hpp"
#include "support/tournaments.hpp"

using namespace lm;
using namespace lm::test;
using Catch::Matchers::ContainsSubstring;

namespace {

Result<Roster> rosterOf(const std::string& text, const RosterOptions& options = {}) {
  const char separator = rosterSeparator(text);
  return readRoster(cellsOf(text, separator), separator, options);
}

/// "Name/division|...", or the refusal.
std::string summary(const std::string& text, const RosterOptions& options = {}) {
  const Result<Roster> roster = rosterOf(text, options);
  if (!roster) return roster.problem().cause.english();
  std::vector<std::string> each;
  for (const RosterLine& line : roster->lines)
    each.push_back(line.division.empty() ? line.name : join({line.name, line.division}, "/"));
  return join(each, "|");
}

/// With a check line that fits, so that only the contents can be at fault.
std::string resealed(std::string text) {
  text.erase(text.rfind("check="));
  return text + checkLine(text);
}

}  // namespace

TEST_CASE("the same roster is read from every way of writing it", "[tournament]") {
  const std::string text = GENERATE(
      as<std::string>(), "Red Oak,7\nBlue Elm,9\nGold Ash,12", "Red Oak\t7\r\nBlue Elm\t9\r\n\r\nGold Ash\t12\r\n",
      "\uFEFFName;Grade\nRed Oak;7\n;\nBlue Elm;9\nGold Ash;12", "Oak, Red\t7th\nElm, Blue\t9th\nAsh, Gold\t12th",
      "Oak, Red;7\nElm, Blue;9\nAsh, Gold;12", "Oak, Red, 7\nElm, Blue, 9\nAsh, Gold, 12",
      "Name, Grade\nOak, Red, 7\nElm, Blue, 9\nGold Ash, 12", "Red\tOak\t7\nBlue\tElm\t9\nGold\tAsh\t12",
      "Math Club\n\nLast name\tFirst name\tGrade level\nOak\tRed\t7\nElm\tBlue\t9\nAsh\tGold\t12\nTotal\t3",
      "Timestamp,Email,Student’s full name,Parent name,What grade are you in?\n1/2,a@b.example,Red Oak,P,Grade 7\n"
      "1/2,c@b.example,Blue Elm,P,ninth\n1/3,d@b.example,Gold Ash,P,12.0",
      "Name,Division\nRed Oak,6–8\nName,Division\nBlue Elm,Grades 9 to 10\nGold Ash,11 - 12",
      "Name,Division\nRed Oak,8-Jun\nBlue Elm,9/10/2026\nGold Ash,Nov-12", "1,Red Oak,7\n2,Blue Elm,9\n3,Gold Ash,12",
      "7\tRed Oak\n9\tBlue Elm\n12\tGold Ash", "1. Red Oak (7)\n2) Blue Elm - grade 9\n• Gold Ash 12th",
      "Red Oak 7\nBlue Elm 9\nGold Ash 12", "Grade 7\nRed Oak\n\nGrades 9-10:\nBlue Elm\n12th grade\nGold Ash",
      "Spring Field Day\nRed Oak,7\nBlue Elm,9\nGold Ash,12", "氏名,学年\nRed Oak,7\nBlue Elm,9\nGold Ash,12",
      "sep=;\n  Red\u00A0 Oak ; 7\nBlue Elm;9;;\nGold Ash;12",
      ",,\n,Name,Grade\n,Red Oak,7\n,Blue Elm,9\n,Gold Ash,12");
  CAPTURE(text);
  CHECK(summary(text) == "Red Oak/6-8|Blue Elm/9-10|Gold Ash/11-12");
}

TEST_CASE("a plain list needs no grades", "[tournament]") {
  CHECK(summary("Player 1\nPlayer 2\nPlayer 3") == "Player 1|Player 2|Player 3");
  CHECK(summary("Red, Blue, Gold") == "Red|Blue|Gold");
  CHECK(summary("Name\nOak, Red\nElm, Blue, Jr.") == "Red Oak|Blue Elm Jr.");
  CHECK(summary("Élève Ñ\n生徒一\nطالب\n=1+1") == "Élève Ñ|生徒一|طالب|=1+1");
  CHECK(summary("Red Oak\nBlue Elm,7\nGold Ash,8") == "Red Oak|Blue Elm/6-8|Gold Ash/6-8");
}

TEST_CASE("divisions can have any name, and the coach can overrule a guess", "[tournament]") {
  const std::string teams = "Red,Owls\nBlue,Owls\nGold,Bats\nPink,Bats";
  CHECK(summary(teams) == "Red/Owls|Blue/Owls|Gold/Bats|Pink/Bats");
  CHECK(summary(teams, {.second = SecondColumn::LastName}) == "Red Owls|Blue Owls|Gold Bats|Pink Bats");
  CHECK(summary("Owls:\nRed\nBlue\n\nBats:\nGold") == "Red/Owls|Blue/Owls|Gold/Bats");
  CHECK(summary("Red\tK\t7\nBlue\tM\tK") == "Red K/6-8|Blue M/K-5");
  CHECK(summary("Red\tK\nBlue\tM") == "Red K|Blue M");
  CHECK(summary("Red,7\nBlue,4", {.groupGrades = false}) == "Red/Grade 7|Blue/Grade 4");
  CHECK(summary("Name,Division\nRed,1\nBlue,A") == "Red/Division 1|Blue/Division A");
}

TEST_CASE("the first row below the headings is a player, whatever its grade", "[tournament]") {
  CHECK(summary("Name,Grade\nRed,n/a\nBlue,7\nGold,9") == "Red/n/a|Blue/6-8|Gold/9-10");
  CHECK(summary("Name,Grade\nRed\n\nBlue,7\nGold,9") == "Red|Blue/6-8|Gold/9-10");
}

TEST_CASE("what is left out or refused is named by its row", "[tournament]") {
  const Result<Roster> roster = rosterOf("Club list\nName,Grade\nRed,7\n\n,8");
  CHECK(joined(roster->notes, "|") ==
        "Row 1, “Club list”, looks like a title and is left out.|Row 5, “8”, has no name and is left out.");
  CHECK_THAT(summary("Red\n\n" + std::string(61, 'x')), ContainsSubstring("Row 3:") && ContainsSubstring("too long"));
  CHECK_THAT(summary("Name,Grade\n"), ContainsSubstring("No names"));
}

TEST_CASE("1,000 players fit, and more are refused whole", "[tournament]") {
  std::string text = "Name\n";
  for (int player = 0; player < 1000; ++player) text += "Same Child\n";
  Tournament tournament;
  REQUIRE(tournament.enter(rosterOf(text)->lines).empty());
  CHECK(tournament.entrants[0].name == "Same Child");
  CHECK(tournament.entrants[999].name == "Same Child (1000)");
  CHECK_THAT(tournament.enter({{"One More", ""}}).english(), ContainsSubstring("1,000 at most"));
  CHECK_THAT(summary(text + "One More"), ContainsSubstring("1,000 at most"));

  Tournament split;
  std::vector<RosterLine> lines;
  lines.reserve(21);
  for (int team = 0; team < 21; ++team) lines.push_back({"Red", "Team " + std::to_string(team)});
  CHECK_THAT(split.enter(lines).english(), ContainsSubstring("“Team 20”"));
  CHECK(split == Tournament());
}

TEST_CASE("a tournament saved by version 1 still opens", "[tournament]") {
  const std::string text = fixture("tournament-v1.lastmarble");
  const Result<Tournament> tournament = readTournament(text);
  REQUIRE(tournament);
  CHECK(tournament->title == "Spring Field Day");
  CHECK(tournament->timer == RoundTimer{12, 30'000, 0});
  CHECK(tournament->divisions[1] == Division{"Owls", {{"family", "one-pile,strip"}, {"surprises", "none,last-loses"}}});
  CHECK(tournament->entrants[2] == Entrant{"生徒 3", 0, false});
  CHECK(tournament->rounds[0][0].pairings == std::vector<Pairing>{{1, 0, 2, 1}, {2}});
  CHECK(tournament->rounds[0][1].rules.get("piles") == "17");
  CHECK(tournament->resultsMissing(1) == 1);
  CHECK(writeTournament(*tournament) == text);
  CHECK(*readTournament("\uFEFF" + replaceAll(text, "\n", "\r\n") + "\r\n") == *tournament);
}

TEST_CASE("any names and any size survive saving", "[tournament]") {
  Tournament tournament = tournamentOf(990);
  tournament.draft = "\ta=1&b\n%20+\t\"x\"";
  tournament.enter({{"A & B = 100%20+", "x=y&z"}, {"check=1", "x=y&z"}, {"&amp;", "x=y&z"}});
  for (int round = 0; round < 3; ++round) addRound(tournament);
  tournament.record(1, 7, 0);
  const Result<Tournament> read = readTournament(writeTournament(tournament));
  REQUIRE(read);
  CHECK(*read == tournament);
}

TEST_CASE("a damaged tournament is refused", "[tournament]") {
  const std::string text = fixture("tournament-v1.lastmarble");
  for (size_t at = 0; at + 1 < text.size(); ++at) {
    std::string changed = text;
    changed[at] ^= 1;
    CAPTURE(at);
    REQUIRE_FALSE(readTournament(changed));
    REQUIRE_FALSE(readTournament(text.substr(0, at)));
  }
  CHECK_THAT(readTournament(replaceAll(text, "v=1", "v=2")).problem().cause.english(), ContainsSubstring("newer"));
  CHECK_THAT(readTournament("Name,Grade").problem().cause.english(), ContainsSubstring("not a tournament"));

  REQUIRE(readTournament(resealed(text)));
  const std::pair<const char*, const char*> faults[] = {
      {"1:2:1:3", "1:2:9:3"}, {"1:2:1:3", "1:2:2:3"}, {"1:2:1:3", "1:2:1:4"},       {"1:2:1:3", "2:2:1:3"},
      {"in=2", "in=3"},       {"round=1", "round=3"}, {"piles%3D17", "piles%3D-1"}, {"one-pile", "no-pile"}};
  for (const auto& [from, to] : faults) {
    CAPTURE(to);
    CHECK_FALSE(readTournament(resealed(replaceAll(text, from, to))));
  }
}

TEST_CASE("the timer counts by the clock, and can pause and be extended", "[tournament]") {
  RoundTimer timer{.minutes = 2};
  timer.toggle(1000);
  CHECK(timer.nextTick(1250) == 2000);
  timer.toggle(31'000);
  CHECK(timer.leftMs(500'000) == 90'000);
  timer.toggle(500'000);
  CHECK(timer.leftMs(900'000) == 0);
  CHECK_FALSE(timer.nextTick(900'000));
  timer.addMinutes(1, 900'000);
  CHECK(timer.leftMs(901'000) == 59'000);
}
