#pragma once

#include <memory>
#include <string>
#include <vector>

#include "activities/lab/lab.hpp"
#include "activities/lab/sweep_list.hpp"
#include "activities/lab/sweep_words.hpp"

namespace lm {

/// Investigate: tries thousands of games. It starts as soon as its keys are valid.
class SweepLab final : public Lab {
 public:
  /// The page keeps every result, for saving. The command has room for more.
  static constexpr int64_t kMostGames = 250'000;

  explicit SweepLab(Context& context) : Lab(context, LabPart::Investigate) {}

  /// Null until the keys have been valid.
  [[nodiscard]] const Sweep* sweep() const { return sweep_.get(); }
  [[nodiscard]] bool running() const { return sweep_ && !sweep_->done() && !stopped_; }
  [[nodiscard]] Explanation outcome() const { return describeOutcome(*sweep_, question_); }
  /// The kind of change whose examples are listed.
  [[nodiscard]] Change listed() const;
  /// Whether the games are played on squares.
  [[nodiscard]] bool onSquares() const;
  /// The results that pass the filters, in the chosen order.
  [[nodiscard]] const SweepList& list() const { return list_; }
  [[nodiscard]] const SweepResult& result(int64_t index) const { return results_[index]; }
  /// The answer is held back until she guesses, or declines to.
  [[nodiscard]] bool awaitsGuess() const { return question_ != nullptr && guess_ == Guess::Asked; }
  /// How her guess has fared. Empty where she made none, or while it is too early to tell.
  [[nodiscard]] Text guessInWords() const;
  [[nodiscard]] Keys tableLink(const SweepResult& result) const;

  [[nodiscard]] Text heading() const override;
  [[nodiscard]] Text status() const override;
  [[nodiscard]] std::optional<float> progress() const override;
  [[nodiscard]] bool hasResults() const override { return !results_.empty() && !progress() && !awaitsGuess(); }

  [[nodiscard]] Text keysInBrief() const override;
  [[nodiscard]] Text report() const override;

  void advance(int64_t budget) override;
  /// Stops, and keeps what was found, or goes on from there.
  void setStopped(bool stopped) { stopped_ = stopped; }
  void saveTable() override;
  void savePicture() override;

 private:
  [[nodiscard]] std::span<const std::string_view> optionKeys() const override;
  void edited(std::string_view key) override;
  std::optional<Problem> study() override;

  [[nodiscard]] Keys withDefaults(const SweepQuestion* question) const;
  /// Puts them where the form shows them.
  void spellOut(const SweepQuestion* question);
  void changeScope();
  [[nodiscard]] Text title() const;
  [[nodiscard]] Keys fileKeys() const;
  void writeLines(int64_t budget);

  void refilter();

  enum class Guess { None, Asked, Yes, No };

  Guess guess_ = Guess::None;
  SweepFilter filter_;
  SweepList list_;
  bool listsAll_ = false;
  bool spelledOut_ = false;
  bool spelledForSquares_ = false;
  const SweepQuestion* question_ = nullptr;
  std::optional<Change> listed_;
  Keys planKeys_;
  std::unique_ptr<Sweep> sweep_;
  std::vector<SweepResult> results_;
  bool stopped_ = false;
  /// The file while it is being written, and the next result for it.
  std::string csv_;
  size_t nextSaved_ = 0;
};

}  // namespace lm
