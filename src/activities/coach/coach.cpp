#include "activities/coach/coach.hpp"

#include <algorithm>
#include <utility>

#include "activities/assignment/judging.hpp"
#include "activities/assignment/progress.hpp"
#include "activities/assignment/task_keys.hpp"
#include "activities/class/class_book.hpp"
#include "activities/class/work.hpp"
#include "activities/codes/codes.hpp"
#include "activities/language.hpp"
#include "rules/values.hpp"

namespace lm {

Coach::Coach(Context& context, std::vector<PlannedTask> tasks)
    : GameChooser(context, tasks[0].choice), tasks_(std::move(tasks)) {
  showInForm(0);
}

void Coach::keep() {
  if (!std::exchange(changed_, false)) return;
  CoachForm form{state()};
  form.edited = 0;
  context_.saves().put(std::move(form));
}

void Coach::noteChange() {
  handing_.workChanged();
  changed_ = true;
}

Result<std::unique_ptr<Coach>> Coach::open(Context& context, const CoachPlace& place, OtherTaskReader takeOther) {
  Result<std::vector<Keys>> links = readTasks(place.tasks);
  if (!links) return links.problem();
  std::vector<PlannedTask> tasks;
  for (Keys& keys : *links) {
    const Result<std::optional<OtherTask>> other = takeOther(context, keys);
    Result<PlannedTask> task = other ? PlannedTask::read(context, keys, *other) : other.problem();
    if (!task) return inTask(tasks.size(), task.problem());
    if (links->size() > 1) task->terms.goal = std::max(1, task->terms.goal);
    tasks.push_back(std::move(*task));
  }
  auto coach = std::make_unique<Coach>(context, std::move(tasks));
  if (place.edited > 0 && place.edited < std::ssize(*links)) coach->showInForm(place.edited);
  const club::ClassSettings& ofClass = context.saves().get<club::Classes>().book().settings;
  place.venue ? coach->handing_.restore(place.venue, place.way)
              : coach->handing_.restore(venueWithKey(ofClass.venue), ofClass.way);
  coach->language_ = context.language().prepare(place.language);
  return coach;
}

Keys Coach::taskKeys(bool asDrawn) const {
  std::vector<Keys> links;
  links.reserve(tasks_.size());
  for (const PlannedTask& task : tasks_) links.push_back(task.keys(asDrawn));
  return joinTasks(links);
}

CoachPlace Coach::state() const { return {taskKeys(true), handing_.venue(), handing_.way(), language_, edited_}; }

Handed Coach::handed() const {
  // A Field Day draw is short enough for a code, and its rules are safer in a link.
  const Handed drawn{.place = {taskKeys(true)}, .language = language_};
  return {{taskKeys(false)}, codeFor(drawn.link()), title(), rulesInWords(), hasGoal(), language_};
}

Result<CoachPlace> Coach::withPuzzle(const CoachPlace& form, const SetPuzzlePlace& puzzle) {
  Keys keys = puzzle.rules;
  keys.set("opening", puzzle.moves);
  const Result<Game> game =
      puzzle.rules.empty() ? Problem{"game", say("The link does not say which game to set.")} : readSetGame(keys);
  if (!game) return game.problem();
  // As a start of its own where keys can say that, since it reads better.
  const std::string start = puzzle.moves.empty() ? "" : keysAt(*game, game->start());
  Keys task = start.empty() ? keysOfSetGame(*game) : *Keys::parse(start);
  task.setAll(Terms::ofPuzzle().keys());
  std::vector<Keys> tasks = form.tasks.empty() ? std::vector<Keys>() : splitTasks(form.tasks);
  std::erase(tasks, task);
  if (tasks.size() == kMostTasks) {
    return Problem{"",
                   say("Your assignment has {most} tasks, which is the most. Remove one in Coach, under Make my own.",
                       {{"most", kMostTasks}})};
  }
  tasks.push_back(std::move(task));
  return CoachPlace{joinTasks(tasks), form.venue, form.way, form.language, static_cast<int>(tasks.size()) - 1};
}

Text Coach::title() const {
  if (tasks_.size() == 1 && otherTask() && otherTask()->topic.empty()) return otherTask()->goal;
  std::vector<Text> titles;
  titles.reserve(tasks_.size());
  for (const PlannedTask& task : tasks_) titles.push_back(task.title());
  return joined(titles, " · ");
}

Text Coach::rulesInWords() const {
  return otherTask() || tasks_.size() > 1 ? Text() : paragraph({game().startInWords(), game().rulesInWords()});
}

std::optional<double> Coach::dueAt() const { return !otherTask() && !finding() ? std::optional(0.0) : std::nullopt; }

void Coach::advance(int64_t budget) { check_->run(budget); }

void Coach::showInForm(int index) {
  edited_ = index;
  setChoice(tasks_[index].choice);
  check_.reset();
  check_ = std::make_unique<GoalCheck>(game().rules, game().start());
  check_->ask(terms());
}

void Coach::gameChanged() {
  tasks_[edited_].choice = choice();
  showInForm(edited_);
  noteChange();
}

void Coach::addTask() {
  if (!ready() || tasks_.size() == kMostTasks) return;
  tasks_[0].terms.goal = std::max(1, tasks_[0].terms.goal);
  tasks_.push_back(*PlannedTask::read(context_, {}, std::nullopt));
  showInForm(static_cast<int>(tasks_.size()) - 1);
  noteChange();
}

void Coach::editTask(int index) {
  if (ready()) showInForm(index);
}

void Coach::removeTask() {
  if (tasks_.size() == 1) return;
  tasks_.erase(tasks_.begin() + edited_);
  showInForm(std::max(0, edited_ - 1));
  noteChange();
}

void Coach::moveTaskEarlier() {
  if (edited_ == 0) return;
  std::swap(tasks_[edited_], tasks_[edited_ - 1]);
  --edited_;
  noteChange();
}

void Coach::setTerms(const Terms& terms) {
  tasks_[edited_].terms = terms;
  check_->ask(terms);
  noteChange();
}

void Coach::setOtherTask(const std::optional<OtherTask>& task) {
  tasks_[edited_].other = task;
  noteChange();
}

void Coach::setLanguage(const std::string& code) {
  language_ = context_.language().prepare(code);
  noteChange();
}

void Coach::preview() { go({handing_.work().link(), placeOf(AssignmentPlace{.coach = place()}).memo}); }

void Coach::openSheet(PaperPlace::Sheet sheet) {
  changed_ = true;
  PaperPlace paper{.sheet = sheet, .language = language_};
  if (const std::optional<OtherTask>& other = otherTask()) {
    paper.lesson = other->key == "lesson" ? other->number : std::max(1, club::lessonOfTopic(other->topic));
  } else {
    paper.rules = choice().keys();
  }
  go(placeOf(paper));
}

}  // namespace lm
