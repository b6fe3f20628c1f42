#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/callback.hpp"
#include "rules/ruleset.hpp"

namespace lm {

struct Position {
  std::vector<Square> counters;                   ///< In the order given: a, b, c, ...
  std::array<int8_t, limits::kPlayers> usesLeft;  ///< By seat. All 0 in a game without special moves.
  int mover = 0;                                  ///< Seat 0 starts the game.
  bool afterSpecial = false;

  bool operator==(const Position&) const = default;
};

struct Move {
  int counter = 0;
  Step step;

  [[nodiscard]] bool isPass() const { return step == Step{}; }
  bool operator==(const Move&) const = default;
};

constexpr Move kPass{};

/// What the rules say about a move: the first two are legal, the rest name the rule that it breaks.
enum class Ruling {
  Regular,
  Special,
  NotAMove,
  OffTheEdge,
  Avoided,
  Occupied,
  Blocked,
  NoUsesLeft,
  TwoSpecialsInARow,
  PassNeedsAMove,
};

constexpr bool isLegal(Ruling ruling) { return ruling == Ruling::Regular || ruling == Ruling::Special; }

/// Whether the square at `offset` from the start of a move lies strictly between its two ends.
constexpr bool liesOnTheWay(Step offset, Step move) {
  const int64_t along = offset.left * move.left + offset.down * move.down;
  return offset.left * move.down == offset.down * move.left && along > 0 &&
         along < move.left * move.left + move.down * move.down;
}

Position startOf(const Ruleset& rules);

/// The one definition of a legal move. Any move at all may be asked about.
Ruling judge(const Ruleset& rules, const Position& position, const Move& move);

/// Whether the move, legal or not, is one that only `special` offers.
bool isSpecialShape(const Ruleset& rules, const Position& position, const Move& move);

/// The position after a legal move.
Position play(const Ruleset& rules, Position position, const Move& move);

/// Visits each legal move once, in no promised order, until `visit` returns false. Returns false if it was
/// stopped. A pile can have 10^18 moves, so callers that need only some should stop early.
bool forEachMove(const Ruleset& rules, const Position& position, Borrowed<bool(const Move&)> visit);

/// The order of notation: by counter, then amount, and a pass last.
bool listedBefore(const Move& first, const Move& second);
std::vector<Move> legalMoves(const Ruleset& rules, const Position& position);

bool isOver(const Ruleset& rules, const Position& position);

/// The seat that moved into this position: when the game is over, its one winner or its one loser.
int lastMover(const Ruleset& rules, const Position& position);

}  // namespace lm
