#pragma once

#include <string>

#include "activities/tournament/tournament.hpp"

namespace lm::test {

/// "Player 1" to "Player N", in one division.
inline Tournament tournamentOf(int players, uint64_t seed = 1) {
  Tournament tournament{.seed = seed};
  std::vector<RosterLine> lines;
  lines.reserve(players);
  for (int player = 1; player <= players; ++player) lines.push_back({"Player " + std::to_string(player), ""});
  tournament.enter(lines);
  return tournament;
}

/// A round of one fixed game for every division with a player in it.
inline void addRound(Tournament& tournament) {
  Round round;
  for (const int division : tournament.divisionsInUse()) {
    if (tournament.presentIn(division).empty()) continue;
    round.push_back({division, {{"family", "one-pile"}, {"surprises", "none"}, {"seed", "1"}}, {{"piles", "12"}}});
  }
  tournament.addRound(round);
}

}  // namespace lm::test
