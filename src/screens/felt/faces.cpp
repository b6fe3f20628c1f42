#include "screens/felt/faces.hpp"

#include <cmath>
#include <numbers>

#include "ui/picture.hpp"

namespace lm {
namespace {

using namespace theme;

constexpr float kHalfTurn = std::numbers::pi_v<float>;
constexpr Color kRivalGlass[] = {{0xFFB3C7}, {0x9CCBFF}, {0xF7B267}, {0xB5E07A}, {0xC5CCD6}};
constexpr int kPeewee = 0;
constexpr int kSwirl = 1;
constexpr int kAggie = 2;
constexpr int kCatsEye = 3;
constexpr int kSteelie = 4;

/// Draws in radii from the marble's centre.
struct FacePen {
  Painter& painter;
  Point centre;
  float radius;

  void dot(Point at, float size, Color color) const { painter.disc(centre + at * radius, size * radius, color); }
  void stroke(Point from, Point to, Color color, float width = 0.08F) const {
    painter.line(centre + from * radius, centre + to * radius, color, width * radius);
    dot(from, width / 2, color);
    dot(to, width / 2, color);
  }
  /// In half turns, clockwise from the right. `shrink` makes it a spiral.
  void arc(Point about, float size, float from, float to, Color color, float width = 0.08F, float shrink = 0) const {
    constexpr int kPieces = 16;
    const auto at = [&](int piece) {
      const float part = static_cast<float>(piece) / kPieces;
      const float angle = (from + (to - from) * part) * kHalfTurn;
      return about + Point{std::cos(angle), std::sin(angle)} * (size * (1 - shrink * part));
    };
    for (int piece = 0; piece < kPieces; ++piece) stroke(at(piece), at(piece + 1), color, width);
  }
};

void paintMarkings(const FacePen& pen, int rival) {
  if (rival == kSwirl) pen.arc({0.08F, -0.6F}, 0.3F, 0.9F, 3.9F, kBlue, 0.07F, 0.85F);
  if (rival == kAggie) {
    pen.arc({0, 0}, 0.8F, 1.2F, 1.8F, kOrange, 0.09F);
    pen.arc({0, 0}, 0.64F, 1.28F, 1.72F, kLightSquare, 0.07F);
  }
  for (const float side : {-1.0F, 1.0F}) {
    if (rival == kPeewee) pen.dot({side * 0.56F, 0.26F}, 0.15F, Color{0xF0628C}.faded(0.7F));
    if (rival == kSteelie) pen.stroke({side * 0.17F, -0.42F}, {side * 0.52F, -0.4F}, kInk, 0.11F);
    if (rival != kCatsEye) continue;
    for (const float tilt : {0.14F, 0.36F}) pen.stroke({side * 0.5F, 0.25F}, {side * 0.9F, tilt}, kWin, 0.04F);
  }
}

void paintEye(const FacePen& pen, Point eye, int rival, Mood mood) {
  if (mood == Mood::Happy) return pen.arc(eye + Point{0, 0.07F}, 0.14F, 1.05F, 1.95F, kInk);
  if (mood == Mood::Asleep) return pen.arc(eye, 0.14F, 0.1F, 0.9F, kInk);
  pen.dot(eye, mood == Mood::Amazed ? 0.24F : 0.2F, rival == kCatsEye ? Color{0xFFF3B0} : kWhite);
  const Point pupil = eye + (mood == Mood::Thinking ? Point{0.07F, -0.07F} : Point{0, 0.02F});
  if (rival == kCatsEye) return pen.stroke(pupil - Point{0, 0.09F}, pupil + Point{0, 0.09F}, kInk, 0.1F);
  pen.dot(pupil, 0.115F, kInk);
  pen.dot(pupil - Point{0.04F, 0.04F}, 0.04F, kWhite);
}

}  // namespace

void paintRival(Painter& painter, Point centre, float radius, int rival, Mood mood) {
  const FacePen pen{painter, centre, rival == kPeewee ? radius * 0.86F : radius};
  painter.marble(centre, pen.radius, kRivalGlass[rival]);
  paintMarkings(pen, rival);
  for (const float side : {-1.0F, 1.0F}) paintEye(pen, {side * 0.33F, -0.06F}, rival, mood);
  if (mood == Mood::Thinking) return pen.stroke({-0.1F, 0.42F}, {0.18F, 0.37F}, kInk);
  if (mood == Mood::Amazed) return pen.dot({0, 0.45F}, 0.14F, kInk);
  pen.arc({0, 0.22F}, mood == Mood::Happy ? 0.33F : 0.24F, mood == Mood::Asleep ? 0.35F : 0.15F,
          mood == Mood::Asleep ? 0.65F : 0.85F, kInk);
}

void showRival(Ui& ui, int rival, Mood mood, float size, double hopAt) {
  ui.picture({}, {.width = size, .height = size}, [rival, mood, size, hopAt](Picture& picture) {
    const float hop = std::sin(picture.ui.since(hopAt, 420) * kHalfTurn) * size * 0.12F;
    paintRival(picture.painter, picture.rect.centre() - Point{0, hop}, size * 0.47F, rival, mood);
  });
}

void paintStars(Painter& painter, Rect area, int earned, int all) {
  for (int star = 0; star < all; ++star) {
    const Point centre{area.x + (static_cast<float>(star) + 0.5F) * area.height, area.centre().y};
    painter.shape(Shape::Star, centre, area.height * 0.46F, star < earned ? kGoldEdge : kOutline.faded(0.45F));
    if (star < earned) painter.shape(Shape::Star, centre, area.height * 0.35F, kGold);
  }
}

void showStars(Ui& ui, int earned, int all, float size) {
  ui.picture({}, {.width = size * static_cast<float>(all), .height = size},
             [earned, all](Picture& picture) { paintStars(picture.painter, picture.rect, earned, all); });
}

}  // namespace lm
