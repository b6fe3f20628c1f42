#include "activities/paper/drawing.hpp"

#include <cmath>
#include <initializer_list>

#include "text/text.hpp"

namespace lm::paper {
namespace {

// Of an average letter, in sizes. A line that turns out wider is set a little smaller.
constexpr float kLetterWidth = 0.48F;
constexpr float kLineHeight = 1.35F;

/// "kind number number ...", then the text on a line of its own. Lengths go as hundredths.
std::string part(std::string head, std::initializer_list<float> lengths, std::initializer_list<uint32_t> numbers,
                 std::string_view text = "") {
  const auto add = [&](int64_t number) { head.append(" ").append(std::to_string(number)); };
  for (const float length : lengths) add(std::lround(length * 100));
  for (const uint32_t number : numbers) add(number);
  return head.append("\n").append(text);
}

std::string partFor(const Figure& figure) {
  const auto& [kind, x, y, width, height, radius, pen, font, text] = figure;
  if (kind == Figure::Kind::Qr) return part("qr", {x, y, width}, {}, text);
  if (kind == Figure::Kind::Text) {
    return part("text", {x, y, font.size, font.room},
                {font.bold ? 1U : 0U, static_cast<uint32_t>(font.anchor), font.ink}, text);
  }
  return part(kind == Figure::Kind::Box ? "box" : "line", {x, y, width, height, radius, pen.width},
              {pen.fill, pen.stroke});
}

}  // namespace

void Drawing::box(float x, float y, float boxWidth, float boxHeight, Pen pen, float radius) {
  figures.push_back({Figure::Kind::Box, x, y, boxWidth, boxHeight, radius, pen});
}

void Drawing::circle(float x, float y, float radius, Pen pen) {
  box(x - radius, y - radius, 2 * radius, 2 * radius, pen, radius);
}

void Drawing::line(float x, float y, float toX, float toY, Pen pen) {
  figures.push_back({Figure::Kind::Line, x, y, toX - x, toY - y, 0, pen});
}

void Drawing::text(float x, float y, const Text& words, Font font) {
  figures.push_back({.kind = Figure::Kind::Text, .x = x, .y = y, .font = font, .text = words.shown()});
}

float Drawing::wrapped(float x, float top, const Text& whole, Font font) {
  const std::string all = whole.shown();
  const auto letters = static_cast<size_t>(font.room / (font.size * kLetterWidth)) + 1;
  for (std::string_view words = trim(all); !words.empty(); top += font.size * kLineHeight) {
    std::string_view shown = firstCharacters(words, letters);
    if (shown.size() < words.size()) shown = shown.substr(0, shown.rfind(' '));
    text(x, top + font.size * kLineHeight / 2, UserWords(shown), font);
    words = trim(words.substr(shown.size()));
  }
  return top;
}

void Drawing::place(float x, float y, const Drawing& other) {
  for (Figure figure : other.figures) {
    figure.x += x;
    figure.y += y;
    figures.push_back(std::move(figure));
  }
}

void Drawing::qr(float x, float y, float side, std::string_view contents) {
  if (contents.size() > kLongestQr) return;
  figures.push_back({.kind = Figure::Kind::Qr, .x = x, .y = y, .width = side, .text = std::string(contents)});
}

void writeDrawing(std::vector<std::string>& parts, const Drawing& drawing, std::string_view fitting) {
  parts.push_back(part("drawing", {drawing.width, drawing.height}, {}, fitting));
  for (const Figure& figure : drawing.figures) parts.push_back(partFor(figure));
}

}  // namespace lm::paper

lm::Message lm::effects::savePng(std::string fileName, const paper::Drawing& drawing, int pixels) {
  Message effect{"save-png", {std::move(fileName), std::to_string(pixels)}};
  paper::writeDrawing(effect.parts, drawing, "natural");
  return effect;
}
