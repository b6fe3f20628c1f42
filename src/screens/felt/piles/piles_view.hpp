#pragma once

#include "screens/felt/family_view.hpp"

namespace lm {

class PilesView final : public FamilyView {
 public:
  void paint(Picture& picture, Rect area, const Tabletop& tabletop) const override;
  [[nodiscard]] float leastHeight(const Ruleset& rules, float width) const override;
  [[nodiscard]] std::unique_ptr<MoveButtons> moveButtons() const override;
  [[nodiscard]] std::optional<std::vector<Move>> steadyMoves(const Ruleset& rules, const Position& position, int part,
                                                             size_t most) const override;
};

inline constexpr PilesView kPilesView;

std::unique_ptr<FamilyForm> pilesForm(const Family& family);

}  // namespace lm
