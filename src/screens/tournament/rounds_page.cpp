// Drawing a round, and entering its results.
#include "activities/codes/codes.hpp"
#include "activities/tournament/pair_match.hpp"
#include "activities/tournament/printouts.hpp"
#include "activities/tournament/secret.hpp"
#include "activities/tournament/sentences.hpp"
#include "activities/tournament/standings.hpp"
#include "screens/tournament/desk_view.hpp"
#include "ui/controls.hpp"

namespace lm {
namespace {

using namespace theme;

constexpr int kTablesAtOnce = 40;
constexpr int kMostRoundPills = 6;

void showResultButtons(Ui& ui, Desk desk, const Pairing& pairing, float grow) {
  for (int wins = kGamesInAMatch; wins >= 0; --wins) {
    const Text score = describeScore(wins);
    const Text winner = desk->tournament().nameOf(wins > 0 ? pairing.first : pairing.second);
    const bool chosen = pairing.firstWins == wins && pairing.games == kGamesInAMatch;
    const ButtonOptions options{.kind = chosen ? ButtonKind::Primary : ButtonKind::Outline,
                                .grow = grow,
                                .height = 44,
                                .padding = grow > 0 ? 2.0F : 12.0F,
                                .toggled = chosen,
                                .name = say(wins == 1 ? phrase("{score} at table {table}: one game each")
                                                      : phrase("{score} at table {table}: {name} won both"),
                                            {{"score", score}, {"table", pairing.table}, {"name", winner}})};
    if (button(ui, score, options)) desk.send(&TournamentDesk::record, pairing.table, wins, kGamesInAMatch);
  }
}

void showTableButton(Ui& ui, Desk desk, const Pairing& pairing) {
  const bool open = pairing.awaitsResult();
  const ButtonOptions options{.kind = ButtonKind::Quiet,
                              .grow = 1,
                              .height = 44,
                              .textSize = 16,
                              .padding = 4,
                              .key = "other",
                              .name = say(open ? phrase("Play here: table {table}") : phrase("Clear table {table}"),
                                          {{"table", pairing.table}}),
                              .repeats = false};
  ui.row({.width = 84}, [&] {
    if (!button(ui, open ? say("Play here") : sayIn("a result", "Clear"), options)) return;
    if (!open) return desk.send(&TournamentDesk::record, pairing.table, kNoResult, kGamesInAMatch);
    desk.go(desk->roundOfTables() == kFinalRound ? PairPlace{.table = pairing.table, .inFinal = true}
                                                 : PairPlace{.round = desk->round(), .table = pairing.table});
  });
}

/// It shows the score of a match that was cut short.
bool shortMatchButton(Ui& ui, const Pairing& pairing) {
  const bool chosen = pairing.games < kGamesInAMatch;
  const Text label = chosen ? describeScore(pairing) : symbol("…");
  const ButtonOptions options{
      .kind = chosen ? ButtonKind::Primary : ButtonKind::Quiet,
      .grow = 1,
      .height = 44,
      .textSize = 16,
      .padding = 2,
      .key = "short",
      .name = say(chosen ? phrase("{score} at table {table}: did not finish") : phrase("Table {table} did not finish"),
                  {{"score", label}, {"table", pairing.table}})};
  bool clicked = false;
  ui.row({.width = 38}, [&] { clicked = button(ui, label, options).clicked; });
  return clicked;
}

void showBye(Ui& ui, Desk desk, const Heat& heat, const Pairing& bye) {
  ui.row({.pad = {12, 4}, .gap = 6, .align = Align::Center, .look = kWell}, [&] {
    const bool scores = heat.wasPlayed() || std::ranges::any_of(heat.pairings, &Pairing::awaitsResult);
    ui.text(scores ? describePairing(desk->tournament(), bye)
                   : say("{name} has the bye. It scores nothing, since this division has played no game in the round.",
                         {{"name", desk->tournament().nameOf(bye.first)}}),
            kBody.sized(17), {.grow = 1, .minWidth = 160});
    const ButtonOptions options{.kind = ButtonKind::Quiet,
                                .height = 44,
                                .textSize = 16,
                                .padding = 4,
                                .key = "bye" + std::to_string(bye.first)};
    if (button(ui, say("Play the computer"), options)) desk.go(byeMatchOf(heat, desk->round()));
  });
}

void showWaiting(Ui& ui, Desk desk, const Heat& heat) {
  const Tournament& tournament = desk->tournament();
  const size_t waiting = tournament.waitingIn(heat).size() + (tournament.standInFor(heat) == kNobody ? 0 : 1);
  const Text label = waiting > 1 ? say("Pair them now") : (waiting == 0 ? say("Drop the table") : say("Give the bye"));
  const Text division = tournament.divisions[heat.division].title();
  ui.column(Role::Group, say("Waiting in {division}", {{"division", division}}), {.pad = 12, .gap = 6, .look = kInfo},
            [&] {
              if (hasDivisions(tournament)) ui.caption(division, kStrong.sized(17));
              ui.text(describeWaiting(tournament, heat), kBody.sized(17));
              if (button(ui, label, {.height = 42, .repeats = false}))
                desk.send(&TournamentDesk::pairWaiting, heat.division);
            });
}

/// Until then a pair may have a third game to play, or be yet to sit down.
bool isStageOver(const Tournament& tournament, const Heat& stage) {
  const Final& contest = *tournament.finalAt(stage.pairings[0].table);
  return contest.champion() != kNobody || &stage < &contest.stages[contest.presentStage()];
}

void showRoundChoice(Ui& ui, Desk desk) {
  const auto rounds = static_cast<int>(desk->tournament().rounds.size());
  if (rounds < 2) return;
  std::vector<Text> numbers;
  numbers.reserve(rounds);
  for (int round = 1; round <= rounds; ++round) numbers.push_back(numeral(round));
  const std::optional<int> picked = rounds <= kMostRoundPills
                                        ? choice(ui, sayIn("of a tournament", "Round"), numbers, desk->round())
                                        : dropDown(ui, sayIn("of a tournament", "Round"), numbers, desk->round());
  if (picked) desk.send(&TournamentDesk::showRound, *picked);
}

void showHowRoundsGo(Ui& ui) {
  ui.card({.grow = 1}, [&] {
    ui.heading(2, say("How a round goes"), kSubtitle);
    ui.column(Role::List, say("How a round goes"), {}, [&] {
      int number = 0;
      for (const Text& words : {say("Draw the round. The projector view reveals the game and shows who plays whom."),
                                say("Each pair plays the game twice, swapping who starts: on their own device, on a "
                                    "printed board, or here."),
                                say("Tap each result. You can correct it at any time."),
                                say("Show the secret, and draw the next round.")}) {
        ui.row(Role::ListItem, {}, {.pad = 12, .gap = 12, .align = Align::Center, .wrap = false, .look = kWell}, [&] {
          ui.caption(numeral(++number), kSubtitle.centered(),
                     {.width = 37, .pad = {0, 4}, .look = {.fill = kGold, .radius = 18}});
          ui.text(words, kBody, {.grow = 1});
        });
      }
    });
    ui.text(kScoringRule, kNote);
  });
}

}  // namespace

void DeskScreen::showPairing(Ui& ui, Desk desk, const Pairing& pairing, bool oneLine) {
  const Look look{.fill = pairing.awaitsResult() ? kPaper : Color{0xE6F3EC}, .radius = 12};
  const auto name = [&](int player, int wins, Align align) {
    const bool won = !pairing.awaitsResult() && 2 * wins > pairing.games;
    // By colour, since bold would wrap a name anew and move the rows below.
    ui.text(describeEntrant(desk->tournament().entrants[player]), kBody.colored(won ? kWin : kInk).aligned(align),
            {.grow = 1, .rigid = true});
  };
  const auto number = [&] {
    ui.caption(numeral(pairing.table), kStrong.sized(17).colored(kWhite).centered(),
               {.minWidth = 32, .pad = {4, 3}, .look = {.fill = kInk, .radius = 10}});
  };
  const auto otherButtons = [&] {
    if (shortMatchButton(ui, pairing)) {
      dialog_ = Dialog::ShortMatch;
      table_ = pairing.table;
    }
    showTableButton(ui, desk, pairing);
  };
  const Box line{.gap = oneLine ? 6.0F : 4.0F, .align = Align::Center, .wrap = false};
  const Text table = say("Table {number}", {{"number", pairing.table}});
  ui.column(Role::Group, table, {.pad = {8, 4}, .gap = 4, .look = look}, [&] {
    ui.row(line, [&] {
      number();
      name(pairing.first, pairing.firstWins, oneLine ? Align::End : Align::Start);
      if (oneLine) ui.row({.pad = {6, 0}, .gap = 6, .wrap = false}, [&] { showResultButtons(ui, desk, pairing, 0); });
      name(pairing.second, pairing.secondWins(), oneLine ? Align::Start : Align::End);
      if (oneLine) otherButtons();
    });
    if (!oneLine) {
      ui.row(line, [&] {
        showResultButtons(ui, desk, pairing, 1);
        otherButtons();
      });
    }
    ui.text(describeGameOne(desk->tournament(), pairing), kNote.sized(15).centered());
    if (desk->roundOfTables() == kFinalRound && pairing.isLevel()) showThirdGame(ui, desk, pairing);
    showRefusal(ui, desk->problemAt(pairing.table));
  });
}

void DeskScreen::showRounds(Ui& ui, Desk desk) {
  const auto heats = [&] {
    if (desk->round() < 0) return showHowRoundsGo(ui);
    const Round& round = desk->tournament().rounds[desk->round()];
    bool any = false;
    for (const Heat& heat : round) {
      if (desk->division() != kAllDivisions && desk->division() != heat.division) continue;
      showHeatCard(ui, desk, heat);
      any = true;
    }
    if (!any) ui.card({}, [&] { ui.text(say("This division has no game in this round.")); });
  };
  showColumns(ui, [&] { showRoundCard(ui, desk); }, heats);
}

void DeskScreen::showRoundCard(Ui& ui, Desk desk) {
  const Tournament& tournament = desk->tournament();
  const auto rounds = static_cast<int>(tournament.rounds.size());
  const int round = desk->round();
  const bool settled = rounds == 0 || tournament.resultsMissing(rounds - 1) == 0;
  ui.card({}, [&] {
    ui.row({.align = Align::Center}, [&] {
      ui.heading(2, round < 0 ? say("Ready to play") : say("Round {number}", {{"number", round + 1}}), kTitle,
                 {.grow = 1});
      if (tournament.timer.startedAt != 0) ui.text(describeTimeLeft(tournament.timer, ui.now()), kSubtitle);
    });
    ui.text(round < 0 ? say("Players who are away are not paired.") : describeProgress(tournament, round), kNote);
    showRoundChoice(ui, desk);
    showDivisionChoice(ui, desk);
    const ButtonOptions draw{.kind = settled ? ButtonKind::Primary : ButtonKind::Outline, .height = 54, .key = "draw"};
    if (button(ui, say("Draw round {number}", {{"number", rounds + 1}}), draw)) {
      if (settled) desk.send(&TournamentDesk::drawRound);
      if (!settled) dialog_ = Dialog::DrawEarly;
    }
    showRefusal(ui, desk->problem(Concern::Draw));
    if (const std::optional<int> picked = choice(ui, say("Pairing"), {say("Pair at random"), say("Pair by score")},
                                                 tournament.byScore ? 1 : 0, false))
      desk.send(&TournamentDesk::pairByScore, *picked == 1);
    if (button(ui,
               tournament.upcoming.empty() ? say("See or choose its game first")
                                           : say("Its game is set: see or change it"),
               {.kind = ButtonKind::Quiet, .height = 40, .textSize = 16, .padding = 4, .key = "upcoming"}))
      openUpcomingDialog(desk, desk->shownDivisions()[0]);
    if (round < 0) return;
    const ButtonOptions half{.grow = 1, .textSize = 17, .padding = 6};
    ui.row({.gap = 8}, [&] {
      if (button(ui, say("Projector view"), half)) desk.go(placeOf(desk->placeOn(DeskPage::Projector)));
      if (button(ui, say("Print pairings"), half))
        desk.request(effects::print(pairingPages(desk->context(), tournament, round)));
    });
    ui.row({.gap = 8}, [&] {
      if (button(ui, say("Late arrival"), half)) openPlayerDialog(*desk, kNobody);
      if (button(ui, say("Someone left"), half)) desk.send(&TournamentDesk::showPage, DeskPage::Players);
    });
    for (const Heat& heat : tournament.heatsWaiting()) showWaiting(ui, desk, heat);
    // It keeps its place when the first result comes in, or the tables below it would move.
    if (button(ui, say("Take back this round"),
               {.kind = ButtonKind::Quiet, .enabled = desk->canTakeBackRound(), .textSize = 16}))
      dialog_ = Dialog::TakeBack;
    if (std::ssize(tournament.entrants) > kTablesAtOnce || !search_.empty())
      showSearch(ui, say("Find a name or a table"));
  });
}

void DeskScreen::showHeatCard(Ui& ui, Desk desk, const Heat& heat, const Text& stage) {
  const Tournament& tournament = desk->tournament();
  const Text part = stage.empty() ? tournament.divisions[heat.division].title() : stage;
  ui.column(Role::Group, part, {.pad = ui.narrow() ? 10.0F : 16.0F, .gap = 6, .look = kCard}, [&] {
    ui.row({.gap = 8, .align = Align::Center}, [&] {
      const Text game = nameHeat(heat);
      ui.column({.grow = 1, .minWidth = 250, .gap = 0}, [&] {
        ui.heading(2, hasDivisions(tournament) || !stage.empty() ? joined({part, game}, ": ") : game, kSubtitle);
        const std::optional<std::string> code = codeFor(pairLink(heat));
        ui.text(code
                    ? paragraph({withFullStop(describeSurprise(heat)), say("Code {code}", {{"code", notation(*code)}})})
                    : describeSurprise(heat),
                kNote);
      });
      const ButtonOptions small{.height = 42, .textSize = 16, .padding = 10};
      ui.row({.gap = 8}, [&] {
        if (button(ui, say("Print a board"), small)) desk.request(effects::print(heatBoardPages(heat)));
        if (button(ui, say("Show the secret"), small)) {
          secret_ = secretOf(heat, desk->place());
          if (std::ranges::any_of(heat.pairings, &Pairing::awaitsResult) ||
              (!stage.empty() && !isStageOver(tournament, heat)))
            dialog_ = Dialog::SecretEarly;
          if (dialog_ == Dialog::None) desk.go(secret_);
        }
      });
    });

    std::vector<Pairing> pairings = heat.pairings;
    std::erase_if(pairings, [&](const Pairing& pairing) {
      return stage.empty() && trim(search_) != std::to_string(pairing.table) &&
             !found(tournament.nameOf(pairing.first)) && (pairing.isBye() || !found(tournament.nameOf(pairing.second)));
    });
    const Pager::Portion portion = pager_.show(ui, static_cast<int>(pairings.size()), kTablesAtOnce);
    for (int row = 0; row < portion.count; ++row) {
      const Pairing& pairing = pairings[portion.first + row];
      pairing.isBye() ? showBye(ui, desk, heat, pairing) : showPairing(ui, desk, pairing, mainWidth(ui) > 620);
    }
  });
}

}  // namespace lm
