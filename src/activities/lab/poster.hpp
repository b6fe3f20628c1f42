#pragma once

#include "activities/lab/sheet.hpp"
#include "activities/paper/drawing.hpp"
#include "solve/research/sweep.hpp"

// The Lab's results as pictures that explain themselves on a wall.
namespace lm {

constexpr paper::Ink kPosterInk = 0x1F2A37;
constexpr Phrase kCitation = phrase(
    "The games are from the talk “Games with Special Moves”, by Katherine, Michelle and Maria Nogin (Joint Mathematics "
    "Meetings, 2024).");

/// The poster has its width. Returns where the picture may begin.
float drawPosterHeading(paper::Drawing& poster, const Text& title, const Text& words);
/// Paragraphs under all that is drawn so far.
void addPosterNotes(paper::Drawing& poster, const std::vector<Text>& notes);

paper::Drawing drawSheetPoster(const Text& title, const Text& words, const MarkSheet& sheet);
paper::Drawing drawSweepPoster(const Text& title, const Text& words, const SweepTally& tally);

}  // namespace lm
