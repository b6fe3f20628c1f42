#pragma once

#include "screens/felt/tabletop.hpp"

namespace lm {

/// A strip along the foot of the felt, with a tray for each player's taken pieces.
class Trays {
 public:
  Trays() = default;
  /// Takes its strip out of `area`, if the tabletop counts what is taken and there is room.
  Trays(Rect& area, const Tabletop& tabletop);

  [[nodiscard]] bool shown() const { return table_ != nullptr; }
  [[nodiscard]] float pieceRadius() const { return strip_.height * 0.3F; }
  /// Where this player's latest piece comes to rest.
  [[nodiscard]] Point landing(int player) const;
  /// Until they have `landed`, the pieces of the last move are left out.
  void paint(Painter& painter, bool landed) const;

 private:
  [[nodiscard]] Rect trayOf(int player) const;
  [[nodiscard]] Point placeIn(int player, int64_t index) const;

  const Tabletop* table_ = nullptr;
  Rect strip_;
};

}  // namespace lm
