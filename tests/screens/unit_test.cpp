#include "activities/codes/codes.hpp"
#include "activities/week/this_week.hpp"
#include "support/tournament_desk.hpp"

using namespace lm;
using namespace lm::test;
using namespace lm::unit;
using Catch::Matchers::ContainsSubstring;

TEST_CASE("every link of the unit opens, and each week's code gives its work", "[unit]") {
  for (int number = 1; number <= kWeeks; ++number) {
    const Week& week = weekOf(number);
    const Keys work = placeOf(AssignmentPlace{.week = number}).link;
    std::vector<std::string> links{work.link(), "view=coach&" + std::string(week.work)};
    for (const Stretch& stretch : week.plan) {
      if (!stretch.link.empty()) links.emplace_back(stretch.link);
    }
    for (const std::string& link : links) {
      CAPTURE(link);
      CHECK_FALSE(Driver(link).says("does not work"));
    }
    const std::string code = codeFor(work).value_or("");
    REQUIRE(readCode(code));
    CHECK(std::ranges::is_permutation(readCode(code)->entries(), work.entries()));
    CHECK(Driver("view=unit&week=" + std::to_string(number)).says("Code " + code));
  }
  CHECK(Driver("view=unit&week=13").says("does not work"));
}

TEST_CASE("the unit hides its answers on the screen, and prints them with the worksheet and its key", "[unit]") {
  Driver app("view=coach");
  app.click("This week");
  app.choose("Week", "Week 4: Nim");
  app.reload();
  CHECK(app.says("Week 4: Nim"));
  CHECK_FALSE(app.says("take 1 from any pile"));
  CHECK_THAT(printed(app, "Print this week"),
             ContainsSubstring("take 1 from any pile") && ContainsSubstring("Easier: ") &&
                 ContainsSubstring("Lesson 8: Nim: answer key") &&
                 ContainsSubstring("https://club.example/marbles/#view=assignment&week=4") &&
                 !ContainsSubstring("Week 5"));
  app.click("More");
  CHECK_THAT(printed(app, "Print the worksheet"),
             ContainsSubstring("Lesson 8: Nim: answer key") && !ContainsSubstring("Week 4"));
  CHECK_THAT(printed(app, "Print all twelve"),
             ContainsSubstring("Week 1") && ContainsSubstring("Week 12: First research"));
  app.click("Show the answers here (the printed plan always has them)");
  CHECK(app.says("take 1 from any pile"));
  app.click("See who understood");
  CHECK(app.link().starts_with("view=class"));
}

TEST_CASE("the worksheet and the board of an assigned lesson are about that lesson", "[paper]") {
  Driver app("view=coach&lesson=8");
  app.click("Worksheet");
  app.reload();
  app.settle();
  CHECK_THAT(printed(app, "Print"),
             ContainsSubstring("Lesson 8: Nim: answer key") && !ContainsSubstring("Marble Challenge"));
  app.choose("A game or a lesson", "6. A counter on a board");
  CHECK_THAT(printed(app, "Print"), ContainsSubstring("Lesson 6: A counter on a board: answer key"));
  app.choose("A game or a lesson", "Any game");
  CHECK_THAT(printed(app, "Print"), ContainsSubstring("Nim: find the secret"));

  Driver puzzles("view=coach&puzzles=3&topic=nim");
  puzzles.click("Worksheet");
  CHECK_THAT(printed(puzzles, "Print"), ContainsSubstring("Lesson 8: Nim: answer key"));

  Driver board("view=coach&lesson=11");
  board.click("Game board");
  CHECK_THAT(printed(board, "Print"), ContainsSubstring("Coins on a Strip"));
}

TEST_CASE("This week prints the address that the coach typed, and remembers her week", "[unit]") {
  Driver app("view=unit");
  app.tell({"device", {"address", "file:///last-marble.html"}});
  app.choose("Where your class works", "Google Classroom: Link");
  app.type("Web address of Last Marble", "https://school.example/games/");
  app.choose("Week", "Week 4: Nim");
  CHECK_THAT(printed(app, "Print this week"),
             ContainsSubstring("https://school.example/games/#view=assignment&week=4"));
  Driver later("", app.storage());
  later.click("Coach");
  CHECK(later.status().starts_with("Week 4: Nim"));
  CHECK(later.find("Copy link") != nullptr);
  later.click("Make my own");
  CHECK(later.find("Copy link") != nullptr);
}

TEST_CASE("a position from any game becomes a puzzle, and a second one joins it", "[unit]") {
  Driver app("view=play&piles=12&seats=human,human");
  for (const char* name : {"Take 1", "More", "Set as a puzzle"}) app.click(name);
  CHECK_THAT(app.link(),
             ContainsSubstring("view=coach") && ContainsSubstring("piles=11") && ContainsSubstring("first=choice"));
  app.tell({"open", {"view=play&game=nim&seats=human,human", ""}});
  for (const char* name : {"More", "Set as a puzzle"}) app.click(name);
  CHECK_THAT(app.link(), ContainsSubstring("piles=11") && ContainsSubstring("2.game=nim"));
}

TEST_CASE("a position that is set as a puzzle takes no task's place, and is named by its start", "[unit]") {
  Driver app("view=coach");
  app.click("Add a task");
  app.click("A lesson");
  for (const char* pile : {"6", "7", "8", "9"}) app.tell({"open", {std::string("view=set-puzzle&piles=") + pile, ""}});
  CHECK_THAT(app.link(), ContainsSubstring("2.lesson=") && ContainsSubstring("6.piles=9"));
  const std::string full = app.link();
  app.tell({"open", {"view=set-puzzle&piles=11", ""}});
  CHECK(app.says("Your assignment has 6 tasks"));
  CHECK(Driver("view=coach", app.storage()).link() == full);

  Driver child(replaceAll(full, "view=coach", "view=assignment"));
  child.click("My work");
  CHECK(child.find("3. Marble Game (6 marbles left): Beat Steelie") != nullptr);
}
