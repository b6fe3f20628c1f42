#pragma once

#include <memory>

#include "solve/method.hpp"

namespace lm {

constexpr int64_t kMostSearchStates = 2'000'000;
constexpr int64_t kMostSearchMoves = 100'000'000;

/// Whether the family's own count is within those two. It is, where the family does not count.
bool fitsSearch(const Ruleset& rules);

/// The general solver: a depth-first search that remembers each position, and knows a game only by its moves. It gives
/// up past `mostStates`. A position that play from the start cannot reach is searched when it is asked about.
std::unique_ptr<Method> solveBySearch(const Ruleset& rules, int64_t mostStates = kMostSearchStates);

}  // namespace lm
