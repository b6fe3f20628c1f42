#include "activities/play/narration.hpp"

#include "rules/describe_moves.hpp"
#include "rules/text.hpp"

namespace lm {
namespace {

constexpr size_t kMostPlacesNamed = 30;
constexpr int64_t kFarthestMark = 200;

std::vector<std::string> placesMarkedW(const Ruleset& rules, const Position& position,
                                       const Callback<char(int, Square)>& markAt) {
  std::vector<std::string> places;
  for (int counter = 0; counter < std::ssize(position.counters); ++counter) {
    const Square from = position.counters[counter];
    for (int64_t y = from.y; y >= 0; --y) {
      for (int64_t x = from.x; x >= std::max<int64_t>(0, from.x - kFarthestMark); --x) {
        if (places.size() == kMostPlacesNamed || markAt(counter, {x, y}) != 'W') continue;
        const std::string place =
            rules.onBoard() ? describeSquare(rules, {x, y}) : withCommas(rules.countUp ? rules.start[0].x - x : x);
        places.push_back(say(rules.start.size() > 1 ? "{letter} to {place}" : "{place}",
                             {{"letter", counterLetter(counter)}, {"place", place}}));
      }
    }
  }
  return places;
}

std::string describeComputerLimit(const Match& match) {
  const auto& players = match.lineup().players;
  const bool top = std::ranges::any_of(players, [](const Player& player) { return player.computer == Level::Perfect; });
  if (!top || match.solver().state() != SolveState::TooBig || match.record().length() >= match.rules().players)
    return "";
  return "This game is too big to solve, so the computer is looking ahead and can slip.";
}

std::string describeResult(const Match& match) {
  const Lineup& lineup = match.lineup();
  const bool namesLoser = lineup.size() > 2 && match.rules().last == LastMove::Loses;
  int player = 0;
  while (match.won(player) == namesLoser) ++player;
  if (lineup.isYou(player)) return namesLoser ? "You lose." : "You win!";
  const char* win = lineup.players[player].computer ? "{player} wins." : "{player} wins!";
  return say(namesLoser ? "{player} loses." : win, {{"player", lineup.nameOf(player)}});
}

}  // namespace

std::string describeSituation(const Game& game, const Position& position) {
  const Ruleset& rules = game.rules;
  const Square first = position.counters[0];
  if (rules.countUp) return say("The total is {total}", {{"total", rules.start[0].x - first.x}});
  if (rules.onePile())
    return say("{count} {pieces} left",
               {{"count", first.x}, {"pieces", first.x == 1 ? game.piece().one : game.piece().many}});
  if (rules.start.size() == 1) return say("The counter is at {square}", {{"square", describeSquare(rules, first)}});
  std::vector<std::string> each;
  each.reserve(position.counters.size());
  for (int counter = 0; counter < std::ssize(position.counters); ++counter) {
    const Square square = position.counters[counter];
    each.push_back(
        say(rules.onBoard() ? "{letter} at {square}" : "{letter} has {size}",
            {{"letter", counterLetter(counter)}, {"square", describeSquare(rules, square)}, {"size", square.x}}));
  }
  return rules.onBoard() ? say("Counters: {each}", {{"each", join(each, "; ")}})
                         : say("Piles: {each}", {{"each", join(each, ", ")}});
}

std::string describeTurn(const Match& match) {
  if (match.over()) return describeResult(match);
  return match.lineup().isYou(match.mover())
             ? "Your turn"
             : say("{player}’s turn", {{"player", match.lineup().nameOf(match.mover())}});
}

std::string describePlayed(const Match& match, int index) {
  const Position& before = match.record().before(index);
  return reportMove(match.rules(), before, match.record().move(index),
                    match.lineup().nameOf(match.lineup().playerAt(before.mover)));
}

std::string describeLatest(const Match& match) {
  const int length = match.record().length();
  std::string latest = match.news();
  if (latest.empty() && length > 0) latest = describePlayed(match, length - 1);
  if (match.over() && length == 0) latest = "There is no move to make from the start.";
  return paragraph({latest, match.over() ? whyOver(match.rules(), match.position()) : describeComputerLimit(match)});
}

std::string describePrompt(const Match& match) {
  const Ruleset& rules = match.rules();
  std::string_view how;
  if (rules.onBoard() && match.awaitsPerson() && match.record().length() < rules.players) {
    how = rules.start.size() > 1 ? "Pick a counter, then a ring." : "Pick a ring to move there.";
    const auto regular = [&](const Move& move) {
      return move.isPass() || !isSpecialShape(rules, match.position(), move);
    };
    if (!forEachMove(rules, match.position(), regular)) how = "Pick a ring, or a star to spend your special move.";
  }
  const std::string latest = describeLatest(match);
  // A space keeps the line's room, so that the buttons do not move after the first move.
  return latest.empty() && how.empty() ? " " : paragraph({latest, std::string(how)});
}

std::string describeFelt(const Game& game, const Position& position, const Callback<char(int, Square)>& markAt) {
  const Ruleset& rules = game.rules;
  std::vector<std::string> forbidden;
  for (size_t index = 0; rules.onBoard() && index < std::min(rules.avoid.size(), kMostPlacesNamed); ++index) {
    forbidden.push_back(describeSquare(rules, rules.avoid[index]));
  }
  const std::vector<std::string> wins = markAt ? placesMarkedW(rules, position, markAt) : std::vector<std::string>();
  return paragraph({rules.onBoard() ? say("A board {width} wide and {height} high, with Home at the bottom left.",
                                          {{"width", rules.width}, {"height", rules.height}})
                                    : "",
                    describeSituation(game, position) + ".",
                    forbidden.empty() ? "" : say("Striped squares: {squares}.", {{"squares", join(forbidden, "; ")}}),
                    wins.empty() ? "" : say("The nearest places marked W: {places}.", {{"places", join(wins, "; ")}})});
}

std::string describeMatch(const Match& match) {
  if (!match.refusal().empty()) return match.refusal();
  if (match.hint()) return match.hint()->words;
  if (const std::optional<int> index = match.reviewed()) {
    return paragraph({say("Move {number} of {count}.", {{"number", *index + 1}, {"count", match.record().length()}}),
                      describeSituation(match.game(), match.record().before(*index)) + ".",
                      explainMove(match.solver(), match.record(), match.lineup(), match.verdicts()[*index], *index)});
  }
  return paragraph({describeLatest(match), describeSituation(match.game(), match.position()) + ".",
                    describeTurn(match) + (match.over() ? "" : ".")});
}

}  // namespace lm
