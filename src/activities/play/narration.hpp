#pragma once

#include <string>

#include "activities/play/match.hpp"

// A match in sentences, for the card and for screen readers alike.
namespace lm {

/// "42 marbles left", "The total is 7", "Piles: A has 3, B has 5"; no full stop.
std::string describeSituation(const Game& game, const Position& position);
/// "Your turn" or "Player B’s turn"; at the end, "You win!", "Computer wins." or "Player C loses."
std::string describeTurn(const Match& match);
/// The move with this index: "Computer took 2."
std::string describePlayed(const Match& match, int index);
/// The last move or other news, and why a game ended early.
std::string describeLatest(const Match& match);
/// describeLatest(), and how to move where there are no buttons to say it.
std::string describePrompt(const Match& match);
/// The picture in words: the position, the forbidden squares, and the places that `markAt` marks W.
std::string describeFelt(const Game& game, const Position& position, const Callback<char(int, Square)>& markAt);
/// The text of the live region.
std::string describeMatch(const Match& match);

}  // namespace lm
