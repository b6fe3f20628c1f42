#pragma once

#include "activities/play/match.hpp"

// A match in sentences, for the card and for screen readers alike.
namespace lm {

/// "42 marbles left", "The total is 7", "Piles: A has 3, B has 5"; no full stop.
Text describeSituation(const Game& game, const Position& position);
/// "Your turn" or "Player B’s turn"; at the end, "You win!", "Computer wins." or "Player C loses."
Text describeTurn(const Match& match);
/// The move with this index: "Computer took 2."
Text describePlayed(const Match& match, int index);
/// The verdict on the move under review.
Text describeReviewed(const Match& match);
/// The last move or other news, and why a game ended early.
Text describeLatest(const Match& match);
/// The picture in words: the position, the forbidden squares, and the places that `markAt` marks W.
Text describeFelt(const Game& game, const Position& position, const PlaceMarks& markAt);
/// The text of the live region.
Text describeMatch(const Match& match);

}  // namespace lm
