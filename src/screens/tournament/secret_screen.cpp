// A round's game, solved.
#include "activities/play/narration.hpp"
#include "activities/tournament/secret.hpp"
#include "screens/play/match_view.hpp"
#include "screens/tournament/tournament.hpp"
#include "ui/controls.hpp"

namespace lm {
namespace {

class SecretScreen : public ScreenOf<SolvedGame> {
  using ScreenOf::ScreenOf;

  void view(Ui& ui, Handle<SolvedGame> solved) override {
    const Text secret = solved->describeSecret();
    const auto underTitle = [&] {
      ui.row({.gap = 8, .align = Align::Center, .wrap = false}, [&] {
        ui.text(secret.empty() ? symbol(" ") : secret, theme::kStrong.sized(16).colored(theme::kWin),
                {.grow = 1, .minHeight = 44});
        if (button(ui, say("Back"),
                   {.height = 42, .textSize = 16, .padding = 10, .name = say("Back to the tournament")}))
          solved.go(solved->back());
      });
    };
    view_.show(ui, solved.part(solved->match()), {.title = say("The secret"), .underTitle = underTitle});
    ui.announce(paragraph({describeMatch(solved->match()), secret}));
  }

  MatchView view_;
};

}  // namespace

OpenedScreen openSolvedGame(Context& context, Place place) {
  return screenFor<SecretScreen>(SolvedGame::open(context, std::move(place)));
}

}  // namespace lm
