#pragma once

#include <vector>

#include "activities/paper/drawing.hpp"

// Plane figures that the screen and a poster both draw. y runs down.
namespace lm {

struct Corner {
  float x = 0;
  float y = 0;
};

struct Stroke {
  Corner from;
  Corner to;
  paper::Ink ink = 0;
  float width = 1;
};

/// The parts of the parallel lines `normal` · point = k · `spacing` that lie in a convex polygon.
std::vector<Stroke> hatch(const std::vector<Corner>& polygon, Corner normal, float spacing, paper::Ink ink,
                          float width);

void drawStrokes(paper::Drawing& drawing, const std::vector<Stroke>& strokes);
/// Fills a convex polygon with lines that touch.
void fillPolygon(paper::Drawing& drawing, const std::vector<Corner>& polygon, paper::Ink ink);

}  // namespace lm
