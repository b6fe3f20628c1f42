#pragma once

#include <cstdint>
#include <vector>

#include "activities/lab/shapes.hpp"

namespace lm {

constexpr int64_t kMostSizesPlotted = 1000;
constexpr Phrase kGrundyPlotTitle = phrase("Grundy values, by size");

/// A dot for the Grundy value of each size from 0, as the screen and a poster draw it.
struct GrundyPlot {
  struct Tick {
    Corner at;
    Text label;
  };

  /// A value below 0 has no dot. The labels lie inside the rectangle.
  GrundyPlot(const std::vector<int32_t>& values, Corner corner, float width, float height);

  std::vector<Stroke> lines;
  std::vector<Tick> ticks;
  std::vector<std::pair<Corner, paper::Ink>> dots;
  float radius = 0;
};

Text describeGrundyPlot(const std::vector<int32_t>& values);
/// Under all that is drawn so far.
void addGrundyPlot(paper::Drawing& poster, const std::vector<int32_t>& values);

}  // namespace lm
