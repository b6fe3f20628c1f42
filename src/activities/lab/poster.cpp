#include "activities/lab/poster.hpp"

#include <cmath>
#include <numbers>

#include "activities/lab/lab.hpp"
#include "activities/lab/shapes.hpp"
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

constexpr paper::Ink kMuted = 0x55606E;
constexpr paper::Ink kRule = 0xD9D3C3;
constexpr Font kAxis{.size = 11, .anchor = Anchor::Middle, .ink = kMuted};

/// The same shapes as on the screen, so that a print without colour can be read.
void drawMarker(Drawing& poster, Change change, Corner at, float radius) {
  const paper::Ink ink = inkOf(change);
  if (change == Change::Unchanged) return poster.circle(at.x, at.y, radius, filled(ink));
  if (change == Change::Shifted) return poster.box(at.x - radius, at.y - radius, 2 * radius, 2 * radius, filled(ink));
  if (change == Change::Unproved) {
    for (const float lean : {-radius, radius})
      poster.line(at.x - radius, at.y - lean, at.x + radius, at.y + lean, {.stroke = ink, .width = radius / 3});
    return;
  }
  std::vector<Corner> corners(change == Change::HigherShare ? 3 : (change == Change::LowerShare ? 4 : 5));
  for (size_t corner = 0; corner < corners.size(); ++corner) {
    const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(corner) / static_cast<float>(corners.size());
    corners[corner] = {at.x + 1.1F * radius * std::sin(angle), at.y - 1.1F * radius * std::cos(angle)};
  }
  fillPolygon(poster, corners, ink);
}

/// Of the longest text in a column. -1 is the labels.
float widthOf(const MarkSheet& sheet, int fact) {
  size_t letters = (fact < 0 ? sheet.corner : sheet.factTitles[fact]).shown().size();
  for (const MarkRow& row : sheet.rows)
    letters = std::max(letters, (fact < 0 ? row.label : row.facts[fact]).shown().size());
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
                {13, winning, Anchor::Middle, winning ? paper::kWhite : kPosterInk, width - 4});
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
  poster.text(left + side / 2, top + side + 32, kPlotAcross, {.size = 13, .anchor = Anchor::Middle, .ink = kPosterInk});
  poster.text(left - 34, top - 16, kPlotUp, {.size = 13, .ink = kPosterInk});
  for (const SweepPoint& point : tally.points()) {
    drawMarker(poster, point.change, {left + along(point.basePercent), top + side - along(point.percent)},
               dotRadius(point.games));
  }
}

}  // namespace

float drawPosterHeading(Drawing& poster, const Text& title, const Text& words) {
  const float room = poster.width - 2 * kMargin;
  const float scale = std::max(1.0F, poster.width / 1000);
  const float below =
      poster.wrapped(kMargin, kMargin - 8, title, {.size = 26 * scale, .bold = true, .ink = kPosterInk, .room = room});
  return poster.wrapped(kMargin, below + 2, words, {.size = 14 * scale, .ink = kMuted, .room = room}) + 14;
}

void addPosterNotes(Drawing& poster, const std::vector<Text>& notes) {
  const Font font{
      .size = 14 * std::max(1.0F, poster.width / 1000), .ink = kPosterInk, .room = poster.width - 2 * kMargin};
  for (const Text& note : notes)
    poster.height = poster.wrapped(kMargin, poster.height - kMargin + 14, note, font) + kMargin;
}

Drawing drawSheetPoster(const Text& title, const Text& words, const MarkSheet& sheet) {
  const float widest = sheet.number == CellNumber::None && sheet.boxes.empty() ? kWidestMarks : kWidestNumbers;
  const float width = std::min(kCell, widest / static_cast<float>(std::max(sheet.columns, 1)));
  const float height = sheet.square || sheet.wrapped ? std::max(width, 8.0F) : kCell;
  const float labels = widthOf(sheet, -1);
  const float marks = width * static_cast<float>(sheet.columns);
  std::vector<float> facts;
  facts.reserve(sheet.factTitles.size());
  float whole = labels + marks;
  for (int fact = 0; fact < std::ssize(sheet.factTitles); ++fact) whole += facts.emplace_back(widthOf(sheet, fact));

  Drawing poster{.width = std::max(kLeastWidth, whole + 2 * kMargin)};
  float y =
      drawPosterHeading(poster, title, paragraph({words, kMarksMeaning, width < 20 ? Text(kMarkColours) : Text()}));
  const float left = (poster.width - whole) / 2;
  const auto drawWords = [&](const Text& label, const std::vector<Text>& texts, float middle, bool bold) {
    poster.text(left + labels / 2, middle, label, {12, true, Anchor::Middle, kPosterInk, labels - 4});
    float x = left + labels + marks;
    for (size_t fact = 0; fact < facts.size(); x += facts[fact++]) {
      poster.text(x + facts[fact] / 2, middle, withLessOrEqualAs(texts[fact], "≤"),
                  {12, bold, Anchor::Middle, kPosterInk, facts[fact] - 4});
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
      drawWords(sheet.rows[row].label, sheet.rows[row].facts, y + height / 2, false);
    drawMarks(poster, sheet.rows[row], left + labels, y, width, height);
  }
  for (size_t box = 0; box < sheet.boxes.size(); ++box) {
    const auto [from, to] = sheet.boxes[box];
    const float spread = box == 0 ? 1 : 5;
    const float tall = height * static_cast<float>(sheet.rows.size());
    poster.box(left + labels + width * static_cast<float>(from - sheet.first), y - tall - spread,
               width * static_cast<float>(to - from), tall + 2 * spread, {.stroke = kBoxInks[box], .width = 2.5F}, 4);
  }
  poster.height = y + kMargin;
  return poster;
}

Drawing drawSweepPoster(const Text& title, const Text& words, const SweepTally& tally) {
  constexpr float kSide = 440;
  Drawing poster{.width = 860};
  const float top = drawPosterHeading(poster, title, words) + 30;
  drawPlot(poster, tally, kMargin + 36, top, kSide);
  for (int index = 0; index < kChangeCount; ++index) {
    const auto change = static_cast<Change>(index);
    const float y = top + 10 + 34 * static_cast<float>(index);
    drawMarker(poster, change, {560, y}, 7);
    poster.text(576, y, nameChange(change), {.size = 15, .ink = kPosterInk});
    poster.text(poster.width - kMargin, y, numeral(tally.count(change)), {15, true, Anchor::End, kPosterInk});
  }
  poster.height = top + kSide + 40 + kMargin;
  return poster;
}

}  // namespace lm
