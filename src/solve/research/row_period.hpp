#pragma once

#include <memory>

#include "rules/ruleset.hpp"
#include "solve/research/octal/octal_search.hpp"

namespace lm {

/// A search for the period of one row's Grundy values, among at most so many rows. Null unless those values decide the
/// game, and the Guy-Smith test applies to them.
std::unique_ptr<OctalSearch> seekRowPeriod(const Ruleset& rules, int64_t mostRows);

}  // namespace lm
