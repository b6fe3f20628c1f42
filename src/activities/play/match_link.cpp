// A match as a link and a memo, and the places that it leads to.
#include "activities/play/match.hpp"
#include "activities/play/way_back.hpp"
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

Place withPlayers(Keys link, const Lineup& lineup, const std::optional<Place>& back) {
  link.set("seats", lineup.seats());
  Place place{std::move(link), lineup.memo()};
  keepWayBack(place.memo, back);
  return place;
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
  const Result<int64_t> opening = readNumber("", place.memo.get("opening"), {0, std::ssize(*played)});
  const int64_t laid = opening && *opening % players == 0 ? *opening : 0;
  game->opening.assign(played->begin(), played->begin() + laid);

  auto match = std::make_unique<Match>(context, std::move(*game), std::move(*lineup), *seed, permissions);
  match->draw_ = std::move(draw);
  match->seated_ = seats.has_value();
  match->amongFriends_ = place.memo.has("friends");
  for (const Move& move : std::span(withRedo ? *withRedo : *played).subspan(laid)) match->record_.add(move);
  match->seek(static_cast<int>(std::ssize(*played) - laid), {});
  match->cleared_ = permissions.changes ? wayBackIn(place.memo) : std::nullopt;
  if (const Result<int64_t> given = readNumber("", place.memo.get("given"), {0, limits::kLinkLength}))
    match->givenMoves_ = static_cast<int>(*given);
  if (const Result<int64_t> reviewed = readNumber("", place.memo.get("review"), {0, match->record_.length() - 1}))
    match->help_.resumeReview(static_cast<int>(*reviewed));
  return match;
}

Keys Match::sharedLink(bool withMoves) const {
  Keys link = game_.keys();
  if (seated_) link.set("seats", lineup_.seats());
  if (!seated_ || lineup_.people() < lineup_.size()) link.set("seed", std::to_string(seed_));
  if (withMoves && record_.length() > 0) link.set("moves", writtenMoves());
  return link;
}

std::string Match::writtenMoves() const {
  std::vector<Move> moves = record_.played();
  moves.insert(moves.begin(), game_.opening.begin(), game_.opening.end());
  return writeMoves(rules(), moves);
}

Place Match::place() const {
  Place place = gamePlace();
  if (const std::optional<int> index = help_.reviewPlace()) place.memo.set("review", std::to_string(*index));
  if (givenMoves_ > 0) place.memo.set("given", std::to_string(givenMoves_));
  keepWayBack(place.memo, cleared_);
  return place;
}

Place Match::gamePlace() const {
  Place place{sharedLink(true), lineup_.memo()};
  if (std::ssize(place.link.link()) > limits::kLinkLength)
    place.memo.set("moves", place.link.take("moves").value_or(""));
  if (canRedo())
    place.memo.set("redo", writeMoves(rules(), {record_.all().begin() + record_.length(), record_.all().end()}));
  if (amongFriends_ && !seated_) place.memo.set("friends", "yes");
  if (!draw_.empty()) place.memo.set("draw", draw_.link());
  return place;
}

void Match::drawAgain() {
  if (!permissions_.changes || draw_.empty()) return;
  setAside();
  go(withPlayers(draw_, nextLineup(), cleared_));
}

void Match::changeRules() {
  if (!permissions_.changes) return;
  Keys link{{"view", "make"}};
  link.setAll(game_.keys());
  go(withPlayers(link, nextLineup(), gamePlace()));
}

void Match::playWithMoreOrFewer(const Lineup& lineup) {
  Keys link = game_.keys();
  link.set("players", std::to_string(lineup.size()));
  // Uses that were listed seat by seat would no longer fit.
  if (link.has("uses")) link.set("uses", std::to_string(std::ranges::max(rules().special.uses)));
  Place place = withPlayers(link, lineup, cleared_);
  if (!draw_.empty()) {
    Keys draw = draw_;
    draw.set("players", link.get("players"));
    if (draw.has("uses")) draw.set("uses", std::to_string(std::ranges::max(rules().special.uses)));
    place.memo.set("draw", draw.link());
  }
  go(std::move(place));
}

}  // namespace lm
