#include "screens/tournament/projector_parts.hpp"

#include <algorithm>

#include "activities/codes/codes.hpp"
#include "activities/tournament/sentences.hpp"
#include "screens/paper/qr_code.hpp"
#include "ui/controls.hpp"

namespace lm {
namespace {

using namespace theme;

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

}  // namespace

float zoomOf(const Ui& ui) {
  return std::clamp(std::min(ui.viewport().width / 1366, ui.viewport().height / 650), 1.0F, 1.4F);
}

void showJoining(Ui& ui, Desk desk, const Heat& heat, float side) {
  const Keys link = pairLink(heat);
  ui.column({.width = side, .gap = 0, .align = Align::Center}, [&] {
    if (const std::string address = addressOf(desk->context(), link); !address.empty()) showQrCode(ui, address, side);
    const Text code = notation(codeFor(link).value_or(""));
    if (code.empty()) return;
    ui.unseen(Role::Text, say("Code {code}", {{"code", code}}));
    ui.caption(code, ui.type().fitted(code, kStrong.sized(side / 6).colored(kBlue).centered(), side - 4));
  });
}

void showTurnSteps(Ui& ui, Desk desk, const Text& title) {
  ui.row(Role::Group, title, {.gap = 6, .align = Align::Center}, [&] {
    ui.caption(title, kNote);
    ButtonOptions small{.height = 38, .textSize = 16, .padding = 10};
    if (button(ui, sayIn("page of a list", "Previous"), small)) desk.send(&TournamentDesk::takeTurn, -1);
    if (button(ui, sayIn("page of a list", "Next"), small)) desk.send(&TournamentDesk::takeTurn, 1);
    small.toggled = desk->turnHeld();
    small.kind = desk->turnHeld() ? ButtonKind::Primary : ButtonKind::Outline;
    if (button(ui, say("Stay on these"), small)) desk.send(&TournamentDesk::toggleTurnHeld);
  });
}

void DeskScreen::showProjectorHead(Ui& ui, Desk desk, const Text& title, const Text& under) {
  const float zoom = zoomOf(ui);
  ui.row({.gap = 12, .align = Align::Center}, [&] {
    ui.column({.grow = 1, .minWidth = 260, .gap = 0}, [&] {
      ui.heading(1, title, kTitle.sized((under.empty() ? 28 : 23) * zoom));
      ui.text(under, kNote.sized(16 * zoom));
    });
    showDivisionChoice(ui, desk);
    showTimer(ui, desk);
    ui.row({.gap = 6}, [&] {
      if (desk->context().device().canFullScreen && !desk->context().device().framed && ui.viewport().width >= 1300 &&
          button(ui, say("Full screen"), {.padding = 10}))
        desk.request(effects::toggleFullScreen());
      if (button(ui, say("Enter results"), {.padding = 10}))
        desk.go(placeOf(desk->placeOn(desk->page() == DeskPage::Bracket ? DeskPage::Final : DeskPage::Rounds)));
    });
  });
}

}  // namespace lm
