#include "activities/coach/coach.hpp"

#include "activities/assignment/task_keys.hpp"
#include "activities/coach/handouts.hpp"
#include "activities/codes/codes.hpp"
#include "activities/follower.hpp"
#include "activities/language.hpp"
#include "rules/values.hpp"

namespace lm {
namespace {

constexpr const char* kSave = "coach";
constexpr const char* kFormSave = "coach-form";
constexpr int kSaveVersion = 1;

}  // namespace

Coach::Coach(Context& context, std::vector<PlannedTask> tasks)
    : GameChooser(context, tasks[0].choice), tasks_(std::move(tasks)) {
  showInForm(0);
  readAddress();
}

void Coach::readAddress() { typedAddress_ = context_.readSave(kSave, kSaveVersion).value_or(Keys()).get("address"); }

Keys Coach::lastForm(Context& context) { return context.readSave(kFormSave, kSaveVersion).value_or(Keys()); }

void Coach::setLastFormAside(Context& context) { context.setAside(kFormSave); }

void Coach::rememberForm() {
  Keys form = place().link;
  form.take("view");
  context_.writeSave(kFormSave, kSaveVersion, form);
  changed_ = false;
}

void Coach::noteChange() {
  saving_ = Saving::Idle;
  changed_ = true;
}

Result<std::unique_ptr<Coach>> Coach::open(Context& context, Place place, OtherTaskReader takeOther) {
  Keys& link = place.link;
  std::optional<int> venue;
  if (const std::optional<std::string> typed = link.take("class")) {
    std::vector<std::string_view> keys;
    for (const Venue& known : venues()) keys.push_back(known.key);
    const Result<int> index = readWord("class", *typed, keys);
    if (!index) return index.problem();
    venue = *index;
  }
  const Result<int64_t> way =
      readNumber("way", link.take("way").value_or("1"), {1, venue ? std::ssize(venues()[*venue].ways) : 1});
  if (!way) return way.problem();
  const std::optional<std::string> language = link.take("students");
  Result<std::vector<Keys>> links = readTasks(link);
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
  if (const Result<int64_t> edited = readNumber("task", place.memo.get("task"), {1, std::ssize(*links) - 1}))
    coach->showInForm(static_cast<int>(*edited));
  coach->venue_ = venue;
  coach->way_ = static_cast<int>(*way) - 1;
  if (language) coach->language_ = context.language().prepare(*language);
  return coach;
}

Keys Coach::plainLink(bool asDrawn) const {
  std::vector<Keys> links;
  links.reserve(tasks_.size());
  for (const PlannedTask& task : tasks_) links.push_back(task.keys(asDrawn));
  Keys keys{{"view", "assignment"}};
  keys.setAll(joinTasks(links));
  return keys;
}

Keys Coach::withLanguage(Keys link) const {
  if (!language_.empty()) link.setAll({{"lang", language_}, {"switch", "no"}});
  return link;
}

Place Coach::place() const {
  Keys keys = plainLink(true);
  keys.set("view", "coach");
  if (venue_) keys.set("class", venues()[*venue_].key);
  if (way_ > 0) keys.set("way", std::to_string(way_ + 1));
  if (!language_.empty()) keys.set("students", language_);
  return {keys, edited_ > 0 ? Keys{{"task", std::to_string(edited_)}} : Keys()};
}

std::optional<std::string> Coach::code() const { return codeFor(withLanguage(plainLink(true))); }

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

std::optional<double> Coach::dueAt() const {
  return changed_ || (!otherTask() && !finding()) ? std::optional(0.0) : std::nullopt;
}

void Coach::advance(int64_t budget) {
  if (changed_) rememberForm();
  check_->run(budget);
}

void Coach::receive(const Message& news) {
  if (isChangeTo(kSave, news)) readAddress();
  if (news.kind == "product-saved") saving_ = Saving::Saved;
  if (news.kind == "product-not-saved") saving_ = Saving::Failed;
}

bool Coach::asksForAddress() const { return !readHostedAddress(context_.device().address); }

Result<std::string> Coach::address() const {
  return readHostedAddress(asksForAddress() ? typedAddress_ : context_.device().address);
}

void Coach::showInForm(int index) {
  edited_ = index;
  setChoice(tasks_[index].choice);
  check_.reset();
  check_ = std::make_unique<GoalCheck>(game().rules);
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

void Coach::setVenue(int venue) {
  venue_ = venue;
  setWay(0);
}

void Coach::setWay(int way) {
  way_ = way;
  noteChange();
}

void Coach::setAddress(const std::string& typed) {
  typedAddress_ = typed;
  if (address()) context_.writeSave(kSave, kSaveVersion, {{"address", *address()}});
}

void Coach::preview() { go({link(), {{"coach", place().link.link()}}}); }

void Coach::openSheet(const std::string& kind) {
  rememberForm();
  Keys keys{{"view", "paper"}, {"sheet", kind}};
  const bool lesson = otherTask() && otherTask()->key == "lesson";
  keys.setAll(lesson ? Keys{{"lesson", std::to_string(otherTask()->number)}} : choice().keys());
  if (!language_.empty()) keys.set("print", language_);
  go({keys});
}

void Coach::printWallSheet() {
  context_.language().writeIn(language_, [&] {
    request(effects::print(wallSheet(title(), rulesInWords(), *address(), url(), code().value_or(""))));
  });
}

std::string Coach::fileName() const { return fileStem(title().english()); }

void Coach::saveFile() {
  saving_ = Saving::Working;
  request({"save-product", {fileName() + ".html", link().link()}});
}

void Coach::savePackage() {
  if (!hasGoal()) return;
  Keys keys = link();
  keys.set("lms", "scorm");
  saving_ = Saving::Working;
  request({"save-product", {fileName() + ".zip", keys.link(), scormManifest(keys, title().shown())}});
}

}  // namespace lm
