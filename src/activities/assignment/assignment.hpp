#pragma once

#include <string>

#include "activities/assignment/hand_in_form.hpp"
#include "activities/assignment/player_mark.hpp"
#include "activities/assignment/progress.hpp"
#include "activities/assignment/task_list.hpp"
#include "activities/follower.hpp"

namespace lm {

/// Tasks as a student gets them: it keeps the progress, tells the LMS and the host page, and holds the name for the
/// card. Neither the progress nor the name goes in the memo, from which Back would bring them after Start again.
class Assignment : public Activity {
 public:
  /// Where the progress lives.
  enum class Keeper { Device, Preview, LmsAsked, Lms, LmsFailing, LmsUngraded, LmsUnreadable, LmsSilent, LmsMissing };

  /// `work` is the keys of the tasks in their plain form. The tasks must outlive this.
  Assignment(Context& context, TaskList& tasks, AssignmentPlace place, Keys work);

  [[nodiscard]] Place place() const override { return placeOf(place_); }
  [[nodiscard]] std::optional<double> dueAt() const override;
  void advance(int64_t budget) override;
  void receive(const Message& news) override;
  void keep() override;
  void follow(const SaveChanges& changes) override;

  [[nodiscard]] const TaskList& tasks() const { return tasks_; }
  [[nodiscard]] Keeper keeper() const { return keeper_; }
  /// It never falls.
  [[nodiscard]] int achieved() const;
  [[nodiscard]] bool met() const { return tasks_.required() > 0 && achieved() == tasks_.required(); }
  /// From 0 to 100, and 100 only when the goal is met.
  [[nodiscard]] int score() const { return tasks_.required() > 0 ? 100 * achieved() / tasks_.required() : 0; }
  /// In local days since 1970: when the goal was met, or else today.
  [[nodiscard]] int day() const;
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::string& sentence() const { return sentence_; }
  [[nodiscard]] const Keys& link() const { return work_; }
  /// Random, and the same on all her cards.
  [[nodiscard]] int mark() const { return keeper_ == Keeper::Device ? saved<PlayerMark>().number : mark_; }
  [[nodiscard]] Result<HandInForm> form() const { return HandInForm::read(place_.form); }
  /// When the work last changed or was opened.
  [[nodiscard]] double changedAt() const { return changedAt_; }
  /// What is wrong with the LMS, in words for the student; empty if nothing is.
  [[nodiscard]] Text trouble() const;
  /// On a device with several players, until one has said who they are. An LMS says that itself.
  [[nodiscard]] bool asksWho() const { return asksWho_; }
  void begin() { asksWho_ = false; }
  [[nodiscard]] bool inPackage() const { return place_.inPackage; }
  [[nodiscard]] bool canStartAgain() const { return !place_.inPackage; }

  /// Not from a package or an embed, which have no way back; but a code typed on Home may lead here inside a frame.
  [[nodiscard]] bool offersHome() const {
    return keeper_ == Keeper::Device && (!context_.device().framed || place_.fromHome);
  }

  void setName(const std::string& name);
  void setSentence(const std::string& sentence);
  /// For the next child at this device.
  void startAgain();
  void backToCoach() { go(place_.coach.value_or(Place())); }

 private:
  [[nodiscard]] AssignmentProgress progress() const;
  void resume(const AssignmentProgress& kept);
  void clear();
  void makeMark();
  void resumeFromDevice();
  void resumeFromLms(std::string_view text);
  void report(bool commit);

  TaskList& tasks_;
  AssignmentPlace place_;
  Keys work_;
  int mark_ = 0;
  bool asksWho_ = false;
  Keeper keeper_ = Keeper::Device;
  AssignmentProgress saved_;
  std::vector<Text> reportedWork_;
  std::string name_;
  std::string sentence_;
  double changedAt_ = context_.now();
  Follower follower_;
};

}  // namespace lm
