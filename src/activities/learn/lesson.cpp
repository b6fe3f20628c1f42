#include "activities/learn/lesson.hpp"

#include "rules/values.hpp"

namespace lm::learn {
namespace {

/// Games that a lesson teaches although they are not its picture.
constexpr std::pair<std::string_view, int> kAlsoTaught[] = {
    {"marble-challenge", 2}, {"rook", 7}, {"kayles", 12}, {"grundys-game", 14}, {"domineering", 15}, {"queens", 15}};

/// Version 1 had no `v`, and held the numbers of the steps in `done` and `step`.
Keys withStepIds(int lesson, Keys state) {
  if (state.has("v")) return state;
  for (const char* key : {"done", "step"})
    state.set(key, StepIds::readVersion1(lesson, state.get(key)).value_or(StepIds()).write());
  return state;
}

}  // namespace

struct Lesson::State {
  int version = 2;
  StepIds done;
  std::string step;
  std::optional<uint64_t> seed;
  Witness witness;
  std::string troubleAt;
  std::string seen;  ///< The furthest step that was opened, if that is a later one.
  Keys workOnStep;
  Notebook otherSteps;

  void fields(Fields& fields) {
    fields.number(always("v"), version, {2, 2});
    fields.value("done", done);
    fields.text("step", step);
    fields.seed("seed", seed);
    witness.fields(fields);
    fields.text("trouble", troubleAt);
    fields.text("seen", seen);
    fields.rest(workOnStep);
    otherSteps.fields(fields);
  }
};

int lessonFor(const Preset& preset) {
  for (int lesson = 1; lesson <= kLessons; ++lesson) {
    if (lessonPlan(lesson).preset == preset.id) return lesson;
  }
  for (const auto& [game, lesson] : kAlsoTaught) {
    if (game == preset.id) return lesson;
  }
  return 1;
}

Text nameLesson(int lesson) {
  return say("{number}. {title}", {{"number", lesson}, {"title", lessonPlan(lesson).title}});
}

Text nameLessonTask(int lesson) {
  return say("Lesson {number}: {title}", {{"number", lesson}, {"title", lessonPlan(lesson).title}});
}

Lesson::Lesson(Context& context, int number) : Task(context), number_(number) { Lesson::resume({}); }

Lesson::Lesson(Context& context, const LearnPlace& place)
    : Task(context), number_(place.lesson.value_or(1)), onDevice_(true), done_(saved<Progress>().steps[number_ - 1]) {
  seed_ = place.seed.value_or(place.ownSeed.value_or(context.freshSeed()));
  start(place.step.value_or(firstUndone() > Lesson::required() ? 1 : firstUndone()));
}

Place Lesson::place() const { return placeOf(LearnPlace{.lesson = number_, .step = step_, .ownSeed = seed_}); }

Lesson::State Lesson::resultsSoFar() const {
  // A game that is won leaves nothing to come back to.
  const int step = step_ + (exercise_ && exercise_->done() && exercise_->memo().empty() ? 1 : 0);
  return {.done = done_,
          .step = std::string(idOf(step)),
          .seed = seed_,
          .witness = witness_,
          .troubleAt = troubleAt_,
          .seen = std::string(furthestSeen_ > step ? idOf(furthestSeen_) : "")};
}

Keys Lesson::results() const { return wordsOf(resultsSoFar()); }

Keys Lesson::state() const {
  State state = resultsSoFar();
  if (exercise_) state.workOnStep = exercise_->memo();
  state.otherSteps = otherSteps_;
  return wordsOf(std::move(state));
}

void Lesson::resume(const Keys& state) {
  const auto kept = fromWords<State>(withStepIds(number_, state));
  done_ = kept.done;
  witness_ = kept.witness;
  troubleAt_ = kept.troubleAt;
  seed_ = kept.seed ? *kept.seed : context_.freshSeed();
  otherSteps_ = kept.otherSteps;
  furthestSeen_ = stepWithId(kept.seen).value_or(0);
  const std::optional<int> step = stepWithId(kept.step);
  if (step && !kept.workOnStep.empty()) otherSteps_.setPage(pageOf(*step), kept.workOnStep);
  start(step.value_or(firstUndone()));
}

void Lesson::addEarlier(const Keys& state) {
  const auto kept = fromWords<State>(withStepIds(number_, state));
  done_.addAll(kept.done);
  witness_.add(kept.witness);
}

std::optional<double> Lesson::dueAt() const { return exercise_ ? page_.delayed(exercise_->dueAt()) : std::nullopt; }

void Lesson::advance(int64_t budget) {
  if (exercise_) exercise_->advance(budget);
}

void Lesson::keep() {
  if (onDevice_ && exercise_) page_.keep(workOnStep());
}

void Lesson::follow(const SaveChanges& changes) {
  if (!changes.touch<Progress>()) return;
  const bool wasDone = stepDone(step_);
  done_ = saved<Progress>().steps[number_ - 1];
  const bool erased = exercise_ ? wasDone && !stepDone(step_) : achieved() < required();
  if ((exercise_ && page_.overtaken(changes)) || erased) start(step_);
}

Text Lesson::goal() const { return say("Finish lesson {number}", {{"number", number_}}); }

std::vector<Text> Lesson::work() const {
  return {sayCount("Did {done} of the {count} step of “{title}”.", "Did {done} of the {count} steps of “{title}”.",
                   required(), {{"done", achieved()}, {"title", plan().title}})};
}

std::string_view Lesson::idOf(int step) const { return step <= required() ? plan().steps[step - 1].id : ""; }

std::optional<int> Lesson::stepWithId(std::string_view id) const {
  for (int step = 1; step <= required(); ++step) {
    if (idOf(step) == id) return step;
  }
  return std::nullopt;
}

int Lesson::firstUndone() const {
  int step = 1;
  while (step <= required() && stepDone(step)) ++step;
  return step;
}

int Lesson::stepReached() const {
  if (const std::optional<int> step = stepWithId(troubleAt_); step && !stepDone(*step)) return *step;
  return done() ? 0 : firstUndone();
}

std::string Lesson::pageOf(int step) const {
  return "lesson" + std::to_string(number_) + ":" + std::string(idOf(step));
}

Keys Lesson::workOnStep() const {
  Keys keys = exercise_->done() ? Keys() : exercise_->memo();
  if (!keys.empty()) keys.set("seed", std::to_string(seed_));
  return keys;
}

void Lesson::goToStep(int step) {
  if (exercise_) onDevice_ ? page_.keep(workOnStep()) : otherSteps_.setPage(pageOf(step_), workOnStep());
  start(step);
}

void Lesson::start(int step) {
  step_ = step > required() ? firstUndone() : step;
  ++serial_;
  exercise_.reset();
  if (step_ > required()) {
    endedAt_ = context_.now();
    if (!onDevice_) return;
    Progress progress = saved<Progress>();
    // Earlier lessons that were passed over are left for the list to offer.
    for (int lesson = 1; lesson <= number_; ++lesson) progress.finished.add(lesson);
    following_ = progress.nextLesson();
    return;
  }
  furthestSeen_ = std::max(furthestSeen_, step_);
  const Keys left = onDevice_ ? page_.turnTo(pageOf(step_)) : otherSteps_.page(pageOf(step_));
  otherSteps_.setPage(pageOf(step_), {});
  // A game that was begun needs the start that it had.
  if (const Result<uint64_t> seed = readSeed(left.get("seed"))) seed_ = *seed;
  exercise_ = startExercise(context_, plan().steps[step_ - 1], Random(seed_, step_).next(), left);
  exercise_->onDone = [this] { noteDone(); };
  if (!onDevice_) {
    exercise_->onAttempt = [this](const Attempt& attempt) { noteAttempt(attempt); };
    exercise_->onHelp = [this] {
      if (!stepDone(step_)) witness_.noteHelp();
    };
  }
  page_.begin(exercise_->done() ? left : workOnStep());
  if (exercise_->done()) noteDone();
}

void Lesson::noteAttempt(Attempt attempt) {
  if (stepDone(step_)) return;
  if (!attempt.right) witness_.noteMiss();
  if (!attempt.right && troubleAt_.empty()) troubleAt_ = idOf(step_);
  // An opening game comes before anything is taught, and is there to be lost.
  if (step_ == 1 && exercise_->kind() == Exercise::Kind::Duel) return;
  // A later step may have shown the answers.
  if (furthestSeen_ > step_) return;
  if (!attempt.question.empty()) attempt.question.insert(0, std::string(idOf(step_)) + ":");
  witness_.noteFirstTry(attempt);
}

void Lesson::noteDone() {
  if (!stepDone(step_)) {
    witness_.noteProgress();
    troubleAt_.clear();
  }
  witness_.forget(std::string(idOf(step_)) + ":");
  done_.add(idOf(step_));
  if (onDevice_) creditPlayer();
}

void Lesson::creditPlayer() {
  if (done_.empty()) return;
  Progress progress = saved<Progress>();
  progress.steps[number_ - 1].addAll(done_);
  if (progress.steps[number_ - 1].countIn(plan()) == required()) progress.finished.add(number_);
  context_.saves().put(std::move(progress));
}

}  // namespace lm::learn
