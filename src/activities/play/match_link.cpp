// A match as a link and a memo.
#include "activities/play/match.hpp"
#include "rules/values.hpp"
#include "solve/field_day.hpp"
#include "text/text.hpp"

namespace lm {
namespace {

Keys takeDraw(Place& place) {
  if (plainText(place.link.get("game")) == kFieldDayId) return place.link;
  const Result<Keys> remembered = Keys::parse(place.memo.get("draw"));
  return remembered ? *remembered : Keys{};
}

}  // namespace

Result<std::unique_ptr<Match>> Match::open(Context& context, Place place, Permissions permissions) {
  const std::string moves = place.link.take("moves").value_or(place.memo.get("moves"));
  const std::optional<std::string> seats = place.link.take("seats");
  const std::optional<std::string> typedSeed = place.link.take("seed");
  const Result<uint64_t> seed = typedSeed ? readSeed(*typedSeed) : context.freshSeed();
  if (!seed) return seed.problem();
  Keys draw = takeDraw(place);
  Result<Keys> ruleKeys = expandFieldDay(place.link, *seed);
  if (!ruleKeys) return ruleKeys.problem();
  ruleKeys->take("seed");
  Result<Game> game = readGame(*ruleKeys);
  if (!game) return game.problem();

  const int players = game->rules.players;
  Result<Lineup> lineup =
      readLineup(seats.value_or(join(std::vector<std::string>(players, "human"), ",")), players, place.memo);
  if (!lineup) return lineup.problem();
  const Result<std::vector<Move>> played = readMoves(game->rules, moves);
  if (!played) return played.problem();
  const Result<std::vector<Move>> withRedo = readMoves(game->rules, moves + "," + place.memo.get("redo"));

  auto match = std::make_unique<Match>(context, std::move(*game), std::move(*lineup), *seed, permissions);
  match->draw_ = std::move(draw);
  match->seated_ = seats.has_value();
  match->amongFriends_ = place.memo.has("friends");
  for (const Move& move : withRedo ? *withRedo : *played) match->record_.add(move);
  match->seek(static_cast<int>(played->size()), {});
  return match;
}

Keys Match::sharedLink(bool withMoves) const {
  Keys link = game_.keys();
  if (seated_) link.set("seats", lineup_.seats());
  if (!seated_ || lineup_.people() < lineup_.size()) link.set("seed", std::to_string(seed_));
  if (withMoves && record_.length() > 0) link.set("moves", writeMoves(rules(), record_.played()));
  return link;
}

Place Match::place() const {
  Place place{sharedLink(true), lineup_.memo()};
  if (std::ssize(place.link.link()) > limits::kLinkLength)
    place.memo.set("moves", place.link.take("moves").value_or(""));
  if (canRedo())
    place.memo.set("redo", writeMoves(rules(), {record_.all().begin() + record_.length(), record_.all().end()}));
  if (amongFriends_ && !seated_) place.memo.set("friends", "yes");
  if (!draw_.empty()) place.memo.set("draw", draw_.link());
  return place;
}

}  // namespace lm
