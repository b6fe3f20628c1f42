#include "screens/tournament/two_games_view.hpp"

#include "activities/tournament/two_games.hpp"
#include "ui/controls.hpp"

namespace lm {

bool TwoGamesView::show(Ui& ui, Handle<Match> match, const Text& under, const Text& onward, Callback<void()> more) {
  bool left = false;
  const auto ending = [&] {
    const bool last = resultOf(*match).has_value();
    const Response next =
        button(ui, last ? onward : say("Play game 2"), {.kind = ButtonKind::Primary, .grow = 1, .height = 56});
    left = next.clicked && last;
    if (next.clicked && !last) match.send(&Match::rematch);
    view_.focusAtEnd(ui, next);
  };
  view_.show(ui, match,
             {.title = say("Game {number} of 2", {{"number", gameNumberOf(*match)}}),
              .underTitle = [&] { ui.text(under, theme::kStrong.sized(15).colored(theme::kMuted)); },
              .ending = ending,
              .more = std::move(more)});
  return left;
}

}  // namespace lm
