#include "activities/assignment/assignment.hpp"

#include <algorithm>
#include <utility>

#include "activities/play/last_assignment.hpp"
#include "activities/play/lineup.hpp"
#include "activities/players/players.hpp"

namespace lm {

Assignment::Assignment(Context& context, TaskList& tasks, AssignmentPlace place, Keys work)
    : Activity(context), tasks_(tasks), place_(std::move(place)), work_(std::move(work)), saved_{assignmentId(work_)} {
  // In an LMS nothing comes from the device, which the last child may have used.
  if (place_.inPackage) {
    keeper_ = Keeper::LmsAsked;
    request({"lms-start", {}});
    return;
  }
  if (place_.coach) keeper_ = Keeper::Preview;
  saved_ = progress();
  if (keeper_ != Keeper::Device) return;
  resumeFromDevice();
  const Players players = Players::load(context_);
  asksWho_ = !std::exchange(place_.continued, false) && players.all.size() > 1;
  name_ = players.present().name;
}

void Assignment::follow(const SaveChanges& changes) {
  if (keeper_ != Keeper::Device) return;
  if (changes.touch<AssignmentProgress>(saved_.assignment)) {
    // Even work that could not be saved must not pass to the next child.
    if (changes.player || context_.saves().get<AssignmentProgress>(saved_.assignment).assignment.empty()) clear();
    resumeFromDevice();
    if (!changes.player) follower_.follow(context_);
  }
  if (name_.empty()) name_ = Players::load(context_).present().name;
}

void Assignment::resume(const AssignmentProgress& kept) {
  // A coach may have put another package in this one's place.
  if (kept.assignment == saved_.assignment) {
    saved_ = kept;
    sentence_ = kept.sentence;
    mark_ = kept.mark;
    changedAt_ = context_.now();
    tasks_.resume(saved_.task);
  }
  saved_ = progress();
}

void Assignment::resumeFromDevice() { resume(context_.saves().get<AssignmentProgress>(saved_.assignment)); }

void Assignment::resumeFromLms(std::string_view text) {
  const auto [kept, fault] = readSave<AssignmentProgress>(text);
  if (keeper_ == Keeper::LmsAsked || (achieved() == 0 && kept.best > 0)) {
    resume(kept);
  } else if (kept.assignment == saved_.assignment) {
    // Nothing was written while the record could not be read, so it holds none of this sitting's work.
    tasks_.addEarlier(kept.task);
    saved_.best = std::max(saved_.best, kept.best);
    if (kept.metOnDay > 0) saved_.metOnDay = kept.metOnDay;
  }
  saved_ = progress();
  keeper_ = fault == Fault::None || text.empty() ? Keeper::Lms : Keeper::LmsUnreadable;
  reportedWork_ = tasks_.work();
  report(true);
}

void Assignment::clear() {
  name_.clear();
  resume({saved_.assignment});
}

int Assignment::achieved() const { return std::min(tasks_.required(), std::max(saved_.best, tasks_.achieved())); }

int Assignment::day() const { return saved_.metOnDay > 0 ? saved_.metOnDay : context_.today(); }

AssignmentProgress Assignment::progress() const {
  return {saved_.assignment, achieved(), met() ? day() : 0, tasks_.state(), std::string(trim(sentence_)), mark_};
}

std::optional<double> Assignment::dueAt() const {
  if (keeper_ == Keeper::LmsAsked || asksWho_) return std::nullopt;
  return follower_.delayed(tasks_.dueAt());
}

void Assignment::advance(int64_t budget) {
  const std::optional<double> due = tasks_.dueAt();
  if (due && *due <= context_.now() && keeper_ != Keeper::LmsAsked) tasks_.advance(budget);
}

void Assignment::keep() {
  if (keeper_ == Keeper::LmsAsked) return;
  tasks_.keep();
  if (!name_.empty() && mark() == 0) makeMark();
  const AssignmentProgress before = std::exchange(saved_, progress());
  if (saved_ == before) return;
  changedAt_ = context_.now();
  follower_.lead();
  if (keeper_ == Keeper::Preview) return;
  if (met() && before.metOnDay == 0) {
    request(effects::tellHost("goal-met", {{"goal", withFullStop(tasks_.goal()).english()},
                                           {"achieved", std::to_string(achieved())},
                                           {"required", std::to_string(tasks_.required())}}));
  }
  if (keeper_ == Keeper::Device) {
    tasks_.creditPlayer();
    context_.saves().put(
        LastAssignment{place_.tasks, place_.week, place_.form, achieved(), tasks_.required(), saved_.metOnDay});
    return context_.saves().put(saved_.shortened(), saved_.assignment);
  }
  const bool newResult = std::exchange(reportedWork_, tasks_.work()) != tasks_.work() || saved_.best != before.best;
  report(newResult || keeper_ == Keeper::LmsFailing);
}

void Assignment::makeMark() {
  const int number = static_cast<int>(context_.freshSeed() % PlayerMark::kMost) + 1;
  keeper_ == Keeper::Device ? context_.saves().put(PlayerMark{number}) : void(mark_ = number);
}

void Assignment::report(bool commit) {
  // A record that cannot be read is left as it is.
  const std::string state = keeper_ == Keeper::LmsUnreadable ? "" : writeSave(saved_.shortened());
  request({"lms-report", {std::to_string(score()), state, commit ? "commit" : ""}});
}

void Assignment::receive(const Message& news) {
  const bool awaitsRecord =
      keeper_ == Keeper::LmsAsked || keeper_ == Keeper::LmsMissing || keeper_ == Keeper::LmsSilent;
  if (awaitsRecord && (news.kind == "lms-missing" || news.kind == "lms-silent")) {
    if (keeper_ == Keeper::LmsAsked) saved_ = progress();
    keeper_ = news.kind == "lms-missing" ? Keeper::LmsMissing : Keeper::LmsSilent;
  } else if (awaitsRecord && news.kind == "lms-started") {
    resumeFromLms(news.part(0));
  } else if (place_.inPackage && news.kind == "lms-ungraded") {
    keeper_ = Keeper::LmsUngraded;
  } else if (keeper_ == Keeper::Lms && news.kind == "lms-failed") {
    keeper_ = Keeper::LmsFailing;
  } else if (keeper_ == Keeper::LmsFailing && news.kind == "lms-saved") {
    keeper_ = Keeper::Lms;
  } else {
    tasks_.receive(news);
  }
}

Text Assignment::trouble() const {
  if (keeper_ == Keeper::LmsUngraded)
    return say("Your class site opened this for practice, so your score there will not change.");
  if (keeper_ == Keeper::LmsUnreadable)
    return say("Your earlier work can’t be read, so this work will not be kept. Try to finish in one go.");
  if (keeper_ == Keeper::LmsSilent)
    return say("Your class site has not sent your earlier work. Your score there will not fall, so play on.");
  if (keeper_ != Keeper::LmsFailing && keeper_ != Keeper::LmsMissing) return {};
  return say("Your score is not reaching your class site. Meet the goal, then hand in your result card.");
}

void Assignment::setName(const std::string& name) { name_ = firstCharacters(name, kLongestName); }

void Assignment::setSentence(const std::string& sentence) { sentence_ = firstCharacters(sentence, kLongestSentence); }

void Assignment::startAgain() {
  if (!canStartAgain()) return;
  clear();
  if (keeper_ != Keeper::Device) return;
  context_.saves().put(AssignmentProgress(), saved_.assignment);
  if (const auto& last = saved<LastAssignment>(); last.tasks == place_.tasks && last.week == place_.week)
    context_.saves().put(LastAssignment());
  // A guest with no name may be another child from now on.
  if (Players::load(context_).present().name.empty()) context_.saves().put(PlayerMark());
}

}  // namespace lm
