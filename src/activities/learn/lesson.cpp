#include "activities/learn/lesson.hpp"

#include "rules/values.hpp"

namespace lm::learn {
namespace {

constexpr const char* kStateVersion = "2";
/// Games that a lesson teaches although they are not its picture.
constexpr std::pair<std::string_view, int> kAlsoTaught[] = {
    {"marble-challenge", 2}, {"rook", 7}, {"kayles", 12}, {"grundys-game", 14}};

/// Version 1 had no `v`, and held the numbers of the steps in `done` and `step`.
Keys withStepIds(int lesson, Keys state) {
  if (state.has("v")) return state;
  for (const char* key : {"done", "step"})
    state.set(key, StepIds::readVersion1(lesson, state.get(key)).value_or(StepIds()).write());
  state.set("v", kStateVersion);
  return state;
}

StepIds doneIn(const Keys& state) { return StepIds::read(state.get("done")).value_or(StepIds()); }

}  // namespace

Keys lessonLink(int lesson) { return {{"view", "learn"}, {"lesson", std::to_string(lesson)}}; }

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

Result<int64_t> takeNumber(Keys& link, std::string_view key, int64_t least, int64_t most, int64_t otherwise) {
  const std::optional<std::string> typed = link.take(key);
  return typed ? readNumber(key, *typed, {least, most}) : otherwise;
}

std::optional<Problem> strayKey(const Keys& link) {
  if (link.empty()) return std::nullopt;
  return Problem{excerpt(link.entries().front().key).english(), say("This screen has no such key.")};
}

Lesson::Lesson(Context& context, int number) : Task(context), number_(number) { Lesson::resume({}); }

Result<std::unique_ptr<Lesson>> Lesson::open(Context& context, Place place) {
  const Result<int64_t> number = takeNumber(place.link, "lesson", 1, kLessons, 1);
  if (!number) return number.problem();
  auto lesson = std::make_unique<Lesson>(context, static_cast<int>(*number));
  lesson->onDevice_ = true;
  lesson->done_ = Progress::load(context).steps[*number - 1];
  const int undone = lesson->firstUndone();
  const Result<int64_t> step =
      takeNumber(place.link, "step", 1, lesson->required() + 1, undone > lesson->required() ? 1 : undone);
  if (!step) return step.problem();
  if (const Result<uint64_t> seed = readSeed(place.memo.get("seed"))) lesson->seed_ = *seed;
  if (const std::optional<std::string> typed = place.link.take("seed")) {
    const Result<uint64_t> seed = readSeed(*typed);
    if (!seed) return seed.problem();
    lesson->seed_ = *seed;
  }
  if (const std::optional<Problem> problem = strayKey(place.link)) return *problem;
  lesson->start(static_cast<int>(*step));
  return lesson;
}

Place Lesson::place() const {
  Keys link = lessonLink(number_);
  link.set("step", std::to_string(step_));
  return {link, {{"seed", std::to_string(seed_)}}};
}

Keys Lesson::results() const {
  Keys keys{{"v", kStateVersion},
            {"done", done_.write()},
            {"step", std::string(idOf(step_))},
            {"seed", std::to_string(seed_)}};
  witness_.writeTo(keys);
  if (!troubleAt_.empty()) keys.set("trouble", troubleAt_);
  return keys;
}

Keys Lesson::state() const {
  Keys keys = results();
  if (exercise_) keys.setAll(exercise_->memo());
  otherSteps_.writeTo(keys);
  return keys;
}

void Lesson::resume(const Keys& state) {
  const Keys keys = withStepIds(number_, state);
  const Result<uint64_t> seed = readSeed(keys.get("seed"));
  done_ = doneIn(keys);
  witness_ = Witness::readFrom(keys);
  troubleAt_ = keys.get("trouble");
  seed_ = seed ? *seed : context_.freshSeed();
  otherSteps_ = Notebook::readFrom(keys);
  // An id that the lesson lacks counts as past the last step, which leads to the first that is not done.
  int step = 1;
  while (step <= required() && idOf(step) != keys.get("step")) ++step;
  if (step <= required()) otherSteps_.setPage(pageOf(step), keys);
  start(step);
}

std::optional<double> Lesson::dueAt() const {
  if (!exercise_) return std::nullopt;
  return onDevice_ ? page_.dueAt(workOnStep(), exercise_->dueAt()) : exercise_->dueAt();
}

void Lesson::advance(int64_t budget) {
  if (!exercise_) return;
  exercise_->advance(budget);
  if (onDevice_) page_.keep(workOnStep());
}

void Lesson::receive(const Message& news) {
  if (!onDevice_ || !isChangeTo(kProgressSave, news)) return;
  const bool wasDone = stepDone(step_);
  done_ = Progress::load(context_).steps[number_ - 1];
  const bool erased = exercise_ ? wasDone && !stepDone(step_) : achieved() < required();
  if ((exercise_ && page_.overtaken(news)) || erased) start(step_);
}

Text Lesson::goal() const { return say("Finish lesson {number}", {{"number", number_}}); }

std::vector<Text> Lesson::work() const {
  return {sayCount("Did {done} of the {count} step of “{title}”.", "Did {done} of the {count} steps of “{title}”.",
                   required(), {{"done", achieved()}, {"title", plan().title}})};
}

std::string_view Lesson::idOf(int step) const { return step <= required() ? plan().steps[step - 1].id : ""; }

int Lesson::firstUndone() const {
  int step = 1;
  while (step <= required() && stepDone(step)) ++step;
  return step;
}

int Lesson::stepReached() const {
  for (int step = 1; step <= required(); ++step) {
    if (idOf(step) == troubleAt_ && !stepDone(step)) return step;
  }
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
    Progress progress = Progress::load(context_);
    // Earlier lessons that were passed over are left for the list to offer.
    for (int lesson = 1; lesson <= number_; ++lesson) progress.finished.add(lesson);
    following_ = progress.nextLesson();
    return;
  }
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
  Progress progress = Progress::load(context_);
  progress.steps[number_ - 1].addAll(done_);
  if (progress.steps[number_ - 1].countIn(plan()) == required()) progress.finished.add(number_);
  progress.save(context_);
}

}  // namespace lm::learn
