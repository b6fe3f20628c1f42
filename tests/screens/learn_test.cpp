#include <set>

#include "activities/assignment/progress.hpp"
#include "activities/codes/codes.hpp"
#include "activities/learn/duel.hpp"
#include "activities/learn/meeting.hpp"
#include "activities/learn/own_marks.hpp"
#include "activities/learn/puzzle_levels.hpp"
#include "activities/learn/puzzles.hpp"
#include "support/fixtures.hpp"
#include "support/games.hpp"
#include "support/pupil.hpp"
#include "support/puzzles.hpp"

using namespace lm;
using namespace lm::learn;
using test::Driver;
using test::Pupil;

namespace {

Progress progressOf(const Driver& app) { return readSave<Progress>(app.storage().at("learn")).value; }

}  // namespace

TEST_CASE("every lesson can be finished, with wrong answers on the way", "[learn]") {
  const int lesson = GENERATE(range(1, kLessons + 1));
  Driver app(lessonPlace(lesson).link.link() + "&seed=7");
  const int steps = static_cast<int>(lessonPlan(lesson).steps.size());
  for (int step = 1; step <= steps; ++step) {
    Pupil(app).doStep(lesson);
    CHECK(progressOf(app).finished.has(lesson) == (step == steps));
    app.click(step == steps ? "Finish" : "Next");
  }
  CHECK(app.says(say("You finished lesson {number}!", {{"number", lesson}}).english()));
  CHECK((app.find("Explore in the Lab") != nullptr) == (lesson == 9));
  app.click("All lessons");
  CHECK(app.get(nameLesson(lesson).english()).description.ends_with("Finished"));
  CHECK(app.says("1 of " + std::to_string(kLessons) + " lessons finished."));
}

TEST_CASE("a lesson survives a reload, and sends a child back to a skipped step", "[learn]") {
  Driver app("view=learn&lesson=1&step=2");
  app.click("Good: W");
  app.reload();
  CHECK(app.find("0, W") != nullptr);
  CHECK(app.says("Is 1 good to leave?"));
  app.click("Step 5");
  app.click("Go first");
  app.click("Take 4");
  const std::string felt = app.words(Role::Image);
  app.reload();
  CHECK(app.words(Role::Image) == felt);
  app.click("Step 6");
  Pupil(app).doStep(1);
  app.click("Next");
  CHECK(app.link() == "view=learn&lesson=1&step=1");
  CHECK(Driver("view=learn", app.storage()).get(nameLesson(1).english()).description.ends_with("1 of 6 steps"));
}

TEST_CASE("a proof needs both seats, and a move from Help does not count", "[learn]") {
  for (int seed = 0; seed < 20; ++seed) {
    Context context;
    const LessonStep& step = lessonPlan(1).steps.back();
    const int64_t first = startExercise(context, step, seed)->rules().start[0].x;
    const int64_t second = startExercise(context, step, seed, {{"round", "1"}, {"won", "1"}})->rules().start[0].x;
    CHECK((first % 5 == 0) != (second % 5 == 0));
  }
  Driver app("view=learn&lesson=1&step=6&seed=1");
  app.click(app.says("0 marbles left") || app.says("5 marbles left") ? "Go second" : "Go first");
  while (app.find("Next game") == nullptr) {
    while (!app.status().starts_with("Try this: ")) app.click(app.find("Help") != nullptr ? "Help" : "More help");
    app.click(app.status().substr(10, 6));
  }
  CHECK(app.says("You won with a move from Help."));
  CHECK(app.says("Wins so far: 0 of 2"));
}

TEST_CASE("in any game a wrong mark is refuted by legal, winning moves", "[learn]") {
  Random random(6);
  for (int games = 0; games < 150;) {
    const std::string words = test::randomGameWords(random);
    const Game game{test::game(words)};
    if (!canBeMarked(game.rules)) continue;
    ++games;
    INFO(words);
    Marking marking({.aim = games % 2 == 0 ? Aim::Mark : Aim::Hunt}, game, {});
    while (marking.dueAt()) marking.advance(1000);
    while (const std::optional<Coords> place = marking.frontier()) {
      const Position position = positionAt(game.rules, *place);
      const bool win = !marking.solver().outcome(position).moverWins;
      // "Pick one that could be a W" needs there to be one.
      if (marking.hunting() && *place != Coords{}) REQUIRE(win);
      marking.choose(*place);
      marking.mark(win ? Mark::L : Mark::W);
      REQUIRE(marking.remark().tone == Remark::Tone::Wrong);
      const std::vector<Coords> line = marking.line();
      REQUIRE((line.size() == 1) == isOver(game.rules, position));
      Position reached = position;
      for (size_t index = 1; index < line.size(); ++index) {
        const Move move{0, line[index - 1] - line[index]};
        REQUIRE(isLegal(judge(game.rules, reached, move)));
        reached = play(game.rules, reached, move);
      }
      // The child moved to the place, so seat 1 is theirs.
      REQUIRE(isSafe(marking.solver(), reached, 1) == win);
      marking.mark(win ? Mark::W : Mark::L);
    }
    CHECK(marking.done());
    CHECK(marking.chart().written() == solvedChart(game, marking.solver()).written());
  }
}

