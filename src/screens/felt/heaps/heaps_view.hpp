#pragma once

#include "screens/felt/family_view.hpp"

namespace lm {

/// `selected` is a pile, or one more than the last where the player takes from all of them.
class HeapsView final : public FamilyView {
 public:
  void paint(Picture& picture, Rect area, const Tabletop& tabletop) const override;
  [[nodiscard]] float leastHeight(const Ruleset& rules, float width) const override;
  void paintThumbnail(Picture& picture, Rect area, const Ruleset& rules) const override;
  [[nodiscard]] std::unique_ptr<MoveButtons> moveButtons() const override;
  [[nodiscard]] Text howToMove(const Ruleset& rules, const Position& position) const override;
};

inline constexpr HeapsView kHeapsView;

std::unique_ptr<FamilyForm> heapsForm(const Family& family);

/// Each pile is a strip, with a place to cut between every two marbles.
void paintSplitPiles(Picture& picture, Rect area, const Tabletop& tabletop);

}  // namespace lm
