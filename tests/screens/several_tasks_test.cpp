// Assignments of several tasks, and puzzles by topic.

#include "activities/assignment/progress.hpp"
#include "activities/assignment/task_keys.hpp"
#include "activities/codes/codes.hpp"
#include "activities/learn/lesson.hpp"
#include "activities/learn/puzzle_levels.hpp"
#include "activities/learn/refutation.hpp"
#include "support/driver.hpp"
#include "support/puzzles.hpp"

using namespace lm;
using test::Driver;

namespace {

// Taking them all wins.
const std::string kTwoGames = "view=assignment&piles=3&opponent=perfect&goal=1&2.piles=4&2.opponent=perfect&2.goal=2";
const std::string kWeek =
    "view=assignment&lesson=2&2.game=marble-challenge&2.opponent=perfect&2.first=choice&2.goal=1&3.puzzles=6&"
    "3.topic=last-loses";

Message lastReport(const Driver& app) {
  return *std::find_if(app.effects().rbegin(), app.effects().rend(),
                       [](const Message& effect) { return effect.kind == "lms-report"; });
}

}  // namespace

TEST_CASE("several tasks are done in any order, under one save", "[assignment]") {
  Driver app(kTwoGames);
  app.click("My work");
  app.click("2. Marble Game: Beat Steelie twice");
  app.click("Take 4");
  app.reload();
  CHECK(app.says("Task 2 of 2 · 1 of 2 done"));
  CHECK(app.find("Next task") == nullptr);
  for (const char* name : {"Play again", "Take 4", "Next task"}) app.click(name);
  CHECK(app.says("Task 1 of 2 · 0 of 1 done"));
  app.click("Take 3");
  CHECK(app.says("Goal met!"));
  CHECK(std::ranges::count_if(app.storage(), [](const auto& save) { return save.first.starts_with("assignment"); }) ==
        1);
  CHECK(app.storage().contains("last-assignment"));
  CHECK(app.storage().size() == 2);
  CHECK(app.link() == kTwoGames);
}

TEST_CASE("the score covers all the tasks, and long games push no result out of the LMS's record", "[scorm]") {
  Driver app(kTwoGames + "&lms=scorm");
  app.tell({"lms-started", {""}});
  for (const char* name : {"Take 3", "Next task", "Take 4"}) app.click(name);
  CHECK(lastReport(app).part(0) == "66");

  const Keys game{{"piles", "1000000"}, {"opponent", "friend"}, {"goal", "2"}};
  std::string moves = "a1";
  while (moves.size() < 1900) moves += ",a1";
  const Keys state{{"games", "1"}, {"moves", moves}};
  const Keys link = joinTasks({game, game});
  Driver full("view=assignment&lms=scorm&" + link.link());
  full.tell({"lms-started",
             {writeSave(AssignmentProgress{assignmentId(link), 2, 0, joinTasks({state, state})}.shortened())}});
  const Keys kept = readSave<AssignmentProgress>(lastReport(full).part(1)).value.task;
  CHECK(kept.get("moves") == moves);
  CHECK(kept.get("2.games") == "1");
  CHECK_FALSE(kept.has("2.moves"));
}

TEST_CASE("a faulty list of tasks is refused with its cause", "[assignment]") {
  CHECK(Driver("view=assignment&lesson=1&2.game=nim").says("2.goal: Each of several tasks needs a goal."));
  CHECK(Driver("view=assignment&lesson=1&3.lesson=2").says("Task 2 is missing"));
  CHECK(Driver("view=assignment&lesson=1&7.lesson=2").says("the others are 2 to 6"));
  CHECK(Driver("view=coach&lesson=1&2.puzzles=3&2.topic=chess").says("2.topic: "));
}

TEST_CASE("Coach puts tasks together, and their code opens them all", "[coach]") {
  Driver app("view=coach&class=no-lms");
  app.choose("Opponent", "Perfect");
  app.choose("Who starts", "Student picks");
  app.choose("Goal", "No goal, just play");
  for (const char* name : {"Hints", "Undo", "Add a task", "A lesson", "Move it up", "Add a task", "Remove task 3",
                           "Add a task", "Puzzles"})
    app.click(name);
  app.reload();
  app.choose("Topic", "The last marble loses");
  const std::string code = std::ranges::find(app.frame().tree, app.get("Code", Role::Group).id, &Node::parent)->name;
  CHECK(readCode(code)->link() == kWeek);
  app.click("Preview as a student");
  CHECK(app.link() == kWeek);
}

