#include "activities/learn/puzzles.hpp"

#include <utility>

#include "activities/learn/puzzle_levels.hpp"

namespace lm::learn {
namespace {

constexpr LessonStep kFindMove{.aim = Aim::FindMove,
                               .prompt = phrase("It is your turn. Find a winning move."),
                               .help = {phrase("Work backwards: where do you want to be just before the end?"),
                                        phrase("Try each move in your head. What could the computer do after it?")}};
constexpr LessonStep kFindSeat{
    .aim = Aim::FindSeat,
    .prompt = phrase("One side can win, whatever the other does. Would you go first or second?"),
    .help = {phrase("Work backwards from the end, until you get to this start."),
             phrase("If the first player has a winning move, go first. If not, go second.")}};
constexpr Phrase kSlipPrompt = phrase("You had this turn in a game, and the win slipped. Find a winning move now.");
// Its `number` is the puzzle to come back to, which Easier puts below the highest.
constexpr const char* kLevelPage = "level:puzzles";

constexpr Phrase kBeatPerfect = phrase("You beat a computer that never makes a mistake!");
constexpr LessonStep kWinToday{.aim = Aim::Win,
                               .prompt = phrase("You go first, and you can win. Play it to the end."),
                               .help = kFindMove.help,
                               .found = kBeatPerfect};
constexpr LessonStep kChooseToday{.aim = Aim::Choose,
                                  .prompt = phrase("Choose who starts, then beat the computer."),
                                  .help = kFindSeat.help,
                                  .found = kBeatPerfect};

const LessonStep& stepFor(Aim aim) {
  if (aim == Aim::Win) return kWinToday;
  if (aim == Aim::Choose) return kChooseToday;
  return aim == Aim::FindMove ? kFindMove : kFindSeat;
}

struct AssignedPuzzlesState {
  int solved = 0;
  int passedOver = 0;
  std::optional<uint64_t> seed;
  Witness witness;

