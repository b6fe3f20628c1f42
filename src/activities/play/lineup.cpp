#include "activities/play/lineup.hpp"

#include <algorithm>

#include "activities/play/rivals.hpp"
#include "rules/describe_moves.hpp"
#include "rules/values.hpp"
#include "text/text.hpp"

namespace lm {
namespace {

constexpr std::string_view kSeatWords[] = {"human", "easy", "medium", "hard", "perfect"};
constexpr Phrase kLevelNames[] = {phrase("Easy"), phrase("Medium"), phrase("Hard"), phrase("Perfect")};

}  // namespace

std::string_view levelKey(Level level) { return kSeatWords[static_cast<int>(level) + 1]; }

Text levelName(Level level, bool exact) {
  return level == Level::Perfect && !exact ? phrase("Strongest") : kLevelNames[static_cast<int>(level)];
}

int Lineup::people() const {
  return static_cast<int>(std::ranges::count_if(players, [](const Player& player) { return player.isHere(); }));
}

bool Lineup::isYou(int player) const {
  return players[player].isHere() && people() == 1 && trim(players[player].name).empty();
}

bool Lineup::endsInS(int player) const {
  const std::string name = lowerCase(trim(players[player].name));
  return !players[player].computer && name.ends_with('s') && !name.ends_with("ss");
}

bool Lineup::mayBePlural(int player) const { return endsInS(player) || (teams && !trim(players[player].name).empty()); }

bool Lineup::hasScore() const {
  return std::ranges::any_of(players, [](const Player& player) { return player.wins > 0; });
}

int Lineup::rivalOf(int player) const {
  const Level level = *players[player].computer;
  return rival && kRivals[*rival].level == level ? *rival : firstRivalOf(level);
}

Text Lineup::mention(int player) const {
  if (players[player].away) return sayIn("inside a sentence", "Your friend");
  if (!players[player].computer || !unnamed) return nameOf(player);
  return size() == 2 ? sayIn("inside a sentence", "Computer")
                     : sayIn("inside a sentence", "Computer {letter}", {{"letter", partLetter(player)}});
}

Actor computerActor() { return {sayIn("opening a sentence", "Computer")}; }

Actor Lineup::actor(int player) const {
  if (!players[player].computer || !unnamed) return {nameOf(player), isYou(player)};
  if (size() == 2) return computerActor();
  return {sayIn("opening a sentence", "Computer {letter}", {{"letter", partLetter(player)}})};
}

Text Lineup::nameOf(int player) const {
  const Text letter = partLetter(player);
  if (players[player].away) return say("Your friend");
  if (const std::optional<Level> level = players[player].computer) {
    if (unnamed) return size() == 2 ? say("Computer") : say("Computer {letter}", {{"letter", letter}});
    const Text name = kRivals[rivalOf(player)].name;
    return std::ranges::count(players, level, &Player::computer) == 1 ? name : joined({name, letter}, " ");
  }
  if (isYou(player)) return say("You");
  const std::string_view typed = trim(players[player].name);
  if (typed.empty()) return say(teams ? phrase("Team {letter}") : phrase("Player {letter}"), {{"letter", letter}});
  const auto namesakes =
      std::ranges::count_if(players, [&](const Player& each) { return !each.computer && trim(each.name) == typed; });
  return joined({UserWords(typed), namesakes > 1 ? letter : Text()}, " ");
}

Lineup Lineup::resized(int count) const {
  Lineup lineup = *this;
  if (count == size()) return lineup;
  lineup.players.resize(count, {.computer = players.back().computer});
  lineup.starter %= count;
  for (Player& player : lineup.players) player.wins = 0;
  return lineup;
}

std::string Lineup::seats() const {
  std::vector<std::string> words;
  words.reserve(players.size());
  for (int seat = 0; seat < size(); ++seat) {
    const std::optional<Level> level = players[playerAt(seat)].computer;
    words.emplace_back(level ? levelKey(*level) : kSeatWords[0]);
  }
  return join(words, ",");
}

MatchState Lineup::state() const {
  MatchState state{.seats = seats(), .teams = teams, .rival = rival};
  if (starter != 0) state.starter = starter;
  for (int player = 0; player < size(); ++player) {
    state.names[player] = players[player].name;
    state.wins[player] = std::min(players[player].wins, MatchState::kMostWins);
  }
  return state;
}

Lineup lineupAgainst(std::optional<Level> level, int players, int starter) {
  Lineup lineup{std::vector<Player>(players, {level}), starter % players};
  lineup.players[0].computer.reset();
  return lineup;
}

Lineup lineupAgainstRival(int rival) {
  Lineup lineup = lineupAgainst(kRivals[rival].level, 2, 0);
  lineup.rival = rival;
  return lineup;
}

Result<Lineup> readLineup(const MatchState& state, int players) {
  const std::vector<std::string> words =
      state.seats ? listItems(*state.seats) : std::vector<std::string>(players, "human");
  if (std::ssize(words) != players) {
    return Problem{"seats",
                   say("This game has {players} players, so it needs {players} seats.", {{"players", players}})};
  }
  Lineup lineup{std::vector<Player>(players), state.starter.value_or(0) % players, state.teams, state.rival};
  for (int seat = 0; seat < players; ++seat) {
    const Result<int> word = readWord("seats", words[seat], kSeatWords);
    if (!word) return word.problem();
    const int index = lineup.playerAt(seat);
    Player& player = lineup.players[index];
    if (*word > 0) player.computer = kLevels[*word - 1];
    player.name = state.names[index];
    player.wins = state.wins[index];
  }
  return lineup;
}

}  // namespace lm
