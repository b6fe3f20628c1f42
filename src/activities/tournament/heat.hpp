#pragma once

#include <algorithm>
#include <vector>

#include "activities/tournament/matching.hpp"
#include "rules/keys.hpp"

// One game, and the pairs who play it.
namespace lm {

constexpr int kGamesInAMatch = 2;
constexpr int kNoResult = -1;
/// In a Pairing's progress: `first` or `second`, whoever has won game 1.
constexpr std::string_view kGameOneKey = "game1";

struct Pairing {
  int first = 0;  ///< Starts the first game.
  int second = kNobody;
  int firstWins = kNoResult;
  int table = 0;
  int games = kGamesInAMatch;  ///< Of a result: fewer where time ran out or the players left.
  Keys progress;               ///< The MatchState of a match that is half played on the coach's device.
  int third = kNoResult;       ///< Who won a final's third game: 0 for the first player, and 1 for the second.

  [[nodiscard]] int secondWins() const { return games - firstWins; }
  [[nodiscard]] bool isBye() const { return second == kNobody; }
  [[nodiscard]] bool awaitsResult() const { return !isBye() && firstWins == kNoResult; }
  /// Whether a game was finished, as none was in a 0-0.
  [[nodiscard]] bool wasPlayed() const { return firstWins != kNoResult && games > 0; }
  /// Of a match that is half played on the coach's device, and has no result yet; otherwise kNobody.
  [[nodiscard]] int winnerOfGameOne() const {
    if (!awaitsResult() || !progress.has(kGameOneKey)) return kNobody;
    return progress.get(kGameOneKey) == "first" ? first : second;
  }
  [[nodiscard]] bool isLevel() const { return firstWins != kNoResult && firstWins == secondWins(); }
  /// Who goes on in a final; kNobody until that is settled.
  [[nodiscard]] int winner() const {
    if (firstWins == kNoResult || (isLevel() && third == kNoResult)) return kNobody;
    return (isLevel() ? third == 0 : firstWins > secondWins()) ? first : second;
  }
  [[nodiscard]] bool holds(int player) const { return first == player || second == player; }
  bool operator==(const Pairing&) const = default;
};

/// One division's part of a round, or a stage of its final.
struct Heat {
  int division = 0;
  Keys draw;   ///< The `family`, `surprises` and `seed` that a code is made from. None for a game that the coach named.
  Keys rules;  ///< What they gave, so that a save does not depend on the generator.
  std::vector<Pairing> pairings;

  /// Until then it does not count, so its bye decides nothing.
  [[nodiscard]] bool wasPlayed() const { return std::ranges::any_of(pairings, &Pairing::wasPlayed); }
  bool operator==(const Heat&) const = default;
};

}  // namespace lm
