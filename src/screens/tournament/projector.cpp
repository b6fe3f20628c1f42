// What the room sees during a round.
#include <algorithm>
#include <cmath>

#include "activities/codes/codes.hpp"
#include "activities/tournament/sentences.hpp"
#include "screens/chrome.hpp"
#include "screens/tournament/desk_view.hpp"
#include "screens/tournament/drawn_game.hpp"
#include "screens/tournament/projector_parts.hpp"
#include "screens/tournament/seats.hpp"

namespace lm {
namespace {

using namespace theme;

/// How the heats on show share the screen.
struct Stage {
  Round heats;
  bool projected = false;  ///< It must fit. A smaller screen scrolls instead.
  bool large = false;      ///< One heat has it all.
  int columns = 1;
  int together = 1;
  float width = 0;  ///< Of one heat.
  float height = 0;

  [[nodiscard]] int groups() const { return (static_cast<int>(heats.size()) + together - 1) / together; }
  [[nodiscard]] bool seatsBeside() const { return width > 690; }
};

Stage stageFor(const Ui& ui, const TournamentDesk& desk) {
  const float screen = ui.viewport().width;
  Stage stage{desk.tournament().rounds[desk.round()], screen >= kLeastProjectorWidth};
  if (std::ranges::count(stage.heats, desk.division(), &Heat::division) > 0)
    std::erase_if(stage.heats, [&](const Heat& heat) { return heat.division != desk.division(); });
  const auto count = static_cast<int>(stage.heats.size());
  stage.large = count == 1 && stage.projected;
  stage.columns = std::clamp(static_cast<int>(screen / 333), 1, std::min(3, count));
  stage.together = stage.projected ? stage.columns : count;
  const float width = std::min(screen, 1900.0F) - (stage.projected && ui.viewport().height >= 600 ? 48 : 24);
  stage.width = (width + 12) / static_cast<float>(stage.columns) - 12;
  // The round's heading and its controls, or a little more. With divisions they may take two lines.
  const float head = (!hasDivisions(desk.tournament()) ? 58 : (screen < 1250 ? 132 : 68)) * zoomOf(ui) + 12;
  stage.height = stage.projected ? std::max(mainHeight(ui), 500.0F) - head : 100'000;
  return stage;
}

TextStyle divisionStyle(const Ui& ui, const Stage& stage) {
  return stage.large ? kSubtitle.sized(21 * zoomOf(ui)).colored(kBlue) : kStrong.sized(20 * zoomOf(ui)).centered();
}

float qrSideOn(const Ui& ui, const Stage& stage) { return (stage.large ? 226 : 162) * zoomOf(ui); }
/// What the game and the tables of a large heat share.
float besideJoining(const Ui& ui, const Stage& stage) { return stage.width - 250 * zoomOf(ui) - 24; }

/// Whether most would fit on one line of a half-width list.
bool hasShortNames(const Ui& ui, const Tournament& tournament, const Heat& heat) {
  const auto fits = [&](const Pairing& pairing) {
    return ui.type().width(tournament.nameOf(pairing.first), kStrong.sized(16)) < 92;
  };
  return std::ranges::count_if(heat.pairings, fits) * 4 > std::ssize(heat.pairings) * 3;
}

SeatRoom seatRoomFor(const Ui& ui, const Tournament& tournament, const Stage& stage, const Heat& heat) {
  const float zoom = zoomOf(ui);
  const auto tables = static_cast<int>(heat.pairings.size());
  const TextStyle title = divisionStyle(ui, stage);
  const auto titleHeight = [&](float width) {
    const size_t lines = ui.type().lines(tournament.divisions[heat.division].title().shown(), title, width).size();
    return hasDivisions(tournament) ? (title.lineHeight() + 1) * static_cast<float>(lines) : 0;
  };
  if (stage.large) {
    const bool twoColumns = tables > 16 && stage.width > 1200 && hasShortNames(ui, tournament, heat);
    const float size = tables <= 9 ? 23 : (tables <= 13 ? 20 : (twoColumns ? 16 : 18));
    const float width = std::floor(besideJoining(ui, stage) * (twoColumns ? 0.62F : 0.5F)) - 28;
    return {width, stage.height - 34 - titleHeight(width), size * zoom, twoColumns ? 2 : 1};
  }
  if (stage.seatsBeside()) return {(stage.width - 26) / 2, stage.height - 20, 17 * zoom};
  const float qrSide = qrSideOn(ui, stage);
  const float height = stage.height - 28 - qrSide * 1.24F - titleHeight(qrSide) -
                       heightOfDrawnRules(ui, heat, 15 * zoom, stage.width - 20);
  const bool roomy = stage.projected && tables <= 4 && height > 32 * zoom * static_cast<float>(tables);
  return {stage.width - 20, height, (roomy ? 21.0F : 16.0F) * zoom};
}

Text howToJoin(const Context& context, const Heat& heat) {
  const bool hasCode = codeFor(pairLink(heat)).has_value();
  if (pageForChildren(context).empty())
    return hasCode ? say("Pick “Enter a code” in Last Marble.") : say("This game has no code. Play it on paper.");
  return hasCode ? say("Scan it, or pick “Enter a code” in Last Marble.") : say("Scan it to play.");
}

void showHeatLarge(Ui& ui, Desk desk, const Stage& stage) {
  const Tournament& tournament = desk->tournament();
  const Heat& heat = stage.heats[0];
  const float zoom = zoomOf(ui);
  const SeatRoom seats = seatRoomFor(ui, tournament, stage, heat);
  constexpr float kLeastFelt = 150;
  const float rulesWidth = besideJoining(ui, stage) - seats.width - 56;
  float rulesSize = 20 * zoom;
  while (rulesSize > 14 && heightOfDrawnRules(ui, heat, rulesSize, rulesWidth) > stage.height - 36 - kLeastFelt)
    --rulesSize;
  ui.row({.grow = 1, .gap = 12, .wrap = false}, [&] {
    ui.card({.grow = 1, .pad = 14, .gap = 8, .rigid = true}, [&] {
      showDrawnStart(ui, heat, desk->revealedAt(), {.grow = 1, .minHeight = kLeastFelt});
      showDrawnRules(ui, heat, desk->revealedAt(), 2, rulesSize);
    });
    ui.card({.width = seats.width + 28, .pad = 14, .gap = 6}, [&] {
      ui.heading(2, hasDivisions(tournament) ? tournament.divisions[heat.division].title() : Text(),
                 divisionStyle(ui, stage));
      showSeats(ui, tournament, heat, seats, desk->turn());
    });
    ui.card({.width = 250 * zoom, .pad = 12, .gap = 6, .align = Align::Center}, [&] {
      ui.heading(2, say("Play on your device"), kStrong.sized(20 * zoom).centered());
      showJoining(ui, desk, heat, qrSideOn(ui, stage));
      ui.text(howToJoin(desk->context(), heat), kNote.sized(16 * zoom).centered());
      ui.spacer();
      ui.text(kMatchRule, kBody.sized(16 * zoom), {.pad = {10, 6}, .look = kInfo});
    });
  });
}

void showHeatSmall(Ui& ui, Desk desk, const Stage& stage, const Heat& heat, int turn) {
  const Tournament& tournament = desk->tournament();
  const Text division = tournament.divisions[heat.division].title();
  const auto seats = [&] { showSeats(ui, tournament, heat, seatRoomFor(ui, tournament, stage, heat), turn); };
  ui.row(Role::Group, division, {.pad = 10, .gap = 6, .columns = stage.seatsBeside() ? 2 : 1, .look = kCard}, [&] {
    ui.column({.gap = 4}, [&] {
      ui.row({.gap = 6, .justify = Align::Center}, [&] {
        showDrawnStart(ui, heat, desk->revealedAt(),
                       {.grow = 1, .minWidth = stage.projected ? 110.0F : 170.0F, .minHeight = 170});
        ui.column({.gap = 0}, [&] {
          ui.heading(2, hasDivisions(tournament) ? division : Text(), divisionStyle(ui, stage),
                     {.width = qrSideOn(ui, stage)});
          showJoining(ui, desk, heat, qrSideOn(ui, stage));
        });
      });
      showDrawnRules(ui, heat, desk->revealedAt(), hasDivisions(tournament) ? 3 : 2, 15 * zoomOf(ui));
      if (!stage.seatsBeside()) seats();
    });
    if (stage.seatsBeside()) ui.column({.gap = 4}, seats);
  });
}

/// Divisions take turns first, and their tables within those.
void showHeatsSmall(Ui& ui, Desk desk, const Stage& stage) {
  const int group = turnAmong(desk->turn(), stage.groups());
  const int end = std::min(static_cast<int>(stage.heats.size()), (group + 1) * stage.together);
  ui.row({.grow = 1, .gap = 12, .columns = stage.columns}, [&] {
    for (int index = group * stage.together; index < end; ++index)
      showHeatSmall(ui, desk, stage, stage.heats[index], (desk->turn() - group) / stage.groups());
  });
}

void showTurnButtons(Ui& ui, Desk desk, const Stage& stage) {
  const auto crowded = [&](const Heat& heat) {
    return seatsTakeTurns(ui, desk->tournament(), heat, seatRoomFor(ui, desk->tournament(), stage, heat));
  };
  if (stage.groups() == 1 && std::ranges::none_of(stage.heats, crowded)) return;
  showTurnSteps(ui, desk, say("The tables take turns"));
}

}  // namespace

void DeskScreen::showInHeader(Ui& ui, Intents& intents) {
  ui.spacer();
  if (!shown().projects() || ui.viewport().width < kLeastProjectorWidth) return;
  const Desk desk(static_cast<TournamentDesk&>(activity()), intents);
  shown().page() == DeskPage::Bracket ? showFinalTurns(ui, desk) : showTurnButtons(ui, desk, stageFor(ui, shown()));
}

void DeskScreen::showProjector(Ui& ui, Desk desk) {
  const Stage stage = stageFor(ui, *desk);
  const Round& heats = stage.heats;
  const bool large = stage.large;
  const Text title = say("Tournament round {number}", {{"number", desk->round() + 1}});
  if (desk->news().empty())
    ui.announce(paragraph({withFullStop(title), heats.size() == 1 ? describeHeat(heats[0]) : Text()}));

  showProjectorHead(ui, desk, title, large ? Text() : say("The player named first starts game 1."));
  if (!stage.projected) showTurnButtons(ui, desk, stage);
  large ? showHeatLarge(ui, desk, stage) : showHeatsSmall(ui, desk, stage);
}

}  // namespace lm
