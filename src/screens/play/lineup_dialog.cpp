#include "screens/play/lineup_dialog.hpp"

#include "rules/describe_moves.hpp"
#include "text/text.hpp"
#include "ui/controls.hpp"
#include "ui/fields.hpp"

namespace lm {
namespace {

std::vector<Text> rivalNames() {
  std::vector<Text> names;
  for (const Rival& rival : kRivals) names.emplace_back(rival.name);
  return names;
}

}  // namespace

void offerChallenge(Ui& ui, Handle<Match> match) {
  if (match->permissions().changes && match->rules().players == 2 &&
      button(ui, say("Challenge a friend"), {.grow = 1, .padding = 6}))
    match.go(
        ChallengePlace{.rules = match->game().keys(), .moves = match->over() ? "" : match->state().moves, .own = true});
}

void LineupDialog::open(const Match& match) {
  // A game for more than two was meant for that many, and the moves of a link need its own number.
  const std::optional<Lineup>& last = match.expected();
  keepScore_ = !match.seated() && last &&
               (last->size() == match.lineup().size() ||
                (match.lineup().size() == 2 && match.moveLog().length() == 0 && !match.rules().sided()));
  draft_ = keepScore_ ? *last : match.nextLineup();
  if (!keepScore_) draft_.starter = match.lineup().starter;
  if (!keepScore_ && !match.seated() && last) {
    draft_.teams = last->teams;
    for (int player = 0; player < std::min(draft_.size(), last->size()); ++player)
      draft_.players[player].name = last->players[player].name;
  }
  recalledName_ = !match.seated() && last ? last->players[0].name : "";
  removed_.clear();
  flipCoin_ = false;
  const bool alone = draft_.people() == 1 && !draft_.players[0].computer;
  kind_ = draft_.people() < draft_.size() ? (alone ? Kind::Computer : Kind::Mixed)
                                          : (draft_.teams ? Kind::Teams : Kind::People);
  scoredAs_ = kind_;
  if (!match.seated() && !match.amongFriends() && !last) chooseKind(Kind::Computer);
}

void LineupDialog::chooseKind(Kind kind) {
  // Whoever plays the computer may be another child than the one who began the last game.
  std::string& name = draft_.players[0].name;
  if (name.empty() || name == recalledName_) name = kind == Kind::Computer ? "" : recalledName_;
  kind_ = kind;
  draft_.teams = kind == Kind::Teams;
  for (int index = 0; index < draft_.size() && kind != Kind::Mixed; ++index) {
    draft_.players[index].computer =
        kind == Kind::Computer && index > 0 ? std::optional(kRivals[draft_.rival.value_or(0)].level) : std::nullopt;
  }
}

void LineupDialog::showCount(Ui& ui) {
  ui.row({.gap = 6, .align = Align::Center}, [&] {
    ui.text(sayCount("{count} player", "{count} players", draft_.size()), theme::kStrong.sized(17), {.grow = 1});
    const auto change = [&](const Text& label, const Text& name, bool enabled) {
      return button(ui, label, {.enabled = enabled, .height = 40, .textSize = 16, .padding = 10, .name = name}).clicked;
    };
    if (change(sayIn("a player", "Remove"), say("Remove a player"), draft_.size() > 2)) {
      removed_.push_back(draft_.players.back());
      draft_.players.pop_back();
      draft_.starter %= draft_.size();
    }
    if (change(say("Add a player"), {}, draft_.size() < limits::kPlayers)) {
      draft_.players.push_back(removed_.empty() ? Player{} : removed_.back());
      if (!removed_.empty()) removed_.pop_back();
      if (kind_ != Kind::Mixed) draft_.players.back().computer = draft_.players[1].computer;
    }
  });
}

void LineupDialog::showScore(Ui& ui) {
  if (kind_ != scoredAs_ || !draft_.hasScore()) return;
  std::vector<Text> wins;
  wins.reserve(draft_.players.size());
  for (const Player& player : draft_.players) wins.push_back(numeral(player.wins));
  if (checkbox(ui, say("Keep the score, {score}", {{"score", joined(wins, "–")}}), keepScore_))
    keepScore_ = !keepScore_;
}

Lineup LineupDialog::chosen() const {
  Lineup lineup = draft_;
  for (Player& player : lineup.players) {
    if (!keepScore_ || kind_ != scoredAs_) player.wins = 0;
  }
  return lineup;
}

void LineupDialog::showPlayer(Ui& ui, int index) {
  Player& player = draft_.players[index];
  const Text who =
      say(draft_.teams ? phrase("Team {letter}") : phrase("Player {letter}"), {{"letter", partLetter(index)}});
  if (kind_ == Kind::Mixed) {
    std::vector<Text> options = rivalNames();
    options.insert(options.begin(), say("A person"));
    const int now = player.computer ? draft_.rivalOf(index) + 1 : 0;
    if (const std::optional<int> picked = dropDown(ui, who, options, now)) {
      player.computer = *picked > 0 ? std::optional(kRivals[*picked - 1].level) : std::nullopt;
      if (player.computer == kRivals[0].level) draft_.rival = *picked - 1;
    }
  }
  if (player.computer) return;
  const Text label =
      kind_ == Kind::Computer ? say("Your name (if you like)") : say("Name of {who} (if you like)", {{"who", who}});
  if (const Edit edit = textField(ui, label, player.name); edit.text)
    player.name = firstCharacters(*edit.text, kLongestName);
}

void LineupDialog::showStarter(Ui& ui) {
  std::vector<Text> options;
  options.reserve(draft_.size() + 1);
  for (int player = 0; player < draft_.size(); ++player) options.push_back(draft_.nameOf(player));
  options.emplace_back(say("Flip a coin"));
  if (const std::optional<int> picked =
          choice(ui, say("Who starts?"), options, flipCoin_ ? draft_.size() : draft_.starter)) {
    flipCoin_ = *picked == draft_.size();
    if (!flipCoin_) draft_.starter = *picked;
  }
}

bool LineupDialog::show(Ui& ui, Handle<Match> match) {
  bool started = false;
  // The game is announced once it starts.
  ui.announce({});
  const bool closed = ui.dialog(say("Who is playing?"), 600, [&] {
    const bool two = draft_.size() == 2;
    const std::vector<Text> kinds{two ? say("Me and the computer") : say("Me and computers"),
                                  two ? say("Two people") : say("People"), two ? say("Two teams") : say("Teams"),
                                  say("Any mix")};
    if (const std::optional<int> picked = choice(ui, say("Players"), kinds, static_cast<int>(kind_), false))
      chooseKind(static_cast<Kind>(*picked));
    if (!match->rules().sided()) showCount(ui);
    if (kind_ == Kind::Computer) {
      if (const std::optional<int> picked =
              choice(ui, say("How good is the computer?"), rivalNames(), draft_.rivalOf(1))) {
        draft_.rival = picked;
        for (int player = 1; player < draft_.size(); ++player) draft_.players[player].computer = kRivals[*picked].level;
      }
    }
    const int shown = kind_ == Kind::Computer ? 1 : draft_.size();
    ui.row({.columns = ui.viewport().width < 560 || shown == 1 ? 1 : 2}, [&] {
      for (int player = 0; player < shown; ++player) ui.column({.gap = 4}, [&] { showPlayer(ui, player); });
    });
    showStarter(ui);
    showScore(ui);
    ui.row({.gap = 8}, [&] {
      started = button(ui, say("Start"), {.kind = ButtonKind::Primary, .grow = 2, .height = 54}).clicked;
      if (two && kind_ == Kind::People) offerChallenge(ui, match);
    });
  });
  // With no game behind it to go back to, closing the question takes the answers as they stand.
  if (started || (closed && !match->seated())) match.send(&Match::seat, chosen(), flipCoin_);
  return started || closed;
}

}  // namespace lm
