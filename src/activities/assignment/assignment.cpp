#include "activities/assignment/assignment.hpp"

#include <algorithm>
#include <utility>

#include "activities/play/lineup.hpp"

namespace lm {

Assignment::Assignment(Context& context, Task& task, const Keys& link, const Keys& memo, bool inPackage)
    : Activity(context), task_(task), link_(link), inPackage_(inPackage), saved_{assignmentId(link)} {
  // In an LMS nothing comes from the device, which the last child may have used.
  if (inPackage_) {
    keeper_ = Keeper::LmsAsked;
    request({"lms-start", {}});
    return;
  }
  coachLink_ = memo.get("coach");
  setName(memo.get("name"));
  if (!coachLink_.empty()) keeper_ = Keeper::Preview;
  const std::string* stored = keeper_ == Keeper::Device ? context.stored(saveName()) : nullptr;
  if (stored != nullptr && !readAssignmentProgress(*stored)) {
    context.setAside(saveName());
    stored = nullptr;
  }
  // The device's save is the newer where another tab has played since, but a failing one may be behind.
  resume(stored != nullptr && (context.keeps(saveName()) || !memo.has("progress")) ? *stored : memo.get("progress"));
}

Place Assignment::place() const {
  Place place{{{"view", "assignment"}}, {}};
  place.link.setAll(link_);
  if (inPackage_) {
    place.link.set("lms", "scorm");
    return place;
  }
  place.memo.set("progress", progress().write());
  if (!name_.empty()) place.memo.set("name", name_);
  if (!coachLink_.empty()) place.memo.set("coach", coachLink_);
  return place;
}

bool Assignment::resume(std::string_view text) {
  const std::optional<AssignmentProgress> read = readAssignmentProgress(text);
  // A coach may have put another package in this one's place.
  if (read && read->assignment == saved_.assignment) {
    saved_ = *read;
    task_.resume(saved_.task);
  }
  saved_ = progress();
  return read || text.empty();
}

int Assignment::achieved() const { return std::min(task_.required(), std::max(saved_.best, task_.achieved())); }

int Assignment::day() const {
  constexpr double kMinuteMs = 60'000;
  constexpr double kDayMs = 86'400'000;
  if (saved_.metOnDay > 0) return saved_.metOnDay;
  return static_cast<int>((context_.now() + context_.device().minutesAheadOfUtc * kMinuteMs) / kDayMs);
}

AssignmentProgress Assignment::progress() const {
  return {saved_.assignment, achieved(), met() ? day() : 0, task_.state()};
}

std::optional<double> Assignment::dueAt() const {
  if (keeper_ == Keeper::LmsAsked) return std::nullopt;
  return unsaved() ? 0 : task_.dueAt();
}

void Assignment::advance(int64_t budget) {
  const std::optional<double> due = task_.dueAt();
  if (due && *due <= context_.now() && keeper_ != Keeper::LmsAsked) task_.advance(budget);
  if (unsaved()) save();
}

void Assignment::save() {
  const AssignmentProgress before = std::exchange(saved_, progress());
  if (keeper_ == Keeper::Preview) return;
  if (met() && before.metOnDay == 0) {
    request(effects::tellHost("goal-met", {{"goal", task_.goal().english()},
                                           {"achieved", std::to_string(achieved())},
                                           {"required", std::to_string(task_.required())}}));
  }
  if (keeper_ == Keeper::Device) return context_.store(saveName(), saved_.write());
  const bool newResult = std::exchange(reportedWork_, task_.work()) != task_.work() || saved_.best != before.best;
  report(newResult || keeper_ == Keeper::LmsFailing);
}

void Assignment::report(bool commit) {
  if (keeper_ == Keeper::LmsMissing) return;
  // A record that cannot be read is left as it is.
  const std::string state = keeper_ == Keeper::LmsUnreadable ? "" : saved_.write();
  request({"lms-report", {std::to_string(score()), state, commit ? "commit" : ""}});
}

void Assignment::receive(const Message& news) {
  if (keeper_ == Keeper::LmsAsked && news.kind == "lms-missing") {
    keeper_ = Keeper::LmsMissing;
    resume("");
  } else if (keeper_ == Keeper::LmsAsked && news.kind == "lms-started") {
    keeper_ = resume(news.part(0)) ? Keeper::Lms : Keeper::LmsUnreadable;
    reportedWork_ = task_.work();
    report(true);
  } else if (keeper_ == Keeper::Lms && news.kind == "lms-failed") {
    keeper_ = Keeper::LmsFailing;
  } else if (keeper_ == Keeper::LmsFailing && news.kind == "lms-saved") {
    keeper_ = Keeper::Lms;
  } else {
    task_.receive(news);
  }
}

Text Assignment::trouble() const {
  if (keeper_ == Keeper::LmsUnreadable)
    return say("Your earlier work can’t be read, so this work will not be kept. Try to finish in one go.");
  if (keeper_ != Keeper::LmsFailing && keeper_ != Keeper::LmsMissing) return {};
  return say("Your score is not reaching your class site. Meet the goal, then hand in your result card.");
}

void Assignment::setName(const std::string& name) { name_ = firstCharacters(name, kLongestName); }

void Assignment::startAgain() {
  if (!canStartAgain()) return;
  name_.clear();
  task_.resume({});
  saved_ = {saved_.assignment};
  saved_ = progress();
  if (keeper_ == Keeper::Device && context_.keeps(saveName())) context_.forget(saveName());
}

void Assignment::backToCoach() {
  const Result<Keys> link = Keys::parse(coachLink_);
  go({link ? *link : Keys{}});
}

}  // namespace lm
