#pragma once

#include <optional>

#include "activities/play/match.hpp"

// The unfinished game that Home offers to continue.
namespace lm {

constexpr const char* kLastGameSave = "last-game";

struct LastGame {
  Place place;
  Text summary;  ///< "Marble Challenge: 42 marbles left"
};

/// Keeps a game in progress, and forgets it when it ends. One that has no move yet leaves the save alone.
void rememberGame(Context& context, const Match& match);
std::optional<LastGame> recallGame(Context& context);

}  // namespace lm
