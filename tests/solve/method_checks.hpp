#pragma once

#include "solve/method.hpp"
#include "solve/naive.hpp"

namespace lm::test {

/// Runs the method in slices of random sizes, and holds it against the naive solver along one random game.
inline void checkMethod(Method& method, const Ruleset& rules, Naive& naive, Random& random) {
  for (int64_t budget = 0; !method.run(budget);) budget = random.between(1, 500);
  REQUIRE_FALSE(method.gaveUp());
  for (const Position& position : randomGame(rules, random)) {
    const Solution verdict = method.verdict(position);
    for (int turn = 0; turn < rules.players; ++turn)
      REQUIRE(((verdict.safe >> turn & 1U) != 0) == naive.isSafe(position, (position.mover + turn) % rules.players));
    if (verdict.length) REQUIRE(verdict.length == naive.outcome(position).length);
    const auto shortlist = method.shortlist(position);
    if (!shortlist) continue;
    for (const Move& move : *shortlist) REQUIRE(isLegal(judge(rules, position, move)));
    for (const Move& move : naive.safeMoves(position)) REQUIRE(std::ranges::count(*shortlist, move) == 1);
  }
}

}  // namespace lm::test
