#include "rules/board/board.hpp"
#include "rules/piles/piles.hpp"
#include "screens/felt/board/board_view.hpp"
#include "screens/felt/piles/piles_view.hpp"

namespace lm {

const FamilyView& viewOf(const Family& family) {
  struct Row {
    const Family* family;
    const FamilyView* view;
  };
  static constexpr Row kViews[] = {{&kPiles, &kPilesView}, {&kBoard, &kBoardView}};
  return *std::ranges::find(kViews, &family, &Row::family)->view;
}

}  // namespace lm
