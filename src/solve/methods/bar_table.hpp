#pragma once

#include <memory>

#include "solve/method.hpp"

namespace lm {

/// A score for every shape that a Chomp bar can be eaten down to, in every layer. Null past kMostSearchStates.
std::unique_ptr<Method> solveByBarTable(const Ruleset& rules);

}  // namespace lm
