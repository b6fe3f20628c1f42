#pragma once

#include <vector>

#include "rules/ruleset.hpp"

// Coins on a strip are Nim, played on the gaps between them.
namespace lm {

/// Whether the counters lie on a strip and slide left, with no sharing or jumping.
bool isCoinStrip(const Ruleset& rules);

/// The empty squares between the two counters of a pair.
struct Gap {
  int64_t first = 0;
  int64_t size = 0;
};

/// Counters are paired from the right, and one that is left over pairs with the end of the strip. From left to right.
std::vector<Gap> gapsOf(const Position& position);

}  // namespace lm
