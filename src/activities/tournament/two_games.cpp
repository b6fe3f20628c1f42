#include "activities/tournament/two_games.hpp"

#include "activities/tournament/tournament.hpp"

namespace lm {

Result<std::unique_ptr<Match>> openTwoGames(Context& context, Keys rules, Keys progress) {
  constexpr Permissions kNoHelp{.hints = false, .undo = false, .secret = false, .share = false, .changes = false};
  const Result<Game> game = readGame(rules);
  if (!game) return game.problem();
  if (game->rules.players != 2) return Problem{"players", say("A tournament match is for two players.")};
  rules.set("seats", progress.take("seats").value_or("human,human"));
  if (const std::optional<std::string> seed = progress.take("seed")) rules.set("seed", *seed);
  return Match::open(context, {std::move(rules), std::move(progress)}, kNoHelp);
}

Keys progressOf(const Match& match) {
  Place place = match.place();
  for (const char* key : {"seats", "seed", "moves"}) {
    if (place.link.has(key)) place.memo.set(key, place.link.get(key));
  }
  return place.memo;
}

int gameNumberOf(const Match& match) { return match.lineup().starter + 1; }

std::optional<int> resultOf(const Match& match) {
  if (!match.over() || gameNumberOf(match) < kGamesInAMatch) return std::nullopt;
  return std::min(match.score(0), kGamesInAMatch);
}

}  // namespace lm
