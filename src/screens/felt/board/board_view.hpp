#pragma once

#include "screens/felt/family_view.hpp"

namespace lm {

/// Whether the move lands on another counter that can move. A tap there picks that counter, so the move has no ring.
bool landsOnPickable(const Ruleset& rules, const Position& position, const Move& move);

class BoardView final : public FamilyView {
 public:
  void paint(Picture& picture, Rect area, const Tabletop& table) const override;
  [[nodiscard]] float leastHeight(const Ruleset& rules, float width) const override;
  [[nodiscard]] bool tooFineToTap(const Ruleset& rules, Rect area) const override;
  void paintThumbnail(Picture& picture, Rect area, const Ruleset& rules) const override;
  [[nodiscard]] std::unique_ptr<MoveButtons> moveButtons() const override;
  [[nodiscard]] Text howToMove(const Ruleset& rules, const Position& position) const override;
};

inline constexpr BoardView kBoardView;

std::unique_ptr<FamilyForm> boardForm(const Family& family);

}  // namespace lm
