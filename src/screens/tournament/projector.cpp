// What the room sees during a round.
#include "activities/codes/codes.hpp"
#include "activities/tournament/sentences.hpp"
#include "screens/paper/qr_code.hpp"
#include "screens/tournament/desk_view.hpp"
#include "screens/tournament/drawn_game.hpp"
#include "ui/controls.hpp"

namespace lm {
namespace {

using namespace theme;

constexpr int kSeatsAtOnce = 32;

/// How much larger than on a Chromebook everything can be.
float zoomOf(const Ui& ui) {
  return std::clamp(std::min(ui.viewport().width / 1366, ui.viewport().height / 650), 1.0F, 1.4F);
}

void showTimer(Ui& ui, Desk desk) {
  const RoundTimer& timer = desk->tournament().timer;
  const bool running = timer.running(ui.now());
  const bool up = timer.leftMs(ui.now()) == 0;
  const float size = (ui.viewport().width < 1000 ? 32 : 46) * zoomOf(ui);
  ui.row(Role::Group, say("Timer"), {.gap = 6, .align = Align::Center}, [&] {
    const Color fill = up ? kDanger : (running && timer.leftMs(ui.now()) <= RoundTimer::kMinuteMs ? kOrange : kInk);
    ui.text(up ? sayIn("time is up", "Time!") : describeTimeLeft(timer, ui.now()),
            kStrong.sized(size).colored(kWhite).centered(),
            {.width = size * 3.4F, .pad = {0, 3}, .look = {.fill = fill, .radius = 14}});
    const ButtonOptions toggle{.kind = ButtonKind::Primary,
                               .padding = 12,
                               .key = "toggle",
                               .name = running ? say("Pause the timer") : say("Start the timer")};
    if (button(ui, running ? sayIn("the timer", "Pause") : sayIn("the timer", "Start"), toggle))
      desk.send(&TournamentDesk::toggleTimer);
    if (button(ui, symbol("−1"), {.padding = 6, .name = say("−1 minute")})) desk.send(&TournamentDesk::addMinutes, -1);
    if (button(ui, symbol("+1"), {.padding = 6, .name = say("+1 minute")})) desk.send(&TournamentDesk::addMinutes, 1);
    if (button(ui, sayIn("the timer", "Reset"), {.padding = 8, .name = say("Reset the timer")}))
      desk.send(&TournamentDesk::resetTimer);
  });
}

void showJoining(Ui& ui, Desk desk, const Heat& heat, float side) {
  const Keys link = pairLink(heat);
  ui.column({.width = side, .gap = 0, .align = Align::Center}, [&] {
    showQrCode(ui, desk, addressOf(desk->context(), link), side);
    const Text code = notation(codeFor(link).value_or(""));
    ui.unseen(Role::Text, say("Code {code}", {{"code", code}}));
    ui.caption(code, ui.type().fitted(code, kStrong.sized(side / 6).colored(kBlue).centered(), side - 4));
  });
}

}  // namespace

void DeskScreen::showSeats(Ui& ui, const Tournament& tournament, const Heat& heat, float textSize, int columns) {
  const Portion portion = showPager(ui, static_cast<int>(heat.pairings.size()), kSeatsAtOnce);
  // A short list, set large, has room to spread out.
  const float air = textSize > 22 && portion.count <= 9 ? 7 : 0;
  ui.row(Role::List, sayIn("where pairs sit", "Tables"), {.gap = 2 + air / 2, .columns = columns}, [&] {
    for (const Pairing& pairing : std::span(heat.pairings).subspan(portion.first, portion.count)) {
      const bool done = !pairing.isBye() && !pairing.awaitsResult();
      const Box box{.pad = {air / 2, air / 2},
                    .gap = 8,
                    .align = Align::Center,
                    .wrap = false,
                    .look = {.fill = kPaper, .radius = 8}};
      ui.row(Role::ListItem, describePairing(tournament, pairing), box, [&] {
        ui.caption(pairing.isBye() ? sayIn("a round without an opponent", "Bye") : numeral(pairing.table),
                   kStrong.sized(pairing.isBye() ? textSize - 3 : textSize).colored(kWhite).centered(),
                   {.minWidth = textSize * 1.9F, .look = {.fill = done ? kWin : kInk, .radius = 8}});
        const auto name = [&](int player) {
          ui.caption(tournament.nameOf(player), kStrong.sized(textSize), {.grow = 1, .rigid = true});
        };
        name(pairing.first);
        ui.caption(pairing.isBye()
                       ? countOfPoints(kByePoints)
                       : (done ? describeScore(pairing.firstWins) : sayIn("between two players’ names", "plays")),
                   kNote.sized(textSize - 3), {.pad = {4, 0}});
        if (!pairing.isBye()) name(pairing.second);
      });
    }
  });
}

void DeskScreen::showProjector(Ui& ui, Desk desk) {
  const Tournament& tournament = desk->tournament();
  const float zoom = zoomOf(ui);
  const float width = ui.viewport().width;
  Round heats = tournament.rounds[desk->round()];
  if (std::ranges::count(heats, desk->division(), &Heat::division) > 0)
    std::erase_if(heats, [&](const Heat& heat) { return heat.division != desk->division(); });
  const bool large = heats.size() == 1 && width >= 1000;
  const Text title = say("Tournament round {number}", {{"number", desk->round() + 1}});
  if (desk->news().empty())
    ui.announce(paragraph({withFullStop(title), heats.size() == 1 ? describeHeat(heats[0]) : Text()}));

  ui.row({.gap = 12, .align = Align::Center}, [&] {
    ui.column({.grow = 1, .minWidth = 260, .gap = 0}, [&] {
      ui.heading(1, title, kTitle.sized((large ? 28 : 23) * zoom));
      if (!large) ui.text(say("The player named first starts game 1."), kNote.sized(16 * zoom));
    });
    showDivisionChoice(ui, desk);
    showTimer(ui, desk);
    ui.row({.gap = 6}, [&] {
      if (desk->context().device().canFullScreen && !desk->context().device().framed && width >= 1300 &&
          button(ui, say("Full screen"), {.padding = 10}))
        desk.request(effects::toggleFullScreen());
      if (button(ui, say("Enter results"), {.padding = 10})) desk.go(desk->placeOf(DeskPage::Rounds));
    });
  });

  if (large) return showHeatLarge(ui, desk, heats[0]);
  const int columns = std::clamp(static_cast<int>(width / 380), 1, std::min(3, static_cast<int>(heats.size())));
  ui.row({.grow = 1, .gap = 12, .columns = columns}, [&] {
    for (const Heat& heat : heats) showHeatSmall(ui, desk, heat, width / static_cast<float>(columns) > 700);
  });
}

void DeskScreen::showHeatLarge(Ui& ui, Desk desk, const Heat& heat) {
  const Tournament& tournament = desk->tournament();
  const float zoom = zoomOf(ui);
  const auto tables = static_cast<int>(heat.pairings.size());
  const bool twoColumns = tables > 16;
  ui.row({.grow = 1, .gap = 12, .wrap = false}, [&] {
    ui.card({.grow = 1, .pad = 14, .gap = 8, .rigid = true}, [&] {
      showDrawnStart(ui, heat, desk->revealedAt(), {.grow = 1, .minHeight = 200});
      showDrawnRules(ui, heat, desk->revealedAt(), 2, 20 * zoom);
    });
    ui.card({.grow = twoColumns ? 1.6F : 1, .pad = 14, .gap = 6, .rigid = true}, [&] {
      ui.heading(2, hasDivisions(tournament) ? tournament.divisions[heat.division].title() : Text(),
                 kSubtitle.sized(21 * zoom).colored(kBlue));
      const float size = tables <= 9 ? 23 : (tables <= 13 ? 20 : (twoColumns ? 16 : 18));
      showSeats(ui, tournament, heat, size * zoom, twoColumns ? 2 : 1);
    });
    ui.card({.width = 250 * zoom, .pad = 12, .gap = 6, .align = Align::Center}, [&] {
      ui.heading(2, say("Play on your device"), kStrong.sized(20 * zoom).centered());
      showJoining(ui, desk, heat, 226 * zoom);
      ui.text(say("Scan it, or pick “Enter a code” in Last Marble."), kNote.sized(16 * zoom).centered());
      ui.spacer();
      ui.text(kMatchRule, kBody.sized(17 * zoom), {.pad = 10, .look = kInfo});
    });
  });
}

void DeskScreen::showHeatSmall(Ui& ui, Desk desk, const Heat& heat, bool sideBySide) {
  const Tournament& tournament = desk->tournament();
  const float zoom = zoomOf(ui);
  const Text division = tournament.divisions[heat.division].title();
  const Box box{.pad = 10, .gap = 6, .columns = sideBySide ? 2 : 1, .look = kCard};
  ui.row(Role::Group, division, box, [&] {
    ui.column({.gap = 4}, [&] {
      ui.row({.gap = 6, .justify = Align::Center}, [&] {
        showDrawnStart(ui, heat, desk->revealedAt(), {.grow = 1, .minWidth = 170, .minHeight = 170});
        ui.column({.gap = 0}, [&] {
          ui.heading(2, hasDivisions(tournament) ? division : Text(), kStrong.sized(20 * zoom).centered(),
                     {.width = 162 * zoom});
          showJoining(ui, desk, heat, 162 * zoom);
        });
      });
      showDrawnRules(ui, heat, desk->revealedAt(), hasDivisions(tournament) ? 3 : 2, 15 * zoom);
      const bool roomy = heat.pairings.size() <= 4 && ui.viewport().width >= 1000;
      if (!sideBySide) showSeats(ui, tournament, heat, (roomy ? 21 : 16) * zoom, 1);
    });
    if (sideBySide) ui.column({}, [&] { showSeats(ui, tournament, heat, 17 * zoom, 1); });
  });
}

}  // namespace lm
