#pragma once

#include <vector>

#include "base/callback.hpp"

namespace lm {

constexpr int kNobody = -1;

/// Pairs off as many of 0, 1, 2, ... as `mayPair` allows (Edmonds' blossom method). `partners` holds the pairs to
/// begin from, and kNobody elsewhere. Whoever has a partner at the start still has one at the end.
void matchMost(std::vector<int>& partners, const Callback<bool(int, int)>& mayPair);

}  // namespace lm
