#include "activities/lab/poster.hpp"

#include "activities/lab/lab.hpp"
#include "activities/lab/sweep_words.hpp"

namespace lm {
namespace {

using paper::Anchor;
using paper::Drawing;
using paper::filled;
using paper::Font;

constexpr float kMargin = 36;
constexpr float kLeastWidth = 640;
constexpr float kCell = 26;
constexpr float kWidestMarks = 1300;
// Room for a number in each cell of the largest board.
constexpr float kWidestNumbers = 2200;
constexpr paper::Ink kInk = 0x1F2A37;
constexpr paper::Ink kMuted = 0x55606E;
constexpr paper::Ink kRule = 0xD9D3C3;
constexpr Font kAxis{.size = 11, .anchor = Anchor::Middle, .ink = kMuted};

/// Returns where the picture may begin.
float drawHeading(Drawing& poster, const Text& title, const Text& words) {
  const float room = poster.width - 2 * kMargin;
  const float scale = std::max(1.0F, poster.width / 1000);
  const float below =
      poster.wrapped(kMargin, kMargin - 8, title, {.size = 26 * scale, .bold = true, .ink = kInk, .room = room});
  return poster.wrapped(kMargin, below + 2, words, {.size = 14 * scale, .ink = kMuted, .room = room}) + 14;
}

/// Of the longest text in a column. -1 is the labels.
float widthOf(const MarkSheet& sheet, int fact) {
  size_t letters = (fact < 0 ? sheet.corner : sheet.factTitles[fact]).shown().size();
  for (const MarkRow& row : sheet.rows)
    letters = std::max(letters, (fact < 0 ? row.label : row.facts[fact].shown()).size());
  return std::min(static_cast<float>(letters) * 7 + 16, 220.0F);
}

void drawMarks(Drawing& poster, const MarkRow& row, float x, float y, float width, float height) {
  const bool lettered = width >= 20;
  if (!lettered) poster.box(x, y, width * static_cast<float>(row.cells.size()), height, filled(inkOf({Mark::L})));
  for (const MarkCell& cell : row.cells) {
    const float left = x;
    x += width;
    if (!lettered) {
      if (cell.mark != Mark::L || cell.changed) poster.box(left, y, width, height, filled(inkOf(cell)));
      continue;
    }
    poster.box(left + 1, y + 1, width - 2, height - 2, filled(inkOf(cell)), 5);
    const bool winning = cell.mark == Mark::W;
    poster.text(left + width / 2, y + height / 2,
                cell.number < 0 ? letterOf(cell.mark) : notation(std::to_string(cell.number)),
                {13, winning, Anchor::Middle, winning ? paper::kWhite : kInk, width - 4});
  }
}

void drawPlot(Drawing& poster, const SweepTally& tally, float left, float top, float side) {
  const PlotRange range(tally);
  const auto along = [&](int percent) { return side * range.along(percent); };
  for (int percent = range.least; percent <= range.most; percent += range.labelEvery()) {
    poster.line(left + along(percent), top, left + along(percent), top + side, {.stroke = kRule});
    poster.line(left, top + along(percent), left + side, top + along(percent), {.stroke = kRule});
    const Text label = PlotRange::label(percent);
    poster.text(left + along(percent), top + side + 12, label, kAxis);
    poster.text(left - 20, top + side - along(percent), label, kAxis);
  }
  poster.line(left, top + side, left + side, top, {.stroke = kMuted});
  poster.text(left + side / 2, top + side + 32, kPlotAcross, {.size = 13, .anchor = Anchor::Middle, .ink = kInk});
  poster.text(left - 34, top - 16, kPlotUp, {.size = 13, .ink = kInk});
  for (const SweepPoint& point : tally.points()) {
    poster.circle(left + along(point.basePercent), top + side - along(point.percent), dotRadius(point.games),
                  {inkOf(point.change), paper::kWhite, 0.4F});
  }
}

}  // namespace

Drawing drawSheetPoster(const Text& title, const Text& words, const MarkSheet& sheet) {
  const float widest = sheet.number == CellNumber::None ? kWidestMarks : kWidestNumbers;
  const float width = std::min(kCell, widest / static_cast<float>(std::max(sheet.columns, 1)));
  const float height = sheet.square || sheet.wrapped ? std::max(width, 8.0F) : kCell;
  const float labels = widthOf(sheet, -1);
  const float marks = width * static_cast<float>(sheet.columns);
  std::vector<float> facts;
  facts.reserve(sheet.factTitles.size());
  float whole = labels + marks;
  for (int fact = 0; fact < std::ssize(sheet.factTitles); ++fact) whole += facts.emplace_back(widthOf(sheet, fact));

  Drawing poster{.width = std::max(kLeastWidth, whole + 2 * kMargin)};
  float y = drawHeading(poster, title, paragraph({words, kMarksMeaning, width < 20 ? Text(kMarkColours) : Text()}));
  const float left = (poster.width - whole) / 2;
  const auto drawWords = [&](const Text& label, const std::vector<Text>& texts, float middle, bool bold) {
    poster.text(left + labels / 2, middle, label, {12, true, Anchor::Middle, kInk, labels - 4});
    float x = left + labels + marks;
    for (size_t fact = 0; fact < facts.size(); x += facts[fact++]) {
      poster.text(x + facts[fact] / 2, middle, withLessOrEqualAs(texts[fact], "≤"),
                  {12, bold, Anchor::Middle, kInk, facts[fact] - 4});
    }
  };
  drawWords(sheet.corner, sheet.factTitles, y + 10, true);
  const int every = width >= 20 && sheet.first < 1000 ? 1 : (width >= 10 ? 5 : (width >= 4 ? 10 : 50));
  for (int column = 0; column < sheet.columns; column += every) {
    poster.text(left + labels + width * (static_cast<float>(column) + 0.5F), y + 10, sheet.columnLabel(column), kAxis);
  }
  y += 22;
  for (size_t row = 0; row < sheet.rows.size(); ++row, y += height) {
    const size_t fromFirst = sheet.square ? sheet.rows.size() - 1 - row : row;
    if (height >= 20 || fromFirst % 5 == 0)
      drawWords(notation(sheet.rows[row].label), sheet.rows[row].facts, y + height / 2, false);
    drawMarks(poster, sheet.rows[row], left + labels, y, width, height);
  }
  poster.height = y + kMargin;
  return poster;
}

Drawing drawSweepPoster(const Text& title, const Text& words, const SweepTally& tally) {
  constexpr float kSide = 440;
  Drawing poster{.width = 860};
  const float top = drawHeading(poster, title, words) + 30;
  drawPlot(poster, tally, kMargin + 36, top, kSide);
  for (int index = 0; index < kChangeCount; ++index) {
    const auto change = static_cast<Change>(index);
    const float y = top + 10 + 34 * static_cast<float>(index);
    poster.circle(560, y, 7, filled(inkOf(change)));
    poster.text(576, y, nameChange(change), {.size = 15, .ink = kInk});
    poster.text(poster.width - kMargin, y, numeral(tally.count(change)), {15, true, Anchor::End, kInk});
  }
  poster.height = top + kSide + 40 + kMargin;
  return poster;
}

}  // namespace lm
