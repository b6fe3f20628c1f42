// What opens over the desk: a player, the file, and each "are you sure".
#include <utility>

#include "activities/tournament/printouts.hpp"
#include "activities/tournament/sentences.hpp"
#include "screens/ask_if_sure.hpp"
#include "screens/tournament/desk_view.hpp"
#include "ui/controls.hpp"
#include "ui/fields.hpp"

namespace lm {

using namespace theme;

bool DeskScreen::confirm(Ui& ui, const Text& title, const Text& words, const Text& yes) {
  const std::optional<bool> answer = askIfSure(ui, title, words, yes);
  if (answer) dialog_ = Dialog::None;
  return answer.value_or(false);
}

void DeskScreen::showDialog(Ui& ui, Desk desk) {
  const Tournament& tournament = desk->tournament();
  if (std::exchange(upheavalsSeen_, desk->upheavals()) != desk->upheavals()) dialog_ = Dialog::None;
  if (desk->opened()) {
    dialog_ = Dialog::Replace;
    const bool replace = confirm(
        ui, say("Replace this tournament?"),
        sayCount("The file holds {title}, with {count} player. The tournament that is here now will be deleted.",
                 "The file holds {title}, with {count} players. The tournament that is here now will be deleted.",
                 std::ssize(desk->opened()->entrants), {{"title", excerpt(desk->opened()->titleOrDefault().shown())}}),
        say("Replace it"));
    if (dialog_ == Dialog::None) desk.send(&TournamentDesk::answerOpened, replace);
    return;
  }
  const Text progress =
      tournament.rounds.empty() ? Text() : describeProgress(tournament, static_cast<int>(tournament.rounds.size()) - 1);
  switch (dialog_) {
    case Dialog::Player: return showPlayerDialog(ui, desk);
    case Dialog::File: return showFileDialog(ui, desk);
    case Dialog::ShortMatch: return showShortMatchDialog(ui, desk);
    case Dialog::Upcoming: return showUpcomingDialog(ui, desk);
    case Dialog::CertificatesEarly:
      if (confirm(ui, say("Print the certificates now?"),
                  paragraph({describeUnsettled(tournament), say("The missing results could change the places.")}),
                  say("Print anyway")))
        desk.request(effects::print(certificatePages(tournament)));
      return;
    case Dialog::FinalEarly:
      if (confirm(ui, say("Start the final now?"),
                  paragraph({describeIncompleteRounds(tournament, offered_.first),
                             say("The missing results could change who plays in it.")}),
                  say("Start anyway")))
        desk.send(&TournamentDesk::startFinal, offered_.first, offered_.second);
      return;
    case Dialog::CallOff:
      if (confirm(ui, say("Call off this final?"),
                  say("Its results are deleted, and the rounds decide the places again."), say("Call it off")))
        desk.send(&TournamentDesk::callOffFinal, table_);
      return;
    case Dialog::ForgetNames:
      if (confirm(ui, say("Delete the names?"), say("Every name becomes a number, for good. The scores stay."),
                  say("Delete the names")))
        desk.send(&TournamentDesk::forgetNames);
      return;
    case Dialog::Delete:
      if (confirm(ui, say("Delete this tournament?"),
                  say("Its names and its results will be gone from this device, for good."), say("Delete everything")))
        desk.send(&TournamentDesk::deleteTournament);
      return;
    case Dialog::TakeBack:
      if (confirm(ui, say("Take back this round?"),
                  say("You can draw it again. The games are drawn afresh, but the pairs may be the same."),
                  say("Take it back")))
        desk.send(&TournamentDesk::takeBackRound);
      return;
    case Dialog::DrawEarly:
      if (confirm(ui, say("Draw the next round?"),
                  paragraph({progress, say("You can enter results later."),
                             tournament.byScore ? say("The pairs will go by the scores so far.") : Text()}),
                  say("Draw anyway")))
        desk.send(&TournamentDesk::drawRound);
      return;
    case Dialog::SecretEarly:
      if (confirm(ui, say("Show the secret now?"), say("Some pairs may still be playing this game."),
                  say("Show it anyway")))
        desk.go(secret_);
      return;
    default: return;
  }
}

void DeskScreen::openPlayerDialog(const TournamentDesk& desk, int player) {
  const Tournament& tournament = desk.tournament();
  dialog_ = Dialog::Player;
  player_ = player;
  namingDivision_ = playerSent_ = false;
  const int division = player == kNobody ? desk.shownDivisions()[0] : tournament.entrants[player].division;
  typed_ = {player == kNobody ? "" : tournament.entrants[player].name, tournament.divisions[division].name,
            player == kNobody ? "" : tournament.entrants[player].school};
  editedName_ = typed_.name;
}

void DeskScreen::showPlayerDialog(Ui& ui, Desk desk) {
  const Tournament& tournament = desk->tournament();
  const bool late = player_ == kNobody;
  // Another tab may have changed who has this index.
  const bool gone =
      !late && (player_ >= std::ssize(tournament.entrants) || tournament.entrants[player_].name != editedName_);
  bool closed = gone || (playerSent_ && desk->problem(Concern::Player).empty());
  closed = closed || ui.dialog(late ? say("Late arrival") : say("Edit a player"), 480, [&] {
    const Edit name = textField(ui, say("Name"), typed_.name);
    if (name.text) typed_.name = *name.text;
    bool submitted = name.submitted;

    const Result<RosterLine> meant = tournament.readArrival(typed_);
    const bool saysMore = late && meant && !meant->name.empty() && meant->name != trim(typed_.name);
    const std::vector<std::string> offered = desk->offeredDivisions();
    const auto chosen = static_cast<int>(
        (namingDivision_ ? offered.end() : std::ranges::find(offered, typed_.division)) - offered.begin());
    std::vector<Text> options = nameDivisions(offered);
    options.push_back(say("Another…"));
    const bool overruled = saysMore && !namingDivision_ && meant->division != typed_.division;
    if (const std::optional<int> picked = overruled ? std::nullopt : dropDown(ui, say("Division"), options, chosen)) {
      namingDivision_ = *picked == std::ssize(offered);
      typed_.division = namingDivision_ ? "" : offered[*picked];
    }
    if (namingDivision_) {
      const Edit division = textField(ui, say("Name of the division"), typed_.division);
      if (division.text) typed_.division = *division.text;
      submitted = submitted || division.submitted;
    }
    if (!late || tournament.hasSchools()) {
      const Edit school = textField(ui, say("School (optional)"), typed_.school);
      if (school.text) typed_.school = *school.text;
      submitted = submitted || school.submitted;
    }
    if (playerSent_) ui.alert(desk->problem(Concern::Player));
    if (saysMore) {
      ui.text(say("This adds {name} to {division}.",
                  {{"name", UserWords(meant->name)}, {"division", Division{meant->division}.title()}}),
              kBody.sized(17), {.pad = {12, 8}, .look = kInfo});
    }
    const int known = late && meant ? tournament.playerCalled(meant->name) : kNobody;
    const bool returning = known != kNobody && !tournament.entrants[known].here;
    if (known != kNobody) {
      ui.alert(say(returning ? phrase("{name} is already in the tournament, marked Away.")
                             : phrase("{name} is already in the tournament. Is this someone else with the same name?"),
                   {{"name", tournament.nameOf(known)}}),
               kBody);
    } else if (late) {
      ui.text(say("Rounds that they missed score 0."), kNote);
    }

    ui.row({}, [&] {
      if (returning) {
        const bool another = button(ui, say("Add another player"), {.grow = 1}).clicked;
        const bool back =
            button(ui, say("Mark as Here"), {.kind = ButtonKind::Primary, .grow = 1}).clicked || submitted;
        if (another) desk.send(&TournamentDesk::editPlayer, kNobody, typed_);
        if (back) desk.send(&TournamentDesk::toggleHere, known);
        playerSent_ = playerSent_ || another || back;
        return;
      }
      if (!late && !tournament.wasPaired(player_) && button(ui, say("Remove"), {.grow = 1})) {
        desk.send(&TournamentDesk::removePlayer, player_);
        playerSent_ = true;
      }
      if (button(ui, late ? say("Add the player") : say("Save"), {.kind = ButtonKind::Primary, .grow = 1}).clicked ||
          submitted) {
        desk.send(&TournamentDesk::editPlayer, player_, typed_);
        playerSent_ = true;
      }
    });
  });
  if (closed) dialog_ = Dialog::None;
}

void DeskScreen::showShortMatchDialog(Ui& ui, Desk desk) {
  const Tournament& tournament = desk->tournament();
  const Pairing* pairing = tournament.pairingAt(desk->roundOfTables(), table_);
  bool answered = false;
  const auto offer = [&](int firstWins, int games, Phrase label) {
    const Text words = say(label, {{"score", describeScore(firstWins, games)},
                                   {"name", tournament.nameOf(firstWins > 0 ? pairing->first : pairing->second)}});
    const bool chosen = pairing->firstWins == firstWins && pairing->games == games;
    if (!button(ui, words, {.kind = chosen ? ButtonKind::Primary : ButtonKind::Outline, .toggled = chosen})) return;
    desk.send(&TournamentDesk::record, table_, firstWins, games);
    answered = true;
  };
  const bool closed =
      pairing == nullptr || ui.dialog(say("Table {number} did not finish", {{"number", table_}}), 520, [&] {
        ui.text(paragraph({say("If time ran out or the players left, only finished games score."),
                           describeGameOne(tournament, *pairing)}));
        for (const int firstWins : {1, 0}) offer(firstWins, 1, phrase("{score}: {name} won the only game"));
        offer(0, 0, phrase("{score}: no game was finished"));
      });
  if (closed || answered) dialog_ = Dialog::None;
}

void DeskScreen::showFileDialog(Ui& ui, Desk desk) {
  const bool closed = ui.dialog(say("Save or delete"), 520, [&] {
    ui.text(say("A file carries the tournament to another device. It holds the players’ names, so keep it safe."));
    ui.row({}, [&] {
      if (button(ui, say("Save to a file"), {.kind = ButtonKind::Primary, .grow = 1}))
        desk.send(&TournamentDesk::saveFile);
      if (button(ui, say("Open a tournament"), {.grow = 1})) desk.send(&TournamentDesk::openFile);
    });
    showRefusal(ui, desk->problem(Concern::File));
    ui.text(say("When the day is over, or to start a new one:"));
    ui.row({}, [&] {
      if (button(ui, say("Delete the names"), {.grow = 1, .padding = 8})) dialog_ = Dialog::ForgetNames;
      if (button(ui, say("Delete the tournament"), {.grow = 1, .padding = 8})) dialog_ = Dialog::Delete;
    });
  });
  if (closed) dialog_ = Dialog::None;
}

}  // namespace lm