TEST_CASE("Mark it yourself opens from Play with its rules, and ends in a game with one's own marks", "[learn]") {
  Driver app("piles=12&take=2,3&avoid=6&seats=human,easy");
  app.click("More");
  app.click("Mark it yourself");
  app.click("Good: W");
  app.click("Good: W");
  app.click("Good: W");
  CHECK(app.says("Say you leave 2. The other player can take 2 and leave 0."));
  app.click("9, not marked");
  CHECK(app.status().ends_with("From here the other player can get to 7."));
  app.click("Play the computer");
  CHECK(app.says("The nearest places marked W: 1; 0."));
  app.click("My marks");
  Context context;
  Pupil(app).markAll(test::twinOf<OwnMarks, MarkPlace>(app, context)->marking(), 0);
  app.click("Play the computer");
  Pupil(app).playGame(static_cast<const Duel&>(test::twinOf<OwnMarks, MarkPlace>(app, context)->exercise()), true);
  CHECK(app.says("You beat a computer that never makes a mistake!"));

  CHECK(Driver("view=mark&piles=1000000").says("here it starts from 1,000"));
  for (const char* link :
       {"view=mark&game=nim", "view=mark&piles=9&players=3", "view=learn&lesson=99", "view=learn&lesson=1&step=9",
        "view=learn&lessen=1", "view=puzzles&number=0", "view=projector&seats=human,human"})
    CHECK_FALSE(Driver(link).words(Role::Alert).empty());
}

TEST_CASE("a puzzle has a right and a wrong answer, and is the same for the same seed", "[learn]") {
  std::set<bool> seatsThatWin;
  for (int number = 1; number <= 60; ++number) {
    for (const uint64_t seed : {1, 2}) {
      const Puzzle puzzle = puzzleFor(seed, number);
      const Game game = test::gameOfPuzzle(puzzle);
      INFO(game.keys().link());
      Solver solver(game.rules);
      solver.finish();
      const Position start = startOf(game.rules);
      const size_t wins = solver.winningMoves(start).size();
      CHECK(wins < legalMoves(game.rules, start).size());
      if (puzzle.aim == Aim::FindMove) CHECK(wins > 0);
      if (puzzle.aim == Aim::FindSeat) seatsThatWin.insert(wins > 0);
      CHECK(readGame(game.keys())->rules == test::gameOfPuzzle(puzzleFor(seed, number)).rules);
    }
  }
  CHECK(seatsThatWin.size() == 2);
}

TEST_CASE("every winning move solves a puzzle", "[learn]") {
  for (const Move& move : legalMoves(test::game("game=nim"), startOf(test::game("game=nim")))) {
    Context context;
    Duel duel(context, {.aim = Aim::FindMove}, gameOf("game=nim"), 1);
    const_cast<Match&>(duel.match()).tryMove(move);
    while (duel.dueAt() == 0.0) duel.advance(1000);
    CHECK(duel.done() == (move.step.left == 1));
    CHECK(duel.missed() == (move.step.left != 1));
  }
}

TEST_CASE("a wrong answer to a puzzle is played out, and earns nothing", "[learn]") {
  Driver app("view=puzzles&seed=3");
  for (int number = 1; number <= 4; ++number) {
    Pupil(app).playPuzzle(false);
    CHECK(app.status().ends_with("Computer wins."));
    app.click("Try another");
    CHECK(app.says("Puzzle " + std::to_string(number)));
    Pupil(app).playPuzzle(true);
    CHECK(progressOf(app).puzzlesSolved == number);
    app.click("Next puzzle");
  }
  CHECK(Driver("view=puzzles", app.storage()).says("Puzzle 5"));
}

TEST_CASE("a slip in a reviewed game comes back as a puzzle, until it is solved", "[learn]") {
  Driver game("piles=12&seats=human,perfect&moves=a2,a1,a1,a3,a1,a4");
  CHECK_FALSE(game.storage().contains("learn"));
  game.click("Review");
  CHECK(progressOf(game).slips == std::vector<std::string>{"piles=12&moves=a2,a1"});

  Driver app("view=learn", game.storage());
  CHECK(app.says("One turn from your own games is waiting."));
  app.click("Solve puzzles");
  CHECK(app.says("A second chance"));
  Pupil(app).playPuzzle(false);
  app.click("Try another");
  Pupil(app).playPuzzle(true);
  app.click("Next puzzle");
  app.click("Take 4");
  CHECK(app.says("Yes, that move wins!"));
  CHECK(progressOf(app).slips.empty());
}

