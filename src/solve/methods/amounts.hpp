#pragma once

#include <vector>

#include "rules/counters/counters.hpp"
#include "rules/values.hpp"

namespace lm {

/// The amounts of a pile game as runs of consecutive numbers, none longer than `longest`. A pass is left out.
inline std::vector<Bounds> runsOfAmounts(const std::vector<Step>& amounts, int64_t longest = limits::kAmount) {
  std::vector<Bounds> runs;
  for (const Step amount : amounts) {
    if (amount.left == 0) continue;
    if (runs.empty() || runs.back().most + 1 != amount.left || amount.left - runs.back().least == longest) {
      runs.push_back({amount.left, amount.left});
    }
    runs.back().most = amount.left;
  }
  return runs;
}

/// The most that any one move takes.
inline int64_t largestAmount(const Ruleset& rules) {
  return std::max(counterRules(rules).steps.back().left, rules.hasSpecial() ? rules.special.steps.back().left : 0);
}

}  // namespace lm
