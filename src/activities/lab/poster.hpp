#pragma once

#include "activities/lab/sheet.hpp"
#include "activities/paper/drawing.hpp"
#include "solve/research/sweep.hpp"

// The Lab's results as pictures that explain themselves on a wall.
namespace lm {

paper::Drawing drawSheetPoster(const Text& title, const Text& words, const MarkSheet& sheet);
paper::Drawing drawSweepPoster(const Text& title, const Text& words, const SweepTally& tally);

}  // namespace lm
