#include "activities/paper/family_pages.hpp"

#include <algorithm>

namespace lm::paper {
namespace {

constexpr int kTallyRows = 22;

/// The rules call a forbidden square striped.
void stripe(Drawing& page, float left, float top, float side) {
  const Pen pen{.width = std::min(1.0F, side / 16)};
  for (const float part : {0.25F, 0.5F, 0.75F, 1.0F}) {
    page.line(left, top + side * part, left + side * part, top, pen);
    page.line(left + side * part, top + side, left + side, top + side * part, pen);
  }
}

}  // namespace

Drawing tallyPage(const std::vector<Text>& titles, const std::vector<Text>& firstLine) {
  const float width = kPageWidth / static_cast<float>(titles.size());
  const float height = kBoardHeight / kTallyRows;
  Drawing page{kPageWidth, kBoardHeight};
  for (size_t column = 0; column < titles.size(); ++column) {
    const float left = static_cast<float>(column) * width;
    for (int row = 0; row < kTallyRows; ++row) page.box(left, static_cast<float>(row) * height, width, height);
    page.text(left + width / 2, height / 2, titles[column], centred(13, width - 4, true));
    page.text(left + width / 2, height * 1.5F, firstLine[column], centred(13, width - 4));
  }
  return page;
}

Drawing drawGrid(const GridContents& grid) {
  const int width = static_cast<int>(grid.farthest.x) + 1;
  const int height = static_cast<int>(grid.farthest.y) + 1;
  constexpr float kEdge = 18;
  const bool strip = height == 1;
  const int columns = strip ? std::min(width, kSquaresOnStripLine) : width;
  const auto lines = static_cast<float>(strip ? (width + columns - 1) / columns : height);
  const float pitch = std::min({kLargestPitch, (kPageWidth - 2 * kEdge) / static_cast<float>(columns),
                                strip ? kLargestPitch : (grid.tallest - kEdge) / lines});
  const float linePitch = strip ? pitch + 2 * kEdge : pitch;
  const Font number = centred(std::min(11.0F, pitch * 0.6F), pitch);
  Drawing page{2 * kEdge + pitch * static_cast<float>(columns), lines * linePitch + kEdge + 2};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const int line = strip ? x / columns : height - 1 - y;
      const float left = kEdge + static_cast<float>(x % columns) * pitch;
      const float top = 2 + static_cast<float>(line) * linePitch;
      const float midX = left + pitch / 2;
      const float midY = top + pitch / 2;
      const bool home = x == 0 && y == 0 && grid.withHome;
      page.box(left, top, pitch, pitch, {.width = std::min(1.0F, pitch / 16) * (home ? 3.0F : 1.0F)});
      if (home && pitch > 24)
        page.text(midX, top + pitch * 0.87F, sayIn("the last square", "Home"), centred(pitch * 0.17F, pitch, true));
      if (y == 0) page.text(midX, top + pitch + 10, numeral(x), number);
      if (x == 0 && !strip) page.text(kEdge / 2, midY, numeral(y), number);
      const Mark mark = grid.markAt({x, y});
      if (mark == Mark::Forbidden) {
        stripe(page, left, top, pitch);
      } else if (mark != Mark::None) {
        if (mark == Mark::W) page.circle(midX, midY - pitch * 0.04F, pitch * 0.3F, filled(kBlack));
        page.text(midX, midY - pitch * 0.04F, letterOf(mark),
                  {pitch * 0.36F, mark == Mark::W, Anchor::Middle, mark == Mark::W ? kWhite : kBlack});
      }
      const Text letters = grid.counterAt ? grid.counterAt({x, y}) : Text();
      if (letters.empty()) continue;
      page.circle(midX, midY, pitch * (home ? 0.27F : 0.36F), {kWhite, kBlack, std::min(2.0F, pitch / 12)});
      page.text(midX, midY, letters, centred(pitch * 0.34F, pitch * 0.56F, true));
    }
  }
  return page;
}

}  // namespace lm::paper
