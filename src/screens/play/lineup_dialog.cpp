#include "screens/play/lineup_dialog.hpp"

#include "rules/describe_moves.hpp"
#include "text/text.hpp"
#include "ui/controls.hpp"
#include "ui/fields.hpp"

namespace lm {
namespace {

std::vector<Text> levelNames(const Match& match, bool asComputer) {
  std::vector<Text> names;
  for (const Level level : kLevels) {
    const Text name = levelName(level, match.exact());
    names.push_back(asComputer ? say("Computer: {level}", {{"level", name}}) : name);
  }
  return names;
}

}  // namespace

void LineupDialog::open(const Match& match) {
  draft_ = match.lineup();
  for (Player& player : draft_.players) player.wins = 0;
  flipCoin_ = false;
  const bool alone = draft_.people() == 1 && !draft_.players[0].computer;
  kind_ = draft_.people() < draft_.size() ? (alone ? Kind::Computer : Kind::Mixed)
                                          : (draft_.teams ? Kind::Teams : Kind::People);
  if (!match.seated() && !match.amongFriends()) chooseKind(Kind::Computer);
}

void LineupDialog::chooseKind(Kind kind) {
  kind_ = kind;
  draft_.teams = kind == Kind::Teams;
  for (int index = 0; index < draft_.size() && kind != Kind::Mixed; ++index) {
    draft_.players[index].computer = kind == Kind::Computer && index > 0 ? std::optional(Level::Easy) : std::nullopt;
  }
}

void LineupDialog::showPlayer(Ui& ui, const Match& match, int index) {
  Player& player = draft_.players[index];
  const Text who =
      say(draft_.teams ? phrase("Team {letter}") : phrase("Player {letter}"), {{"letter", partLetter(index)}});
  if (kind_ == Kind::Mixed) {
    // Among three or more players every level plays alike.
    std::vector<Text> options = draft_.size() == 2 ? levelNames(match, true) : std::vector<Text>{say("A computer")};
    options.insert(options.begin(), say("A person"));
    const int chosen =
        player.computer ? std::min(static_cast<int>(*player.computer) + 1, static_cast<int>(options.size()) - 1) : 0;
    if (const std::optional<int> picked = dropDown(ui, who, options, chosen)) {
      player.computer = *picked > 0 ? std::optional(kLevels[*picked - 1]) : std::nullopt;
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
  for (int player = 0; player < draft_.size(); ++player) {
    const std::string_view typed = trim(draft_.players[player].name);
    const std::string start(firstCharacters(typed, 14));
    const bool cut = start.size() < typed.size() && !draft_.players[player].computer;
    options.push_back(cut ? UserWords(start + "…") : draft_.nameOf(player));
  }
  options.emplace_back(say("Flip a coin"));
  if (const std::optional<int> picked =
          choice(ui, say("Who starts?"), options, flipCoin_ ? draft_.size() : draft_.starter)) {
    flipCoin_ = *picked == draft_.size();
    if (!flipCoin_) draft_.starter = *picked;
  }
}

bool LineupDialog::show(Ui& ui, Handle<Match> match) {
  bool started = false;
  const bool closed = ui.dialog(say("Who is playing?"), 600, [&] {
    const bool two = draft_.size() == 2;
    const std::vector<Text> kinds{two ? say("Me and the computer") : say("Me and computers"),
                                  two ? say("Two people") : say("People"), two ? say("Two teams") : say("Teams"),
                                  say("Any mix")};
    if (const std::optional<int> picked = choice(ui, say("Players"), kinds, static_cast<int>(kind_), false))
      chooseKind(static_cast<Kind>(*picked));
    if (kind_ == Kind::Computer && two) {
      const int chosen = static_cast<int>(*draft_.players[1].computer);
      if (const std::optional<int> picked =
              choice(ui, say("How good is the computer?"), levelNames(*match, false), chosen)) {
        draft_.players[1].computer = kLevels[*picked];
      }
    }
    const int shown = kind_ == Kind::Computer ? 1 : draft_.size();
    ui.row({.columns = ui.viewport().width < 560 || shown == 1 ? 1 : 2}, [&] {
      for (int player = 0; player < shown; ++player) ui.column({.gap = 4}, [&] { showPlayer(ui, *match, player); });
    });
    showStarter(ui);
    started = button(ui, say("Start"), {.kind = ButtonKind::Primary, .height = 54}).clicked;
  });
  // With no game behind it to go back to, closing the question takes the answers as they stand.
  if (started || (closed && !match->seated())) match.send(&Match::seat, draft_, flipCoin_);
  return started || closed;
}

}  // namespace lm
