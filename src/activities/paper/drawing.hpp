#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "activities/message.hpp"

// Vector pictures for paper and for PNG files. Lengths are points (1/72 inch), from the top left corner.
namespace lm::paper {

/// 0xRRGGBB. What is printed should use black and white alone.
using Ink = uint32_t;
constexpr Ink kBlack = 0x000000;
constexpr Ink kWhite = 0xFFFFFF;
constexpr Ink kNoInk = 0x1000000;

struct Pen {
  Ink fill = kNoInk;
  Ink stroke = kBlack;
  float width = 1;
};

constexpr Pen filled(Ink ink) { return {ink, kNoInk}; }

enum class Anchor { Start, Middle, End };

struct Font {
  float size = 12;
  bool bold = false;
  Anchor anchor = Anchor::Start;
  Ink ink = kBlack;
  float room = 0;  ///< A line wider than this is set smaller. 0 is no limit.
};

struct Figure {
  enum class Kind { Box, Line, Text, Qr };

  Kind kind = Kind::Box;
  float x = 0;
  float y = 0;
  float width = 0;  ///< Of a line, how far its end is from its start.
  float height = 0;
  float radius = 0;
  Pen pen;
  Font font;
  std::string text;
};

/// Later figures cover earlier ones. The browser sets the text, so it may be a user's own, in any script.
struct Drawing {
  float width = 0;
  float height = 0;
  std::vector<Figure> figures;

  void box(float x, float y, float boxWidth, float boxHeight, Pen pen = {}, float radius = 0);
  void circle(float x, float y, float radius, Pen pen = {});
  void line(float x, float y, float toX, float toY, Pen pen = {});
  /// One line, whose middle is at the height `y`.
  void text(float x, float y, const Text& words, Font font = {});
  /// Broken into lines of `font.room`, from `top` down. Returns where the last line ends.
  float wrapped(float x, float top, const Text& whole, Font font);
  /// Another drawing, with its top left corner here.
  void place(float x, float y, const Drawing& other);
  /// A QR code of at most kLongestQr characters. The square includes its white margin.
  void qr(float x, float y, float side, std::string_view contents);
};

/// Beyond this a QR code is too fine to scan from a wall.
constexpr size_t kLongestQr = 1000;

/// Appends the parts that web/src/paper/parts.ts reads. `fitting` is "natural" or "page".
void writeDrawing(std::vector<std::string>& parts, const Drawing& drawing, std::string_view fitting);

}  // namespace lm::paper

namespace lm::effects {

/// Saves a drawing on white, with its longer side `pixels` long: by default, enough for a poster.
Message savePng(std::string fileName, const paper::Drawing& drawing, int pixels = 4000);

}  // namespace lm::effects
