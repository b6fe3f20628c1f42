#pragma once

#include <memory>

#include "solve/method.hpp"

namespace lm {

/// Solves one pile that is too long for a table, by proving a period. Null for any other game, and where it is plain
/// from the start that no proof is in reach. `rules` are essentials().
std::unique_ptr<Method> solveLongPile(const Ruleset& rules);

}  // namespace lm
