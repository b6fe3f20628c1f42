#include "screens/tournament/drawn_game.hpp"

#include <cmath>
#include <numbers>

#include "activities/play/narration.hpp"
#include "activities/tournament/posted_list.hpp"
#include "screens/felt/pieces.hpp"
#include "screens/felt/tabletop.hpp"

namespace lm {
namespace {

using namespace theme;

constexpr double kWhirlMs = 3000;
constexpr int kWhirling = 9;
constexpr float kTurn = 2 * std::numbers::pi_v<float>;

/// Marbles circle ever more slowly and fall inward, like lottery balls, until a gold one is left.
void paintWhirl(Picture& picture, float part) {
  Painter& painter = picture.painter;
  painter.felt(picture.rect, 22);
  const Point centre = picture.rect.centre();
  const float reach = std::min(picture.rect.width, picture.rect.height) * 0.36F;
  const float closing = std::pow(part, 7.0F);
  const float radius = reach * 0.27F;
  for (const bool labels : {false, true}) {
    for (int marble = 0; marble < kWhirling; ++marble) {
      const float angle = kTurn * (static_cast<float>(marble) / kWhirling + 2.5F * easeOut(part));
      const float out =
          reach * (1 - closing) * (1 + 0.06F * std::sin(kTurn * 3 * part + static_cast<float>(marble * 2)));
      const Point at = centre + Point{std::cos(angle), std::sin(angle)} * out;
      if (!labels) painter.marble(at, radius, marble % 3 == 0 ? kAmberGlass : kGlass);
      if (labels && out > 3 * radius) paintLabel(painter, at, radius, symbol("?"), kOnGlass);
    }
  }
  const float chosen = reach * (0.3F + 0.2F * part + 0.7F * closing);
  painter.marble(centre, chosen, kGold);
  paintLabel(painter, centre, chosen, numeral(3 - static_cast<int>(part * 3)), kOnGlass);
}

}  // namespace

bool isRevealing(Ui& ui, double drawnAt) { return ui.since(drawnAt, kWhirlMs) < 1; }

void showDrawnStart(Ui& ui, const Heat& heat, double drawnAt, const Box& box) {
  const Game game = gameOf(heat);
  ui.picture(describeFelt(game, startOf(game.rules), nullptr), box, [rules = game.rules, drawnAt](Picture& picture) {
    const float part = picture.ui.since(drawnAt, kWhirlMs);
    if (part < 1) return paintWhirl(picture, part);
    paintTabletop(picture, {.rules = &rules, .position = startOf(rules)});
    paintConfetti(picture, drawnAt + kWhirlMs);
  });
}

float heightOfDrawnRules(const Ui& ui, const Heat& heat, float textSize, float width) {
  const TextStyle title = kStrong.sized(textSize + 3);
  const TextStyle body = kBody.sized(textSize);
  const float across = ui.type().width(nameHeat(heat), title) +
                       ui.type().width(describeSurprise(heat), kStrong.sized(textSize - 2)) + 32;
  const size_t lines = ui.type().lines(describeHeat(heat).shown(), body, width).size();
  return (std::round(title.lineHeight()) + 6) * (across > width ? 2.0F : 1.0F) +
         std::round(body.lineHeight()) * static_cast<float>(lines);
}

void showDrawnRules(Ui& ui, const Heat& heat, double drawnAt, int headingLevel, float textSize) {
  const bool hidden = isRevealing(ui, drawnAt);
  // Hidden words keep their room, so that nothing jumps when they appear, and a screen reader need not wait.
  const auto veiled = [&](const TextStyle& style) { return hidden ? style.colored(kClear) : style; };
  const bool plain = kPostedSurprises.drawnIn(heat) == 0;
  ui.column({.gap = 4}, [&] {
    ui.row({.gap = 8, .align = Align::Center}, [&] {
      ui.heading(headingLevel, nameHeat(heat), veiled(kStrong.sized(textSize + 3)));
      ui.text(describeSurprise(heat), veiled(kStrong.sized(textSize - 2)),
              {.pad = {10, 2}, .look = {.fill = hidden ? kClear : (plain ? kSand : kGold), .radius = 13}});
    });
    ui.text(describeHeat(heat), veiled(kBody.sized(textSize)));
  });
}

}  // namespace lm
