#include "figure/figure.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

namespace lm {
namespace {

using Kind = Figure::Item::Kind;

// Of an average letter, in sizes. A line that turns out wider is set a little smaller.
constexpr float kLetterWidth = 0.48F;
constexpr float kDigitWidth = 0.6F;
constexpr float kLineHeight = 1.35F;
constexpr char kItemEnd = '\x1e';

void writeNumber(std::string& written, int64_t number) { written.append(" ").append(std::to_string(number)); }
void writeLength(std::string& written, float length) { writeNumber(written, std::lround(length * 100)); }

void writeColor(std::string& written, Color color) {
  writeNumber(written, int64_t{color.rgb} * 256 + std::lround(std::clamp(color.alpha, 0.0F, 1.0F) * 255));
}

void writeItem(std::string& written, const Figure::Item& item, Point corner) {
  const auto& [kind, rect, radius, pen, font, text, points] = item;
  const bool words = kind == Kind::Text;
  writeNumber(written, static_cast<int>(kind));
  writeColor(written, words ? font.color : pen.fill);
  writeColor(written, pen.stroke);
  writeNumber(written, font.bold ? 1 : 0);
  writeNumber(written, static_cast<int>(font.align));
  writeLength(written, words ? font.size : pen.width);
  for (const Point point : points) {
    writeLength(written, point.x - corner.x);
    writeLength(written, point.y - corner.y);
  }
  if (kind != Kind::Path && kind != Kind::Tiles) {
    for (const float length :
         {rect.x - corner.x, rect.y - corner.y, words ? font.room : rect.width, rect.height, radius})
      writeLength(written, length);
  }
  written += '\n';
  for (const char letter : text) written += letter == kItemEnd ? ' ' : letter;
}

}  // namespace

void Figure::box(Rect rect, Pen pen, float radius) { items.push_back({Kind::Box, rect, radius, pen}); }

void Figure::line(Point from, Point to, Color color, float thickness) {
  items.push_back({.kind = Kind::Path, .pen = {theme::kClear, color, thickness}, .points = {from, to}});
}

void Figure::polygon(std::span<const Point> corners, Color color) {
  items.push_back({.kind = Kind::Path, .pen = {color, theme::kClear}, .points = {corners.begin(), corners.end()}});
}

void Figure::tiles(std::vector<Point> corners, Color color) {
  items.push_back({.kind = Kind::Tiles, .pen = {color, theme::kClear}, .points = std::move(corners)});
}

void Figure::shownText(Point at, std::string_view words, Font font) {
  if (!words.empty())
    items.push_back({.kind = Kind::Text, .rect = {at.x, at.y}, .font = font, .text = std::string(words)});
}

float Figure::wrapped(Point corner, const Text& whole, Font font) {
  const std::string& all = whole.shown();
  const auto letters = static_cast<size_t>(font.room / (font.size * kLetterWidth)) + 1;
  for (std::string_view words = trim(all); !words.empty(); corner.y += font.size * kLineHeight) {
    std::string_view shown = firstCharacters(words, letters);
    if (shown.size() < words.size()) shown = shown.substr(0, shown.rfind(' '));
    shownText(corner + Point{0, font.size * kLineHeight / 2}, shown, font);
    words = trim(words.substr(shown.size()));
  }
  return corner.y;
}

void Figure::qr(Point corner, float side, std::string_view contents) {
  items.push_back({.kind = Kind::Qr, .rect = {corner.x, corner.y, side, side}, .text = std::string(contents)});
}

void Figure::place(Point corner, const Figure& other, float scale) {
  for (Item item : other.items) {
    item.rect.x = corner.x + item.rect.x * scale;
    item.rect.y = corner.y + item.rect.y * scale;
    for (float* length :
         {&item.rect.width, &item.rect.height, &item.radius, &item.pen.width, &item.font.size, &item.font.room})
      *length *= scale;
    for (Point& point : item.points) point = corner + point * scale;
    items.push_back(std::move(item));
  }
}

void Figure::append(const Figure& other, float gap) {
  place({(width - other.width) / 2, height + gap}, other);
  height += gap + other.height;
}

float guessWidth(const Text& words, const Font& font) {
  return static_cast<float>(words.shown().size()) * font.size * kDigitWidth;
}

std::string writeFigure(const Figure& figure, Point corner) {
  std::string written;
  writeLength(written, figure.width);
  writeLength(written, figure.height);
  written += '\n';
  for (const Figure::Item& item : figure.items) writeItem(written += kItemEnd, item, corner);
  return written;
}

}  // namespace lm