TEST_CASE("progress of version 1 opens whole, and is written as version 4", "[learn]") {
  for (const char* name : {"learn-v1.txt", "learn-v2.txt"}) {
    CHECK(writeSave(readSave<Progress>(test::fixture(name)).value) + "\n" == test::fixture("learn-v4.txt"));
    const test::Storage device{{"learn", test::fixture(name)}};
    CHECK(Driver("view=learn", device).get(nameLesson(2).english()).description.ends_with("3 of 6 steps"));
    CHECK(Driver("view=learn&lesson=2", device).link() == "view=learn&lesson=2&step=3");
  }
}

// A changed id fails this. Lower a count only for a step that is dropped on purpose.
TEST_CASE("every step of version 1 is still in its lesson", "[learn]") {
  int lesson = 0;
  for (const int steps : {6, 6, 7, 8, 5, 7, 7, 8, 5, 5}) {
    ++lesson;
    CHECK(StepIds::readVersion1(lesson, "1-31")->countIn(lessonPlan(lesson)) == steps);
  }
}

TEST_CASE("an assigned lesson of either version resumes, from the device or from an LMS", "[learn]") {
  const std::string text = test::fixture(GENERATE("lesson-state-v1.txt", "lesson-state-v2.txt"));
  Driver onDevice("view=assignment&lesson=1",
                  {{"assignment-" + readSave<AssignmentProgress>(text).value.assignment, text}});
  Driver inLms("view=assignment&lesson=1&lms=scorm");
  inLms.tell({"lms-started", {text}});
  inLms.settle();
  for (const Driver* app : {&onDevice, &inLms}) {
    CHECK(app->says("3 of 6 done"));
    CHECK(app->says("Is 9 good to leave?"));
    CHECK(app->get("Step 3").description == "You are here.");
    CHECK(app->get("Step 4").description == "Done.");
  }
  CHECK(lastEffect(inLms, "lms-report").part(1) ==
        writeSave(readSave<AssignmentProgress>(test::fixture("lesson-state-v2.txt")).value));
}

TEST_CASE("a step that the lesson lacks is kept, and counts for nothing", "[learn]") {
  Context context;
  Lesson lesson(context, 1);
  lesson.resume({{"v", "2"}, {"done", "gone,play"}, {"step", "gone"}});
  CHECK(lesson.achieved() == 1);
  CHECK(lesson.step() == 2);
  CHECK(lesson.state().get("done") == "gone,play");

  lesson.resume({{"done", "1-6"}, {"step", "7"}});
  CHECK(lesson.exercise() == nullptr);
  lesson.resume(lesson.state());
  CHECK(lesson.exercise() == nullptr);
}

TEST_CASE("progress is saved to a file, merged from one and reset", "[learn]") {
  const std::string file = test::fixture("learn-v1.txt");

  Driver app("view=record", {{"learn", "format=last-marble-progress&v=1&finished=2,9&steps2=3&puzzles=20&highest=2"}});
  app.click("Load file");
  app.tell({"file", {"mine.txt", "\xEF\xBB\xBF" + file + "\r\n"}});
  app.click("Add it to Guest");
  CHECK(app.says("4 lessons finished. 20 puzzles solved."));
  CHECK(progressOf(app).steps[1].write() == "mark,move,play,seat");
  CHECK(Driver("view=learn", app.storage()).find("Start lesson 4") != nullptr);
  app.click("Save to file");
  CHECK(Keys::parse(lastEffect(app, "download").part(2))->get("learn") == app.storage().at("learn"));

  const Progress before = progressOf(app);
  for (const std::string& bad : {std::string(), std::string("name,grade"), replaceAll(file, "v=1", "v=3"),
                                 replaceAll(file, "1,3", "1,x"), replaceAll(file, "v=1", "v=2")}) {
    app.tell({"file", {"other.txt", bad}});
    CHECK(app.words(Role::Alert).find("record") != std::string::npos);
    CHECK(progressOf(app) == before);
  }
  app.click("Reset");
  app.click("Keep it");
  CHECK(progressOf(app) == before);
  app.click("Reset");
  app.click("Erase it");
  CHECK_FALSE(app.storage().contains("learn"));
}

