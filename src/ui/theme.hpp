#pragma once

#include <cstdint>
#include <initializer_list>

namespace lm {

struct Color {
  uint32_t rgb = 0;
  float alpha = 1;

  [[nodiscard]] constexpr Color faded(float part) const { return {rgb, alpha * part}; }
  [[nodiscard]] constexpr Color mixed(Color other, float part) const {
    uint32_t blend = 0;
    for (const uint32_t shift : {0U, 8U, 16U}) {
      const auto from = static_cast<float>((rgb >> shift) & 255U);
      const auto to = static_cast<float>((other.rgb >> shift) & 255U);
      blend |= static_cast<uint32_t>(from + (to - from) * part) << shift;
    }
    return {blend, alpha};
  }
  bool operator==(const Color&) const = default;
};

enum class Align { Stretch, Start, Center, End };

struct TextStyle {
  float size = 18;
  bool bold = false;
  Color color{0x1F2A37};
  Align align = Align::Start;
  bool oneLine = false;  ///< Its middle becomes "…" where it does not fit.

  [[nodiscard]] constexpr TextStyle sized(float other) const { return {other, bold, color, align, oneLine}; }
  [[nodiscard]] constexpr TextStyle colored(Color other) const { return {size, bold, other, align, oneLine}; }
  [[nodiscard]] constexpr TextStyle aligned(Align other) const { return {size, bold, color, other, oneLine}; }
  [[nodiscard]] constexpr TextStyle centered() const { return aligned(Align::Center); }
  [[nodiscard]] constexpr TextStyle onOneLine() const { return {size, bold, color, align, true}; }
  [[nodiscard]] constexpr float lineHeight() const { return size * (size > 40 ? 1.05F : (size > 24 ? 1.25F : 1.375F)); }
  bool operator==(const TextStyle&) const = default;
};

enum class Shape { Circle, Diamond, Triangle, Square, Hexagon, Pentagon, Star, Check, Cross };

/// The background of a box.
struct Look {
  Color fill{0, 0};
  float radius = 0;
  Color border{0, 0};
  float borderWidth = 2;
  Color lip{0, 0};  ///< The darker edge under a button or a card.
  float lipHeight = 4;
};

namespace theme {

constexpr Color kClear{0, 0};
constexpr Color kWhite{0xFFFFFF};
constexpr Color kBlack{0x000000};
constexpr Color kPaper{0xFAF6EE};
constexpr Color kSand{0xF3EEE2};
constexpr Color kSky{0xE3ECFD};
constexpr Color kInk{0x1F2A37};
constexpr Color kMuted{0x55606E};
constexpr Color kOutline{0x8A8470};
constexpr Color kBlue{0x1D5FD1};
constexpr Color kOrange{0xC2410C};
constexpr Color kGold{0xF6C445};
constexpr Color kGoldEdge{0x7A5C00};
constexpr Color kWin{0x0B6B4B};
constexpr Color kDanger{0xB42318};
constexpr Color kGlass{0x8FD3D6};
constexpr Color kAmberGlass{0xF7A75C};
constexpr Color kOnGlass{0x0E2F2D};
constexpr Color kOnFelt{0xDCEDE9};
constexpr Color kLightSquare{0xF6EEDB};
constexpr Color kDarkSquare{0xE7DCBE};

/// A shape as well as a colour, so that players differ without colour vision.
struct PlayerLook {
  Color color;
  Color onFelt;
  Shape shape;
};

constexpr PlayerLook kPlayers[] = {
    {kBlue, {0x86ACF2}, Shape::Circle},        {kOrange, {0xF0975E}, Shape::Diamond},
    {{0x7E22CE}, {0xD2A8FA}, Shape::Triangle}, {kWin, {0x86DFA8}, Shape::Square},
    {{0xB4236B}, {0xF7A1C8}, Shape::Hexagon},  {{0x6B5A14}, {0xE8DD8C}, Shape::Pentagon},
};

constexpr TextStyle kBody{};
constexpr TextStyle kStrong{.bold = true};
constexpr TextStyle kNote{.size = 16, .color = kMuted};
constexpr TextStyle kTitle{.size = 28, .bold = true};
constexpr TextStyle kSubtitle{.size = 21, .bold = true};

constexpr Look kCard{.fill = kWhite, .radius = 18, .lip = {0xEFE9DC}, .lipHeight = 2};
constexpr Look kInfo{.fill = kSky, .radius = 12};
constexpr Look kWell{.fill = kSand, .radius = 12};
constexpr Look kWarning{.fill = {0xFDEBE7}, .radius = 12};

constexpr float kGap = 10;
constexpr float kControlHeight = 46;
constexpr double kMoveMs = 250;

}  // namespace theme
}  // namespace lm
