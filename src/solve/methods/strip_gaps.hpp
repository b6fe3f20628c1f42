#pragma once

#include <memory>

#include "solve/method.hpp"

namespace lm {

/// Coins that slide along a strip without passing are Nim on every other gap. Null for any other game.
std::unique_ptr<Method> solveByGaps(const Ruleset& rules);

}  // namespace lm