  void fields(Fields& fields) {
    fields.number("solved", solved, {0, kMostPuzzles - 1});
    fields.number("passed", passedOver, {0, kMostPuzzles});
    fields.seed("seed", seed);
    witness.fields(fields);
  }
};

int puzzleToGoOnFrom(const Progress& progress) {
  return fromWords<PuzzlePlace>(progress.notebook.page(kLevelPage))
      .number.value_or(std::min(progress.lastPuzzle + 1, kMostPuzzles));
}

void goOnFrom(int number, Progress& progress) {
  const bool usual = number == progress.lastPuzzle + 1;
  progress.notebook.setPage(kLevelPage, usual ? Keys() : wordsOf(PuzzlePlace{.number = number}));
}

}  // namespace

Puzzles::Puzzles(Context& context, int required, const Topic* topic)
    : Task(context), required_(required), topic_(topic) {
  Puzzles::resume({});
}

Puzzles::Puzzles(Context& context, const PuzzlePlace& place)
    : Task(context),
      onDevice_(true),
      day_(place.daily ? context.today() : 0),
      seed_(place.seed ? *place.seed : context.freshSeed()),
      number_(place.number.value_or(puzzleToGoOnFrom(saved<Progress>()))),
      solved_(saved<Progress>().puzzlesSolved) {
  if (place.slip || (!place.daily && !place.seed && !place.number)) slip_ = oldestSlip();
  dailyLevel_ = place.level.value_or(levelLeft().value_or(kDailyLevels - 1));
  start();
}

std::optional<int> Puzzles::levelLeft() const {
  for (int level = 0; level < kDailyLevels; ++level) {
    if (!solvedToday(level)) return level;
  }
  return std::nullopt;
}

void Puzzles::chooseDailyLevel(int level) {
  keep();
  dailyLevel_ = level;
  start();
}

Place Puzzles::place() const {
  if (isDaily()) return placeOf(PuzzlePlace{.daily = true, .level = dailyLevel_});
  // A reload goes on from a solved puzzle, which must not count twice.
  const int number = std::min(kMostPuzzles, number_ + (duel_->done() && !showsSlip() ? 1 : 0));
  return placeOf(PuzzlePlace{.seed = seed_, .number = number, .slip = showsSlip() && !duel_->done()});
}

Keys Puzzles::state() const {
  // After a miss the answer is plain, so coming back brings another puzzle.
  const int missed = duel_->missed() && !duel_->done() ? 1 : 0;
  return wordsOf(AssignedPuzzlesState{solved_, passedOver_ + missed, seed_ + missed, witness_});
}

void Puzzles::resume(const Keys& state) {
  const auto kept = fromWords<AssignedPuzzlesState>(state);
  seed_ = kept.seed ? *kept.seed : context_.freshSeed();
  solved_ = kept.solved;
  passedOver_ = kept.passedOver;
  witness_ = kept.witness;
  number_ = solved_ + 1;
  start();
}

void Puzzles::addEarlier(const Keys& state) {
  const auto kept = fromWords<AssignedPuzzlesState>(state);
  solved_ = std::min(solved_ + kept.solved, kMostPuzzles - 1);
  passedOver_ = std::min(passedOver_ + kept.passedOver, kMostPuzzles);
  witness_.add(kept.witness);
}

void Puzzles::creditPlayer() {
  for (; uncredited_ > 0; --uncredited_)
    context_.saves().change<Progress>([&](Progress& progress) { progress.countPuzzle(context_); });
}

void Puzzles::keep() {
  if (onDevice_) page_.keep(workOnPuzzle());
}

void Puzzles::follow(const SaveChanges& changes) {
  if (!changes.touch<Progress>()) return;
  const auto& progress = saved<Progress>();
  if (changes.player) {
    solved_ = progress.puzzlesSolved;
    number_ = puzzleToGoOnFrom(progress);
    slip_.clear();
    return start();
  }
  solved_ = progress.puzzlesSolved;
  const bool slipGone = showsSlip() && !duel_->done() && std::ranges::count(progress.slips, slip_) == 0;
  if (!page_.overtaken(changes) && !slipGone) return;
  if (!isDaily() && progress.notebook.page(pageName()).has("solved")) number_ = std::min(number_ + 1, kMostPuzzles);
  if (std::ranges::count(progress.slips, slip_) == 0) slip_.clear();
  start();
}

Text Puzzles::goal() const { return namePuzzleTask(required_, nullptr); }

Text Puzzles::listed() const { return namePuzzleTask(required_, topic_); }

std::vector<Text> Puzzles::work() const {
  return {
      say("Puzzles solved: {solved}. Missed or skipped: {passed}.", {{"solved", solved_}, {"passed", passedOver_}})};
}

Text Puzzles::title() const {
  if (isDaily()) return say("Today’s puzzle");
  return showsSlip() ? say("A second chance") : say("Puzzle {number}", {{"number", number_}});
}

std::string Puzzles::oldestSlip() const {
  for (const std::string& slip : saved<Progress>().slips) {
    if (onDevice_ && readSlip(slip)) return slip;
  }
  return "";
}

std::string Puzzles::pageName() const {
  if (isDaily()) return dailyPage(day_, dailyLevel_);
  return showsSlip() ? "slip:" + slip_ : "puzzle:" + std::to_string(seed_) + ":" + std::to_string(number_);
}

Keys Puzzles::workOnPuzzle() const {
  if (!counted_) return duel_->gameSoFar();
  if (showsSlip()) return {};
  // The day's puzzle keeps its winning game, so that it looks solved when she comes back.
  Keys work = isDaily() ? duel_->gameSoFar() : Keys();
  work.set("solved", "yes");
  return work;
}

void Puzzles::start() {
  ++serial_;
  const Keys memo = onDevice_ ? page_.turnTo(pageName()) : Keys();
  counted_ = memo.has("solved");
  if (showsSlip()) {
    const Slip slip = *readSlip(slip_);
    LessonStep step = kFindMove;
    step.prompt = kSlipPrompt;
    duel_ = std::make_unique<Duel>(context_, step, slip.game, seed_, memo, Chart(), slip.moves);
  } else {
    const Puzzle puzzle = isDaily() ? puzzleOfDay(day_, dailyLevel_)
                                    : (onDevice_ ? puzzleFor(seed_, number_) : assignedPuzzle(seed_, number_, topic_));
    duel_ = std::make_unique<Duel>(context_, stepFor(puzzle.aim), puzzle.largest, seed_, memo, Chart(), "",
                                   puzzle.pickStart);
  }
  duel_->onDone = [this] { noteSolved(); };
  if (!onDevice_) {
    duel_->onAttempt = [this](const Attempt& attempt) { noteAttempt(attempt); };
    duel_->onHelp = [this] { witness_.noteHelp(); };
  }
  page_.begin(workOnPuzzle());
}

void Puzzles::noteAttempt(const Attempt& attempt) {
  attempt.right ? witness_.noteProgress() : witness_.noteMiss();
  witness_.noteFirstTry({attempt.skill, attempt.right, attempt.ideas, "", false, attempt.position});
}

void Puzzles::noteSolved() {
  if (std::exchange(counted_, true)) return;
  solved_ = std::min(solved_ + 1, kMostPuzzles);
  if (!onDevice_) {
    ++uncredited_;
    return;
  }
  Progress progress = saved<Progress>();
  progress.countPuzzle(context_);
  if (!showsSlip() && !isDaily()) {
    progress.lastPuzzle = std::max(progress.lastPuzzle, number_);
    goOnFrom(std::min(number_ + 1, kMostPuzzles), progress);
  }
  std::erase(progress.slips, slip_);
  context_.saves().put(std::move(progress));
}

void Puzzles::next() {
  const bool solved = duel_->done();
  keep();
  if (isDaily()) {
    // A level has only the one, so a loss gets another go at it.
    if (!solved) page_.keep(counted_ ? Keys{{"solved", "yes"}} : Keys());
    if (solved && !levelLeft()) day_ = 0;
    if (solved) dailyLevel_ = levelLeft().value_or(0);
  } else if (showsSlip()) {
    // One that is still unsolved waits behind the others.
    Progress progress = saved<Progress>();
    if (std::erase(progress.slips, slip_) > 0) {
      progress.addSlip(slip_);
      progress.notebook.setPage(pageName(), {});
      context_.saves().put(std::move(progress));
    }
    slip_.clear();
  } else if (solved) {
    number_ = std::min(number_ + 1, kMostPuzzles);
    slip_ = oldestSlip();
  } else {
    ++seed_;
    ++passedOver_;
    // Or skipping every hard one would look like knowing.
    if (!duel_->missed()) noteAttempt({duel_->step().aim == Aim::FindSeat ? Skill::Seat : Skill::Move});
  }
  start();
}

void Puzzles::changeLevel(int change) {
  number_ = std::clamp((levelOfPuzzle(number_) - 1 + change) * kPuzzlesInALevel + 1, 1, kMostPuzzles);
  slip_.clear();
  Progress progress = saved<Progress>();
  goOnFrom(number_, progress);
  context_.saves().put(std::move(progress));
  start();
}

}  // namespace lm::learn
