#pragma once

#include <optional>

#include "activities/play/match.hpp"

// The names and the score of the people who played last, so that another game can offer to go on with them.
namespace lm {

constexpr const char* kLastPlayersSave = "last-players";

/// Only a game among people alone changes the save.
void rememberPlayers(Context& context, const Match& match);
/// None once the meeting must be over, and then the save is deleted.
std::optional<Lineup> recallPlayers(Context& context);

}  // namespace lm
