#include "screens/felt/trays.hpp"

#include <algorithm>

#include "screens/felt/pieces.hpp"

namespace lm {
namespace {

constexpr float kLeastFeltForTrays = 270;
constexpr float kTrayGap = 8;
constexpr int64_t kMostInTray = 40;

}  // namespace

Trays::Trays(Rect& area, const Tabletop& tabletop) {
  const auto players = static_cast<float>(tabletop.taken.size());
  if (tabletop.taken.empty() || area.height < kLeastFeltForTrays || area.width < 110 * players) return;
  const float height = area.height > 440 ? 40 : 28;
  table_ = &tabletop;
  strip_ = {area.x, area.bottom() - height, area.width, height};
  area.height -= height + kTrayGap / 2;
}

Rect Trays::trayOf(int player) const {
  const float pitch = (strip_.width + kTrayGap) / static_cast<float>(table_->taken.size());
  return {strip_.x + pitch * static_cast<float>(player), strip_.y, pitch - kTrayGap, strip_.height};
}

Point Trays::placeIn(int player, int64_t index) const {
  const Rect tray = trayOf(player);
  // A full tray packs its pieces closer.
  const auto gaps = static_cast<float>(std::clamp<int64_t>(table_->taken[player] - 1, 1, kMostInTray));
  const float pitch = std::min(pieceRadius() * 2.1F, (tray.width - 2.9F * tray.height) / gaps);
  return {tray.x + 1.3F * tray.height + pitch * static_cast<float>(index), tray.centre().y};
}

Point Trays::landing(int player) const { return placeIn(player, std::min(table_->taken[player], kMostInTray) - 1); }

void Trays::paint(Painter& painter, bool landed) const {
  for (int player = 0; shown() && player < std::ssize(table_->taken); ++player) {
    const Rect tray = trayOf(player);
    const bool rolling = !landed && !table_->traces.empty() && table_->traces.back().player == player;
    const int64_t count = table_->taken[player] - (rolling ? table_->traces.back().move.step.left : 0);
    const theme::PlayerLook look = theme::kPlayers[player];
    painter.fill(tray, theme::kBlack.faded(0.24F), tray.height / 2);
    painter.shape(look.shape, {tray.x + tray.height * 0.55F, tray.centre().y}, tray.height * 0.2F, look.onFelt);
    for (int64_t index = 0; index < std::min(count, kMostInTray); ++index) {
      table_->piece == Piece::Flag ? paintFlag(painter, placeIn(player, index), pieceRadius(), {}, theme::kGlass)
                                   : painter.marble(placeIn(player, index), pieceRadius(), theme::kGlass);
    }
    if (count > 0)
      paintLabel(painter, {tray.right() - tray.height * 0.65F, tray.centre().y}, tray.height * 0.55F, numeral(count),
                 look.onFelt);
  }
}

}  // namespace lm
