#pragma once

#include <memory>

#include "solve/method.hpp"

namespace lm {

/// Counters that never meet are a sum of games. Null where their Grundy values do not decide it, or take too long.
std::unique_ptr<Method> solveByGrundySum(const Ruleset& rules);

}  // namespace lm
