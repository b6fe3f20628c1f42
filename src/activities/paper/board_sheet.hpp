#pragma once

#include <vector>

#include "activities/paper/document.hpp"
#include "activities/play/game.hpp"

namespace lm::paper {

/// More marbles than this are not drawn: the players get a table in which to write what is left.
constexpr int64_t kMostMarblesPrinted = 2000;

/// Something to play the game on, a page each: numbered marbles, a grid or a strip.
std::vector<Drawing> boardPages(const Game& game);

/// The start, the rules and how to use the sheet.
std::string boardWords(const Game& game);

/// Adds the board under the rules in words, on pages of its own. The title defaults to the game's.
void addBoard(Document& document, const Game& game, std::string_view title = "");

/// A board's squares with their numbers and Home, as wide as a page. `mark` gives what to write in each, or 0.
Drawing drawGrid(const Ruleset& rules, bool withCounters, const Callback<char(Square)>& mark = nullptr);

}  // namespace lm::paper
