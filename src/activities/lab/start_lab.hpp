#pragma once

#include "activities/lab/one_game_lab.hpp"

namespace lm {

/// The way in: one game, and one question to guess at before its table shows.
class StartLab final : public OneGameLab {
 public:
  explicit StartLab(Context& context) : OneGameLab(context, LabPart::Start) {}

  [[nodiscard]] const Ruleset& rules() const { return rules_; }
  [[nodiscard]] Text rulesInWords() const;
  [[nodiscard]] bool guessed() const { return options_.has("guess"); }

  [[nodiscard]] Text heading() const override { return say("Lab: would you go first or second?"); }
  /// Once she has guessed, whether she was right.
  [[nodiscard]] Text verdict() const;
  [[nodiscard]] Text status() const override;

 private:
  [[nodiscard]] std::span<const std::string_view> optionKeys() const override;
  std::optional<Problem> study() override;
  void showTable() override;

  Ruleset rules_;
  bool guessedFirst_ = false;
};

}  // namespace lm
