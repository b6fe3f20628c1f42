#pragma once

#include <memory>

#include "solve/methods/table.hpp"

namespace lm {

/// Solves one pile of any size with `take=any`, with lengths where a table within `limits` holds it. Null for any
/// other game. `rules` are essentials().
std::unique_ptr<Method> solveAnyAmount(const Ruleset& rules, TableLimits limits = kTableLimits);

}  // namespace lm
