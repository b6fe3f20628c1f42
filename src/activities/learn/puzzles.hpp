#pragma once

#include "activities/assignment/task.hpp"
#include "activities/learn/duel.hpp"
#include "activities/learn/open_page.hpp"

namespace lm::learn {

/// Puzzles without end. Made directly, as for an assignment, it does not read the device's progress.
class Puzzles : public Task {
 public:
  Puzzles(Context& context, int required, const Topic* topic = nullptr);
  /// With the player's progress. Her slips take turns with the drawn puzzles.
  Puzzles(Context& context, const PuzzlePlace& place);

  [[nodiscard]] Place place() const override;
  [[nodiscard]] std::optional<double> dueAt() const override { return page_.delayed(duel_->dueAt()); }
  void advance(int64_t budget) override { duel_->advance(budget); }
  void keep() override;
  void follow(const SaveChanges& changes) override;

  [[nodiscard]] Text goal() const override;
  [[nodiscard]] Text listed() const override;
  [[nodiscard]] int achieved() const override { return std::min(solved_, required_); }
  [[nodiscard]] int required() const override { return required_; }
  [[nodiscard]] std::vector<Text> work() const override;
  [[nodiscard]] Keys state() const override;
  void resume(const Keys& state) override;
  void addEarlier(const Keys& state) override;
  void creditPlayer() override;

  [[nodiscard]] const Duel& duel() const { return *duel_; }
  [[nodiscard]] int serial() const { return serial_; }
  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] int solved() const { return solved_; }
  [[nodiscard]] bool showsSlip() const { return !slip_.empty(); }
  [[nodiscard]] bool isDaily() const { return day_ > 0; }
  [[nodiscard]] int dailyLevel() const { return dailyLevel_; }
  [[nodiscard]] bool solvedToday(int level) const { return saved<Progress>().solvedDaily(day_, level); }
  /// The first level of the day that she has not solved.
  [[nodiscard]] std::optional<int> levelLeft() const;
  [[nodiscard]] Text title() const;

  /// After a solved puzzle, the next; otherwise another like it, so that a second guess earns nothing.
  void next();
  void changeLevel(int change);
  void chooseDailyLevel(int level);

 private:
  void start();
  [[nodiscard]] std::string pageName() const;
  /// A miss stays on it, so that coming back earns nothing.
  [[nodiscard]] Keys workOnPuzzle() const;
  void noteSolved();
  void noteAttempt(const Attempt& attempt);
  [[nodiscard]] std::string oldestSlip() const;

  int required_ = 0;
  const Topic* topic_ = nullptr;
  bool onDevice_ = false;
  int day_ = 0;  ///< Of the day's puzzle, while that is shown.
  int dailyLevel_ = 0;
  uint64_t seed_ = 0;
  int number_ = 1;
  int solved_ = 0;
  int uncredited_ = 0;  ///< Solved for an assignment, and not yet in the player's count.
  int passedOver_ = 0;
  int serial_ = 0;
  std::string slip_;
  bool counted_ = false;
  OpenPage page_{context_};
  std::unique_ptr<Duel> duel_;
};

}  // namespace lm::learn
