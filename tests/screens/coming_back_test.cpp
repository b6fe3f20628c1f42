// A child goes straight to her game, finds what she began, and has a reason to come back.
#include "activities/ladder/stars.hpp"
#include "activities/learn/puzzle_levels.hpp"
#include "activities/record/brief_record.hpp"
#include "support/pupil.hpp"
#include "support/puzzles.hpp"

namespace lm::test {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::EndsWith;

constexpr Viewport kUprightPhone{390, 740};

void tapInSight(Driver& app, std::string_view name) {
  REQUIRE(app.rectOf(app.get(name)).bottom() <= kUprightPhone.height);
  app.click(name);
}

learn::Progress learntOn(const Driver& app) { return readSave<learn::Progress>(app.storage().at("learn")).value; }

TEST_CASE("one tap on Home starts a game against her present rival, and one more asks who plays") {
  Driver app("", {}, kUprightPhone);
  CHECK(app.find("Enter a code") != nullptr);
  tapInSight(app, "Play the computer");
  CHECK(app.status() == "56 marbles left. Your turn.");
  tapInSight(app, "Players");
  CHECK(app.says("Peewee\nSwirl\nAggie\nCat’s Eye\nSteelie\n"));
  CHECK_FALSE(app.says("Easy"));
  app.click("Español");
  CHECK(app.says("¿Quiénes juegan?"));

  for (const char* game : {"Chomp", "Daisy", "Nim", "Counter on a Board", "Count to 21", "Field Day"}) {
    Driver home("", {{"ladder", "v=1&stars.chomp=1"}});
    home.click(game);
    CHECK_THAT(home.status(), EndsWith("Your turn."));
    CHECK(home.words(Role::ListItem).find(game == std::string("Chomp") ? "Swirl" : "Peewee") != std::string::npos);
  }
}

TEST_CASE("one tap on Home is back in her assignment, until a week after it is done") {
  const Storage shared{{"players", fixture("players-v1.txt")}};
  Driver work("view=assignment&piles=3&opponent=easy&goal=2", shared);
  work.click("Ben");
  work.click("Take 3");
  Driver later("", work.storage(), kUprightPhone);
  CHECK(later.says("Your assignment: 1 of 2 done"));
  tapInSight(later, "Continue your assignment");
  if (later.find("Play again") != nullptr) later.click("Play again");
  later.click("Take 3");
  Driver done("", later.storage());
  constexpr double kDayMs = 24 * 3'600'000.0;
  done.send({EventKind::Hover}, 7 * kDayMs);
  CHECK(done.says("Your assignment: 2 of 2 done"));
  done.send({EventKind::Hover}, kDayMs);
  CHECK(done.find("Continue your assignment") == nullptr);
}

TEST_CASE("an older game does not hide a ladder game from Home") {
  Driver app("game=count-to-21&seats=human,easy");
  app.click("Add 2");
  app.tell({"open", {"view=ladder&game=marble-challenge&rung=1", ""}});
  app.click("Take 1");
  Driver later("", app.storage());
  CHECK(later.find("Continue your last game") != nullptr);
  CHECK(later.find("Continue on the ladder") != nullptr);
}

TEST_CASE("a ladder game is continued from Home, and once lost has Review and leaves a puzzle") {
  Driver app("view=ladder&game=pile-of-24&rung=4", {{"ladder", "v=1&stars.pile-of-24=3"}});
  app.click("Take 1");
  Driver later("", app.storage());
  later.click("Continue on the ladder");
  while (later.find("Take 1") != nullptr) later.click("Take 1");
  REQUIRE_THAT(later.status(), EndsWith("Cat’s Eye wins."));
  CHECK_FALSE(learntOn(later).slips.empty());
  later.click("Review");
  CHECK_THAT(later.status(), ContainsSubstring("The win slipped here."));
  CHECK(later.find("Show the secret") == nullptr);
}

TEST_CASE("a slip in a lost game becomes a puzzle with no Review") {
  Driver app(GENERATE("piles=6&seats=human,perfect", "view=assignment&piles=6&opponent=perfect&goal=1"));
  app.click("Take 2");
  CHECK(learntOn(app).slips == std::vector<std::string>{"piles=6"});
}

TEST_CASE("two devices play a whole game by links") {
  const auto opened = [](Driver& from) {
    if (from.find("Link") == nullptr) from.click("Send it to your friend");
    const std::string address = from.get("Link").value;
    CHECK(from.find("QR code of the link", Role::Image) != nullptr);
    return address.substr(address.find('#') + 1);
  };
  Driver ana("piles=6&seats=human,human", {}, kUprightPhone, "name1=Ana");
  ana.click("More");
  ana.click("Challenge a friend");
  ana.click("My friend starts");
  CHECK(opened(ana) == "view=challenge&piles=6");
  Driver ben(opened(ana));
  ben.click("Take 4");
  ben.click("Close");
  ben.click("Take a move back");
  ben.click("Take 2");
  ben.reload();
  CHECK(ben.find("Take 1") == nullptr);
  CHECK(Driver("", ben.storage()).find("Continue your last game") != nullptr);
  ana.tell({"scanned", {"https://club.example/marbles/#" + opened(ben), ""}});
  CHECK(ana.status() == "Your friend took 2. 4 marbles left. Your turn.");
  ana.click("Take 4");
  CHECK_THAT(ana.status(), EndsWith("You win!"));
  CHECK(opened(ana) == "view=challenge&piles=6&moves=a2,a4");
  ben.tell({"open", {opened(ana), ""}});
  CHECK_THAT(ben.status(), EndsWith("Your friend wins."));
  CHECK(learntOn(ben).slips == std::vector<std::string>{"piles=6"});
  CHECK(Driver("", ben.storage()).find("Continue your last game") == nullptr);
}

TEST_CASE("today's three puzzles are played to the end, and stay solved") {
  Driver app("view=puzzles&day=today");
  const int today = 20'833;
  for (int level = 0; level < learn::kDailyLevels; ++level) {
    Context context;
    const learn::Puzzle puzzle = learn::puzzleOfDay(today, level);
    const learn::Duel twin(context, {.aim = puzzle.aim}, gameOfPuzzle(puzzle), 1);
    Pupil pupil(app);
    pupil.state = [&] {
      return app.storage().empty() ? Keys() : learntOn(app).notebook.page(learn::dailyPage(today, level));
    };
    pupil.playGame(twin, true);
    app.reload();
    app.settle();
    CHECK(app.says("You beat a computer that never makes a mistake!"));
    CHECK(learntOn(app).puzzlesSolved == level + 1);
    app.click("Next puzzle");
  }
  CHECK(Driver("", app.storage()).find("Today’s puzzle: solved") != nullptr);
  for (int day = today; day < today + 40; ++day) {
    const Game game = gameOfPuzzle(learn::puzzleOfDay(day, 0));
    Solver solver(game.rules);
    solver.finish();
    CHECK(solver.outcome(game.start()).moverWins);
  }
}

TEST_CASE("her shelf has her stars, her secrets and her tables") {
  Driver marks("view=mark&piles=12", {{"learn", fixture("learn-v2.txt")}, {"ladder", "v=1&stars.chomp=2"}});
  marks.click("Good: W");
  Driver shelf("view=record", marks.storage());
  CHECK(shelf.get("Chomp").description == "Stars: 2 of 5.");
  CHECK_THAT(shelf.get("1. Work backwards").description, ContainsSubstring("multiple of 5"));
  CHECK(shelf.find("2. The last marble loses") == nullptr);
  shelf.click("Marble Game: 1 mark");
  CHECK(shelf.says("Is 1 good to leave?"));
}

TEST_CASE("a year's stars, lessons and tallies fit in three codes") {
  ladder::Stars stars;
  for (const Preset& preset : allPresets()) stars.award(preset, 4);
  learn::Progress year;
  for (int week = 0; week < 40; ++week) {
    year.tallies[std::to_string(900'000'000 + week)] = 12;
    year.puzzlesSolved += 12;
    year.notebook.setPage(learn::dailyPage(week, 0), {{"solved", "yes"}});
  }
  for (int lesson = 1; lesson <= learn::kLessons; ++lesson) {
    for (const learn::LessonStep& step : learn::lessonPlan(lesson).steps.first(4)) year.steps[lesson - 1].add(step.id);
    if (lesson <= 9) year.finished.add(lesson);
  }
  Driver home("view=record", {{"learn", writeSave(year)}, {"ladder", writeSave(stars)}});
  home.click("Show QR code");
  CHECK(home.says("Code 1 of 3"));
  CHECK(home.says("Only the file also carries"));

  const record::PlayerRecord own{{}, {{"learn", writeSave(year)}, {"ladder", writeSave(stars)}}};
  Driver school("view=record");
  for (const std::string& code : record::cutIntoCodes(writeSealed(record::BriefRecord::of(own))))
    school.tell({"scanned", {code, ""}});
  school.click("Add it to Guest");
  CHECK(school.says("92 stars. 9 lessons finished. 480 puzzles solved."));
  CHECK(learntOn(school).steps[13] == year.steps[13]);
  school.tell({"file", {"code.txt", fixture("brief-record-v1.txt")}});
  CHECK(school.says("Cleo\n7 stars. 2 lessons finished. 14 puzzles solved."));
}

TEST_CASE("Read aloud says a question and its answers") {
  Driver app("view=learn&lesson=2&step=4");
  app.tell({"device", {"voices", "en"}});
  app.click("Help");
  app.click("Read aloud");
  CHECK_THAT(app.effects().back().parts[0], EndsWith("first or second? Your choices: Go first; Go second."));
}

TEST_CASE("Spanish gives the computer its article, and reads its own lists") {
  Driver app("view=learn&lesson=1&lang=es");
  app.click("Tomar 4");
  CHECK_THAT(app.status(), ContainsSubstring("La computadora tomó 3.") && EndsWith("Gana la computadora."));
  CHECK(Driver("piles=9&take=1 a 2, 7 u 8 o 5&seats=human,human").link() ==
        Driver("piles=9&take=1,2,5,7,8&seats=human,human").link());
}

TEST_CASE("a language is found by its country, and one that we lack is offered the plain page") {
  Driver app;
  app.tell({"languages", {"en", "en", "English", "es-mx", "Español"}});
  app.doubleTheText();
  app.tell({"open", {"lang=ES_ar", ""}});
  CHECK(app.link() == "lang=es-mx");

  for (const char* answer : {"Use the plain page", "No, thanks"}) {
    Driver french;
    french.tell({"device", {"lackingLanguage", "français"}});
    CHECK(french.says("français? Your browser can translate"));
    french.click(answer);
    CHECK_FALSE(french.says("français"));
    CHECK(french.storage().contains("settings") == (answer[0] == 'U'));
  }
}

}  // namespace
}  // namespace lm::test
