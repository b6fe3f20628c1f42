#pragma once

#include <memory>
#include <optional>
#include <string>

#include "activities/assignment/evidence.hpp"
#include "activities/context.hpp"
#include "activities/learn/step.hpp"
#include "activities/play/game.hpp"
#include "base/callback.hpp"
#include "solve/job_queue.hpp"

namespace lm::learn {

/// The answer to what the child just did.
struct Remark {
  enum class Tone { Help, Right, Wrong };
  Tone tone = Tone::Help;
  Text words;
};

/// One step while it is being done. Its kind says which class it is, since the page has no RTTI.
class Exercise {
 public:
  enum class Kind { Duel, Marking, LineUp, Split, Question };

  Exercise(Kind kind, const LessonStep& step, Game game) : step_(step), game_(std::move(game)), kind_(kind) {}
  virtual ~Exercise() = default;
  Exercise(const Exercise&) = delete;
  Exercise& operator=(const Exercise&) = delete;

  /// Called when the step becomes done. It must not destroy the exercise.
  Callback<void()> onDone;
  /// For an assignment's evidence. An attempt is told before the step becomes done.
  Callback<void(const Attempt&)> onAttempt;
  Callback<void()> onHelp;

  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] const LessonStep& step() const { return step_; }
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const Ruleset& rules() const { return game_.rules; }
  [[nodiscard]] virtual Text rulesInWords() const { return game_.rulesInWords(); }
  [[nodiscard]] virtual Text prompt() const { return step_.prompt; }
  [[nodiscard]] bool done() const { return done_; }
  [[nodiscard]] const Remark& remark() const { return remark_; }
  [[nodiscard]] int helpAsked() const { return helpAsked_; }

  /// What brings the work so far back after a reload.
  [[nodiscard]] virtual Keys memo() const { return {}; }
  /// Until then it has only its step and its rules, and takes no intent.
  [[nodiscard]] bool ready() const { return waits_.done(); }
  [[nodiscard]] float progress() const { return waits_.progress(); }
  [[nodiscard]] virtual std::optional<double> dueAt() const { return dueWhileWaiting(); }
  virtual void advance(int64_t budget) { runWaits(budget); }
  /// Each call says a little more, and then it starts over.
  virtual void askForHelp();
  void pressHelp() {
    if (onHelp && !done_) onHelp();
    askForHelp();
  }

 protected:
  [[nodiscard]] std::optional<double> dueWhileWaiting() const { return ready() ? std::nullopt : std::optional(0.0); }
  void runWaits(int64_t budget) { waits_.run(budget); }
  /// Runs a job of its own in slices, after any others, and then calls `then`. The first slice is run at once.
  void waitFor(Job& job, Callback<void()> then);
  void finish(Text words = {});
  void refute(Text words) { remark_ = {Remark::Tone::Wrong, std::move(words)}; }

  LessonStep step_;
  Game game_;
  Remark remark_;
  int helpAsked_ = 0;
  bool done_ = false;

 private:
  Kind kind_;
  JobQueue waits_;
};

/// The game of a step's rules, with `overrides` laid over them. Both are our own, and valid.
Game gameOf(std::string_view rules, std::string_view overrides = "");

std::unique_ptr<Exercise> startExercise(Context& context, const LessonStep& step, uint64_t seed, const Keys& memo = {});

}  // namespace lm::learn