TEST_CASE("a path suggests and locks nothing, and a save that can't be read is left alone", "[learn]") {
  Driver app("view=learn", {{"learn", "format=last-marble-progress&v=1&finished=1&puzzles=0&highest=0"}});
  app.click("9-12");
  CHECK(app.find("Start lesson 3") != nullptr);
  app.click(nameLesson(2).english());
  CHECK(app.link().starts_with("view=learn&lesson=2"));

  const test::Storage newer{{"learn", "format=last-marble-progress&v=5"}};
  Driver later("view=learn", newer);
  CHECK(later.says("will not be kept"));
  later.click("Start lesson 1");
  later.click("Step 4");
  later.type("Your number", "35");
  later.submit("Your number");
  CHECK(later.get("Step 4").description == "You are here. Done.");
  CHECK(later.storage() == newer);
}

TEST_CASE("a lesson in an LMS is scored by its steps, and resumes from the LMS alone", "[learn]") {
  const test::Storage device{{"learn", test::fixture("learn-v1.txt")}};
  std::string suspended;
  for (int step = 1; step <= 6; ++step) {
    Driver app("view=assignment&lesson=1&lms=scorm", device);
    app.tell({"lms-started", {suspended}});
    app.settle();
    CHECK(app.find("All lessons") == nullptr);
    Pupil pupil(app);
    // An untouched lesson has reported nothing, and its first step needs no seed.
    pupil.state = [&] {
      return app.effects().back().kind == "lms-start"
                 ? Keys()
                 : readSave<AssignmentProgress>(lastEffect(app, "lms-report").part(1)).value.task;
    };
    pupil.doStep(1);
    app.click(step == 6 ? "Finish" : "Next");
    CHECK(lastEffect(app, "lms-report").part(0) == std::to_string(100 * step / 6));
    suspended = lastEffect(app, "lms-report").part(1);
    CHECK(app.storage() == device);
  }
}

TEST_CASE("Coach sets a lesson or puzzles as the goal", "[learn]") {
  Driver app("view=coach");
  app.click("A lesson");
  app.choose("Which lesson", nameLesson(8).english());
  CHECK(app.link().find("lesson=8") != std::string::npos);
  app.click("Puzzles");
  app.choose("How many puzzles", "10 puzzles");
  CHECK(app.link().find("puzzles=10") != std::string::npos);
}

TEST_CASE("assigned puzzles count only those solved there, and add to her own", "[learn]") {
  Driver app("view=assignment&puzzles=2", {{"learn", test::fixture("learn-v1.txt")}});
  for (int solved = 0; solved < 2; ++solved) {
    CHECK(app.says(say("{solved} of 2 done", {{"solved", solved}}).english()));
    app.click("Take " + std::to_string(std::stoi(app.words(Role::Image)) % 5));
    app.reload();
  }
  CHECK(app.says("Goal met!"));
  CHECK(progressOf(app).puzzlesSolved == 14 + 2);
}

TEST_CASE("the meeting prints with a code for every link, and each link opens", "[learn]") {
  Driver app("view=meeting");
  CHECK_FALSE(app.says("The Ws are"));
  app.click("Print the plan and a board");
  const std::string printed = join(lastEffect(app, "print").parts, "\n");
  for (const std::span<const MeetingPart> parts : {meetingParts(), meetingExtensions()}) {
    for (const MeetingPart& part : parts) {
      INFO(part.link);
      CHECK(printed.find(Text(part.answer).english()) != std::string::npos);
      CHECK(printed.find("https://club.example/marbles/#" + std::string(part.link)) != std::string::npos);
      const std::optional<std::string> code = codeFor(*Keys::parse(part.link));
      REQUIRE(code);
      CHECK(printed.find(*code) != std::string::npos);
      CHECK(Driver(readCode(*code)->link()).words(Role::Alert).empty());
    }
  }
}

TEST_CASE("on the projector the class loses going first, and wins going second", "[learn]") {
  Driver app("view=projector");
  while (app.find("Computer starts") == nullptr) app.click("Take 1");
  CHECK(app.says("Class 0, computer 1"));
  app.click("Computer starts");
  app.reload();
  while (app.find("Computer starts") == nullptr) app.click("Take " + std::to_string('5' - app.link().back()));
  CHECK(app.status().ends_with("Class wins!"));
  CHECK(app.says("Class 1, computer 1"));
}

TEST_CASE("a duel that is slow to solve waits in slices, and keeps the game that was left", "[learn]") {
  Context context;
  const LessonStep step{.aim = Aim::FindSeat};
  const Keys left{{"seat", "0"}, {"played", "a1"}};
  Duel duel(context, step, gameOf("rows=32 take=1,2 last=loses"), 1, left, {}, "",
            [](const Solver& /*largest*/) { return std::vector<Coords>{{5, 0}}; });
  REQUIRE_FALSE(duel.ready());
  CHECK(duel.gameSoFar() == left);
  while (duel.dueAt() && !duel.ready()) duel.advance(100'000);
  CHECK(duel.rules().start[0].x == 5);
  CHECK(duel.gameSoFar().get("played").starts_with("a1"));
}
