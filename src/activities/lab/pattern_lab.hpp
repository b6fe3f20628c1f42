#pragma once

#include "activities/lab/one_game_lab.hpp"

namespace lm {

/// The proved pattern of one pile, one row or one counter. Further piles or counters are left out.
class PatternLab final : public OneGameLab {
 public:
  explicit PatternLab(Context& context) : OneGameLab(context, LabPart::Pattern) {}

  /// Whether the size of the game matters, since no pattern of marks can be proved that would stand for every size.
  [[nodiscard]] bool bySize() const;
  [[nodiscard]] bool hasProofPage() const { return repetition() && !isTabledBySize(rules_); }
  /// Why the finding can be trusted, and what the Nogins' theorem says of it.
  [[nodiscard]] Text grounds() const;

  [[nodiscard]] Text heading() const override { return say("Lab: what is the pattern?"); }
  [[nodiscard]] Text status() const override;

  void saveTable() override;

 private:
  [[nodiscard]] std::span<const std::string_view> optionKeys() const override;
  void edited(std::string_view key) override;
  std::optional<Problem> study() override;
  void showTable() override;

  Ruleset rules_;
  bool leftOthersOut_ = false;
};

}  // namespace lm
