#pragma once

#include <memory>

#include "activities/follower.hpp"
#include "activities/ladder/starts.hpp"
#include "activities/play/match.hpp"

namespace lm::ladder {

/// Games against the rival on one rung. The child is player 0. All of it lives in the save, so that leaving a game or
/// going Back neither loses it nor escapes it.
class Climb : public Activity {
 public:
  /// A rung that has not been reached gives the highest that has.
  Climb(Context& context, const Preset& preset, int rung);

  [[nodiscard]] Place place() const override { return {ladderLink(preset_, rung_)}; }
  [[nodiscard]] std::optional<double> dueAt() const override { return follower_.delayed(match_->dueAt()); }
  void advance(int64_t budget) override { match_->advance(budget); }
  void receive(const Message& news) override;

  [[nodiscard]] const Preset& preset() const { return preset_; }
  [[nodiscard]] int rung() const { return rung_; }
  [[nodiscard]] int stars() const { return stars_; }
  [[nodiscard]] const Match& match() const { return *match_; }
  [[nodiscard]] bool asksWhoStarts() const { return !starter_; }
  /// With the game on show, once that is over.
  [[nodiscard]] int winsRunning() const;
  /// Whether the game on show has ended, and finished the rung.
  [[nodiscard]] bool beaten() const { return winsRunning() >= (rung_ == kTopRung ? kWinsRunning : 1); }
  [[nodiscard]] bool offersLesson() const;
  /// What the rival says. It never tells who is winning.
  [[nodiscard]] Text remark() const;

  void chooseStarter(bool child);
  void playAgain();

 private:
  void resume(bool showEnded);
  void seat(const std::string& moves);
  void keep();

  const Preset& preset_;
  int rung_;
  int stars_ = 0;
  uint64_t seed_ = 0;
  int earlierWins_ = 0;
  int earlierLosses_ = 0;
  std::optional<int> starter_;
  Game game_;
  Keys stored_;
  Follower follower_;
  std::unique_ptr<Match> match_;
};

}  // namespace lm::ladder
