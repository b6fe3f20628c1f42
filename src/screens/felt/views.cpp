#include "rules/board/board.hpp"
#include "rules/chomp/chomp.hpp"
#include "rules/heaps/heaps.hpp"
#include "rules/piles/piles.hpp"
#include "rules/rows/rows.hpp"
#include "screens/felt/board/board_view.hpp"
#include "screens/felt/chomp/chomp_view.hpp"
#include "screens/felt/heaps/heaps_view.hpp"
#include "screens/felt/piles/piles_view.hpp"
#include "screens/felt/rows/rows_view.hpp"

namespace lm {
namespace {

struct ViewRow {
  const Family* family;
  const FamilyView* view;
};

constexpr ViewRow kFirstViews[] = {{&kPiles, &kPilesView}, {&kBoard, &kBoardView}};
constexpr ViewRow kAllViews[] = {{&kPiles, &kPilesView}, {&kBoard, &kBoardView}, {&kHeaps, &kHeapsView},
                                 {&kRows, &kRowsView},   {&kRing, &kRowsView},   {&kChomp, &kChompView}};

constinit std::span<const ViewRow> viewsOnOffer = kFirstViews;

}  // namespace

void offerAllViews() { viewsOnOffer = kAllViews; }

const FamilyView& viewOf(const Family& family) {
  return *std::ranges::find(viewsOnOffer, &family, &ViewRow::family)->view;
}

}  // namespace lm
