#include "activities/lab/shapes.hpp"

#include <algorithm>
#include <cmath>

namespace lm {

std::vector<Stroke> hatch(const std::vector<Corner>& polygon, Corner normal, float spacing, paper::Ink ink,
                          float width) {
  const auto levelOf = [&](Corner corner) { return (corner.x * normal.x + corner.y * normal.y) / spacing; };
  const auto [low, high] = std::ranges::minmax(polygon, {}, levelOf);
  std::vector<Stroke> strokes;
  for (auto line = static_cast<int>(std::ceil(levelOf(low))); static_cast<float>(line) < levelOf(high); ++line) {
    std::vector<Corner> ends;
    for (size_t side = 0; side < polygon.size(); ++side) {
      const Corner from = polygon[side];
      const Corner to = polygon[(side + 1) % polygon.size()];
      const float before = levelOf(from) - static_cast<float>(line);
      const float after = levelOf(to) - static_cast<float>(line);
      if ((before <= 0) == (after <= 0)) continue;
      const float part = before / (before - after);
      ends.push_back({from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part});
    }
    if (ends.size() >= 2) strokes.push_back({ends.front(), ends.back(), ink, width});
  }
  return strokes;
}

void drawStrokes(paper::Drawing& drawing, const std::vector<Stroke>& strokes) {
  for (const auto& [from, to, ink, width] : strokes)
    drawing.line(from.x, from.y, to.x, to.y, {.stroke = ink, .width = width});
}

void fillPolygon(paper::Drawing& drawing, const std::vector<Corner>& polygon, paper::Ink ink) {
  drawStrokes(drawing, hatch(polygon, {0, 1}, 0.5F, ink, 0.9F));
  for (size_t side = 0; side < polygon.size(); ++side)
    drawStrokes(drawing, {{polygon[side], polygon[(side + 1) % polygon.size()], ink, 0.9F}});
}

}  // namespace lm
