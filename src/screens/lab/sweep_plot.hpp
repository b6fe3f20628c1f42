#pragma once

#include "solve/research/sweep.hpp"
#include "ui/ui.hpp"

namespace lm {

/// So that the kinds of change differ without colour vision.
Shape shapeOf(Change change);

/// Each game's share against the share of what it is compared with. The tally must last until the end of the frame.
void showSweepPlot(Ui& ui, const SweepTally& tally, Change onTop, const Box& box);

}  // namespace lm
