#include "solve/methods/shortcuts.hpp"

#include "rules/notation.hpp"
#include "solve/methods/any_amount.hpp"
#include "solve/methods/essentials.hpp"
#include "solve/methods/grundy_sum.hpp"
#include "solve/methods/long_pile.hpp"
#include "solve/methods/strip_gaps.hpp"
#include "solve/methods/table.hpp"

namespace lm {
namespace {

constexpr Shortcut kShortcuts[] = {
    {"any amount", "piles take=any count=up avoid last=loses players special uses consecutive=no",
     [](const Ruleset& rules) { return solveAnyAmount(rules); }},
    {"table", kTableRules, [](const Ruleset& rules) -> std::unique_ptr<Method> { return StateTable::make(rules); }},
    {"gaps", "board counters slides share=no jump=no", solveByGaps},
    {"Grundy values", kGrundyRules, solveByGrundySum},
    {"period", kPeriodRules, solveLongPile},
};

}  // namespace

std::span<const Shortcut> shortcuts() { return kShortcuts; }

std::string firstRuleOutside(std::string_view understood, const Ruleset& rules) {
  const std::vector<std::string> known = split(understood, ' ');
  const Keys keys = writeRuleset(rules);
  for (const auto& [key, value] : keys.entries()) {
    for (const std::string& item : split(value, ',')) {
      const bool word = !item.empty() && item[0] >= 'a' && item[0] <= 'z';
      if (std::ranges::find(known, word ? Keys{{key, item}}.link() : key) == known.end()) return key;
    }
  }
  return "";
}

std::unique_ptr<Method> solveByShortcut(const Ruleset& rules) {
  const Ruleset game = understands(kTableRules, rules) ? essentials(rules) : rules;
  for (const Shortcut& shortcut : kShortcuts) {
    std::unique_ptr<Method> method = understands(shortcut.understands, game) ? shortcut.make(game) : nullptr;
    if (method) return method;
  }
  return nullptr;
}

}  // namespace lm
