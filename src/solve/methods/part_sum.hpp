#pragma once

#include <memory>

#include "solve/method.hpp"

namespace lm {

/// Adds the Grundy values of runs, or of piles with named amounts or splits. Null for any other game.
std::unique_ptr<Method> solveByPartSum(const Ruleset& rules);

}  // namespace lm
