#include "activities/lab/grundy_plot.hpp"

#include <algorithm>

#include "activities/lab/poster.hpp"

namespace lm {
namespace {

/// The least of 1, 2, 5, 10, ... that parts `most` in at most so many steps.
int tickEvery(int most, int steps) {
  for (int power = 1;; power *= 10) {
    for (const int every : {power, 2 * power, 5 * power}) {
      if (every * steps >= most) return every;
    }
  }
}

}  // namespace

GrundyPlot::GrundyPlot(const std::vector<int32_t>& values, Corner corner, float width, float height) {
  const int last = std::max(static_cast<int>(values.size()) - 1, 1);
  const int top = std::max(std::ranges::max(values), 1);
  const float across = (width - 64) / static_cast<float>(last);
  const auto at = [&](int size, int value) {
    return Corner{corner.x + 44 + across * static_cast<float>(size),
                  corner.y + 8 + (height - 32) * (1 - static_cast<float>(value) / static_cast<float>(top))};
  };
  for (int value = 0; value <= top; value += tickEvery(top, 5)) {
    lines.push_back({at(0, value), at(last, value), 0xD9D3C3});
    ticks.push_back({{corner.x + 20, at(0, value).y}, numeral(value)});
  }
  for (int size = 0; size <= last; size += tickEvery(last, width < 500 ? 5 : 10))
    ticks.push_back({{at(size, 0).x, at(0, 0).y + 14}, numeral(size)});
  radius = std::clamp(across * 0.45F, 1.3F, 4.0F);
  for (int size = 0; size < std::ssize(values); ++size) {
    if (values[size] >= 0) dots.emplace_back(at(size, values[size]), values[size] == 0 ? 0x0B6B4B : 0x1D5FD1);
  }
}

Text describeGrundyPlot(const std::vector<int32_t>& values) {
  const auto largest = std::ranges::max_element(values);
  return say("A plot of the Grundy values of sizes 0 to {last}. The largest is {value}, first at size {size}.",
             {{"last", std::ssize(values) - 1}, {"value", *largest}, {"size", largest - values.begin()}});
}

void addGrundyPlot(paper::Drawing& poster, const std::vector<int32_t>& values) {
  constexpr float kHeight = 220;
  poster.text(36, poster.height - 8, kGrundyPlotTitle, {.size = 14, .bold = true, .ink = kPosterInk});
  const GrundyPlot plot(values, {30, poster.height + 6}, poster.width - 60, kHeight);
  drawStrokes(poster, plot.lines);
  for (const auto& [at, label] : plot.ticks)
    poster.text(at.x, at.y, label, {11, false, paper::Anchor::Middle, kPosterInk});
  for (const auto& [at, ink] : plot.dots) poster.circle(at.x, at.y, plot.radius, paper::filled(ink));
  poster.height += kHeight + 36;
}

}  // namespace lm
