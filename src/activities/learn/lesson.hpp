#pragma once

#include "activities/assignment/task.hpp"
#include "activities/learn/exercise.hpp"
#include "activities/learn/open_page.hpp"

namespace lm::learn {

/// "Lesson 3: Huge piles"
Text nameLessonTask(int lesson);

/// One lesson, step by step. Made directly, as for an assignment, it does not read the player's progress.
class Lesson : public Task {
 public:
  Lesson(Context& context, int number);
  /// With the player's progress.
  Lesson(Context& context, const LearnPlace& place);

  [[nodiscard]] Place place() const override;
  [[nodiscard]] std::optional<double> dueAt() const override;
  void advance(int64_t budget) override;
  void keep() override;
  void follow(const SaveChanges& changes) override;

  [[nodiscard]] Text goal() const override;
  [[nodiscard]] Text listed() const override { return nameLessonTask(number_); }
  [[nodiscard]] int achieved() const override { return done_.countIn(plan()); }
  [[nodiscard]] int required() const override { return static_cast<int>(plan().steps.size()); }
  [[nodiscard]] std::vector<Text> work() const override;
  [[nodiscard]] int stepReached() const override;
  [[nodiscard]] Keys state() const override;
  [[nodiscard]] Keys results() const override;
  void resume(const Keys& state) override;
  void addEarlier(const Keys& state) override;
  void creditPlayer() override;

  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] const LessonPlan& plan() const { return lessonPlan(number_); }
  /// From 1. After the last step comes the end, which has no exercise.
  [[nodiscard]] int step() const { return step_; }
  [[nodiscard]] bool stepDone(int step) const { return done_.has(idOf(step)); }
  [[nodiscard]] const Exercise* exercise() const { return exercise_.get(); }
  /// Goes up with each new exercise.
  [[nodiscard]] int serial() const { return serial_; }
  [[nodiscard]] double endedAt() const { return endedAt_; }
  /// The lesson to suggest at the end, or 0.
  [[nodiscard]] int following() const { return following_; }

  void goToStep(int step);
  /// After the last step, to one that was skipped, or else to the end.
  void next() { goToStep(step_ + 1); }

 private:
  struct State;

  [[nodiscard]] State resultsSoFar() const;
  /// From the work that was left on the step.
  void start(int step);
  /// What brings the present step back; nothing once it is done.
  [[nodiscard]] Keys workOnStep() const;
  [[nodiscard]] std::string pageOf(int step) const;
  void noteDone();
  void noteAttempt(Attempt attempt);
  [[nodiscard]] std::string_view idOf(int step) const;
  [[nodiscard]] std::optional<int> stepWithId(std::string_view id) const;
  [[nodiscard]] int firstUndone() const;

  int number_;
  bool onDevice_ = false;
  uint64_t seed_ = 0;
  StepIds done_;
  std::string troubleAt_;    ///< The id of the first step to go wrong since one was last done.
  OpenPage page_{context_};  ///< On the device.
  Notebook otherSteps_;      ///< In an assignment.
  int step_ = 1;
  int furthestSeen_ = 0;
  int serial_ = 0;
  int following_ = 0;
  double endedAt_ = 0;
  std::unique_ptr<Exercise> exercise_;
};

/// The lesson that teaches a named game, or else the first, whose method works for any.
int lessonFor(const Preset& preset);
inline Place lessonPlace(int lesson) { return placeOf(LearnPlace{lesson}); }
/// "3. Huge piles"
Text nameLesson(int lesson);

}  // namespace lm::learn
