#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "screens/felt/move_buttons.hpp"
#include "screens/felt/tabletop.hpp"

namespace lm {

class FamilyForm;

/// How one family is drawn and tapped. All but the picture has a plain default.
class FamilyView {
 public:
  /// Draws the position on the felt, and reports each move that is tried on it.
  virtual void paint(Picture& picture, Rect area, const Tabletop& tabletop) const = 0;
  /// The least height at which the pieces can be told apart and tapped.
  [[nodiscard]] virtual float leastHeight(const Ruleset& /*rules*/, float /*width*/) const { return 200; }
  [[nodiscard]] virtual bool tooFineToTap(const Ruleset& /*rules*/, Rect /*area*/) const { return false; }
  /// For a preset without a sketch. By default, its start.
  virtual void paintThumbnail(Picture& picture, Rect area, const Ruleset& rules) const;

  /// The buttons beside the felt. By default one for each legal move, or a list where there are many.
  [[nodiscard]] virtual std::unique_ptr<MoveButtons> moveButtons() const;
  /// Moves whose buttons stay put from turn to turn, legal or not. None where there are over `most`, or no such
  /// buttons.
  [[nodiscard]] virtual std::optional<std::vector<Move>> steadyMoves(const Ruleset& rules, const Position& position,
                                                                     int part, size_t most) const;
  /// Whether every regular move is a button on the felt, with none beside it.
  [[nodiscard]] virtual bool movesOnFeltAlone() const { return false; }
  /// How to make a first move, where no buttons say it.
  [[nodiscard]] virtual Text howToMove(const Ruleset& /*rules*/, const Position& /*position*/) const { return {}; }

 protected:
  ~FamilyView() = default;
};

/// Until this is called, only the families of firstGames() have a view.
void offerAllViews();
/// views.cpp has a row for each family.
const FamilyView& viewOf(const Family& family);
inline const FamilyView& viewOf(const Ruleset& rules) { return viewOf(*rules.family); }

/// A family's part of the rules editor. It is apart from the view, so that a first game does not download it.
std::unique_ptr<FamilyForm> formOf(const Family& family);
/// The plainest form: a field for each key.
std::unique_ptr<FamilyForm> keysForm(const Family& family);

}  // namespace lm
