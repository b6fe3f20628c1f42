#pragma once

#include "rules/describe_rules.hpp"
#include "rules/notation.hpp"
#include "rules/places.hpp"

namespace lm {

/// Rules, and the preset that gives them a name and a look.
struct Game {
  Ruleset rules;
  const Preset* preset = nullptr;
  /// Whole rounds of moves that are nobody's. They lay out a start that keys cannot, such as a bitten bar.
  std::vector<Move> opening;

  [[nodiscard]] Position start() const;
  [[nodiscard]] Text title() const { return titleOf(rules, preset); }
  [[nodiscard]] Piece piece() const;
  [[nodiscard]] Text rulesInWords() const { return describeRules(rules, piece()); }
  /// "Start with 56 marbles."
  [[nodiscard]] Text startInWords() const;
  /// "Whoever takes the last marble loses."
  [[nodiscard]] Text endingInWords() const { return rules.family->describeEnding(rules, piece()); }
  [[nodiscard]] Keys keys() const { return writeRuleset(rules, preset); }
};

/// Refuses any key that is not a rule.
Result<Game> readGame(const Keys& keys, Purpose purpose = Purpose::Play);

}  // namespace lm
