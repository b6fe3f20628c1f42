// What the room sees during a final: the bracket, and beside it the game or the winner.
#include <algorithm>

#include "activities/tournament/sentences.hpp"
#include "screens/tournament/bracket_view.hpp"
#include "screens/tournament/drawn_game.hpp"
#include "screens/tournament/projector_parts.hpp"
#include "screens/tournament/seats.hpp"

namespace lm {
namespace {

using namespace theme;

void showChampion(Ui& ui, const Tournament& tournament, const Final& contest, float width) {
  const Look gold{.fill = kGold.mixed(kWhite, 0.6F), .radius = 18};
  ui.column({.width = width, .pad = 20, .align = Align::Center, .justify = Align::Center, .look = gold}, [&] {
    ui.icon(Shape::Star, kOrange, 110 * zoomOf(ui));
    ui.heading(2, describeFinal(tournament, contest), kStrong.sized(34 * zoomOf(ui)).centered());
    ui.text(UserWords(tournament.entrants[contest.champion()].school), kSubtitle.centered());
  });
}

void showStageGame(Ui& ui, Desk desk, const Heat& heat, float width) {
  const float zoom = zoomOf(ui);
  ui.card({.width = width, .pad = 12, .gap = 6}, [&] {
    ui.row({.grow = 1, .gap = 6, .justify = Align::Center}, [&] {
      showDrawnStart(ui, heat, desk->revealedAt(), {.grow = 1, .minWidth = 170, .minHeight = 170});
      showJoining(ui, desk, heat, 162 * zoom);
    });
    showDrawnRules(ui, heat, desk->revealedAt(), 2, 16 * zoom);
    ui.text(kThirdGameRule, kBody.sized(15 * zoom), {.pad = {10, 6}, .look = kInfo});
  });
}

}  // namespace

void DeskScreen::showFinalTurns(Ui& ui, Desk desk) {
  if (desk->shownFinals().size() > 1) showTurnSteps(ui, desk, say("The finals take turns"));
}

void DeskScreen::showProjectedFinal(Ui& ui, Desk desk) {
  const Tournament& tournament = desk->tournament();
  const std::vector<const Final*> finals = desk->shownFinals();
  // The newest comes first.
  const Final& contest = *finals[turnAmong(desk->turn() - 1, static_cast<int>(finals.size()))];
  const Heat& heat = contest.stages[contest.presentStage()];
  const bool over = contest.champion() != kNobody;
  const Text title = nameFinal(tournament, contest);
  if (desk->news().empty())
    ui.announce(
        paragraph({withFullStop(title), describeFinal(tournament, contest), over ? Text() : describeHeat(heat)}));
  const Text stage = over || contest.stagesNeeded() == 1 ? Text() : nameStage(contest, contest.presentStage());
  showProjectorHead(ui, desk, joined({title, stage}, " · "),
                    over ? Text() : say("The player named first starts game 1."));

  const bool projected = ui.viewport().width >= kLeastProjectorWidth;
  const float whole = std::min(ui.viewport().width, 1900.0F) - 48;
  const float aside = projected ? whole * 0.38F : 0;
  constexpr float kTextSizes[] = {34, 26, 20, 14};
  const float size = std::min(kTextSizes[contest.stagesNeeded() - 1], whole < 1150 ? 17.0F : 99.0F) * zoomOf(ui);
  const auto cards = [&] {
    ui.card({.grow = 1, .pad = 12, .rigid = true},
            [&] { showBracket(ui, tournament, contest, whole - aside - 36, size); });
    over ? showChampion(ui, tournament, contest, aside) : showStageGame(ui, desk, heat, aside);
  };
  if (projected) return ui.row({.grow = 1, .gap = 12, .wrap = false}, cards);
  showFinalTurns(ui, desk);
  cards();
}

}  // namespace lm