TEST_CASE("a code of several tasks catches any one wrong character", "[codes]") {
  for (const std::string& link : {kWeek, std::string("view=assignment&lesson=1&2.lesson=2"),
                                  std::string("view=assignment&lesson=1&2.game=21-flags&2.goal=1&2.piles=30")}) {
    const std::string code = *codeFor(*Keys::parse(link));
    CHECK(readCode(code)->link() == link);
    for (size_t at = 0; at < code.size(); ++at) {
      for (const char wrong : {'2', 'K', 'Y'}) {
        if (code[at] != '-' && code[at] != wrong) CHECK_FALSE(readCode(std::string(code).replace(at, 1, 1, wrong)));
      }
    }
  }
}

TEST_CASE("codes of several tasks read as they always did", "[codes]") {
  for (const std::string& line : split(trim(test::fixture("codes-v1-tasks.txt")), '\n')) {
    const std::vector<std::string> pair = split(line, ' ');
    CHECK(codeFor(*Keys::parse(pair[1])).value() == pair[0]);
    const Result<Keys> link = readCode(pair[0]);
    CHECK((link ? link->link() : "") == pair[1]);
  }
}

TEST_CASE("every topic has a code, and puzzles with a right answer and a wrong one", "[puzzles]") {
  for (const Topic& topic : learn::puzzleTopics()) {
    const Keys link{{"view", "assignment"}, {"puzzles", "6"}, {"topic", std::string(topic.key)}};
    CHECK(*readCode(codeFor(link).value()) == link);
    for (int number = 1; number <= 10; ++number) {
      CAPTURE(topic.key, number);
      const learn::Puzzle puzzle = learn::assignedPuzzle(7, number, &topic);
      const Game game = test::gameOfPuzzle(puzzle);
      if (puzzle.aim == learn::Aim::FindSeat) continue;
      Solver solver(game.rules);
      solver.finish();
      const Position start = startOf(game.rules);
      CHECK(isSafe(solver, start, 0));
      CHECK(solver.safeMoves(start).size() < legalMoves(game.rules, start).size());
    }
  }
  CHECK(Driver("view=assignment&puzzles=3&topic=last-loses").says("last marble loses"));
}

TEST_CASE("an assigned puzzle never has the start of the one before it", "[puzzles]") {
  const auto gameOf = [](uint64_t seed, int number) {
    return test::gameOfPuzzle(learn::assignedPuzzle(seed, number, &learn::puzzleTopics()[1])).rules;
  };
  for (uint64_t seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    CHECK(gameOf(seed, 1) != gameOf(seed, 2));
    CHECK(gameOf(seed, 1) != gameOf(seed + 1, 1));
  }
}

TEST_CASE("a puzzle asks for no winning move after a miss", "[puzzles]") {
  Driver app("view=assignment&puzzles=3&topic=last-loses");
  REQUIRE(app.says("Find a winning move."));
  // A win leaves one more than a multiple of five.
  app.click(std::stoi(app.words(Role::Image)) % 5 == 2 ? "Take 2" : "Take 1");
  CHECK(app.says("that lets the computer win"));
  CHECK_FALSE(app.says("Find a winning move."));
}

TEST_CASE("an answer is no first try once a later step has been seen", "[assignment]") {
  const bool peeks = GENERATE(false, true);
  Driver app("view=assignment&lesson=2");
  if (peeks) app.click("Step 3");
  app.click("Step 2");
  app.reload();
  app.click("Good: W");
  Context context;
  learn::Lesson lesson(context, 2);
  lesson.resume(readSave<AssignmentProgress>(app.storage().begin()->second).value.task);
  CHECK(lesson.evidence().inAll().asked == (peeks ? 0 : 1));
}

TEST_CASE("her own work goes on where she left it", "[assignment]") {
  Driver app("view=assignment&week=1");
  for (const char* name : {"Go to my own work", "My work", "3. Marble Challenge: Beat Steelie", "My work",
                           "Play with a partner", "Go to my own work"})
    app.click(name);
  CHECK(app.says("Task 3 of 3"));

  Driver lesson("view=assignment&lesson=1");
  lesson.click("Take 2");
  int left = 4;
  while (left > 1 && !lesson.says(std::to_string(left) + " marbles left")) --left;
  lesson.click("Take " + std::to_string(left));
  lesson.reload();
  CHECK(lesson.status().starts_with("Step 2 of 6."));
}
