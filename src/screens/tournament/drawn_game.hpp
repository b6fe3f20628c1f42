#pragma once

#include "activities/tournament/tournament.hpp"
#include "ui/ui.hpp"

// The game that a heat drew, and the reveal of it.
namespace lm {

/// Whether the marbles of a draw made at this time are still whirling.
bool isRevealing(Ui& ui, double drawnAt);

/// The felt: whirling marbles, and then the start of the game.
void showDrawnStart(Ui& ui, const Heat& heat, double drawnAt, const Box& box);

/// The game's name, its surprise and its rules, once the whirl is over.
void showDrawnRules(Ui& ui, const Heat& heat, double drawnAt, int headingLevel, float textSize);
/// How tall that is, or a little more.
float heightOfDrawnRules(const Ui& ui, const Heat& heat, float textSize, float width);

}  // namespace lm
