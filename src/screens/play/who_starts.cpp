#include "screens/play/who_starts.hpp"

#include <algorithm>
#include <cmath>

#include "activities/play/narration.hpp"
#include "screens/chrome.hpp"
#include "screens/felt/tabletop.hpp"
#include "ui/controls.hpp"

namespace lm {
namespace {

constexpr float kLeastPreview = 110;
constexpr float kRoomOfQuestion = 380;

}  // namespace

std::optional<bool> askWhoStarts(Ui& ui, const Game& game, const Text& rival, Content underTitle) {
  std::optional<bool> first;
  ui.announce(paragraph({game.startInWords(), say("Who goes first?")}));
  // Above the question, the felt gives way to it. It is only looked at here.
  const float most = ui.narrow() ? std::max(kLeastPreview, mainHeight(ui) - kRoomOfQuestion) : INFINITY;
  const auto showSides = [&] {
    ui.picture(
        describeFelt(game, game.start(), nullptr), {.grow = 1},
        [&game](Picture& picture) {
          paintTabletop(picture, {.rules = &game.rules, .position = game.start(), .piece = game.piece()});
        },
        [&game, most](float width) { return std::min(most, leastFeltHeight(game.rules, width)); });
    ui.card({.width = ui.narrow() ? 0.0F : 350.0F, .pad = {18, 14}, .gap = 8}, [&] {
      ui.heading(1, game.title(), theme::kSubtitle);
      underTitle();
      ui.text(paragraph({game.startInWords(), game.rulesInWords()}));
      ui.heading(2, say("Who goes first?"), theme::kSubtitle.colored(theme::kBlue));
      ui.row({.gap = 8}, [&] {
        const ButtonOptions options{.kind = ButtonKind::Primary, .grow = 1, .height = 56, .padding = 10};
        if (button(ui, say("I go first"), options)) first = true;
        if (button(ui, say("{rival} goes first", {{"rival", rival}}), options)) first = false;
      });
    });
  };
  ui.narrow() ? ui.column({.grow = 1}, showSides) : ui.row({.grow = 1, .gap = 16, .wrap = false}, showSides);
  return first;
}

}  // namespace lm
