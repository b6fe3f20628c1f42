// A match as a link and a memo, and the places that it leads to.
#include "activities/play/match.hpp"
#include "solve/field_day.hpp"
#include "text/text.hpp"

namespace lm {

Result<LinkedMatch> readMatch(const PlayPlace& place, uint64_t seedIfNone) {
  const uint64_t seed = place.match.seed.value_or(seedIfNone);
  Result<Keys> ruleKeys = expandFieldDay(place.rules, seed);
  if (!ruleKeys) return ruleKeys.problem();
  ruleKeys->take("seed");
  Result<Game> game = readGame(*ruleKeys);
  if (!game) return game.problem();
  Result<Lineup> lineup = readLineup(place.match, game->rules.players);
  if (!lineup) return lineup.problem();
  MatchState state = place.match;
  state.seed = seed;
  if (state.moves.empty()) state.moves = place.longMoves;
  Result<std::vector<Move>> played = readMoves(game->rules, state.moves);
  if (!played) return played.problem();
  return LinkedMatch{std::move(*game), std::move(*lineup), std::move(state), std::move(*played)};
}

Result<std::unique_ptr<Match>> Match::open(Context& context, const PlayPlace& place, Permissions permissions) {
  Result<LinkedMatch> read = readMatch(place, context.freshSeed());
  if (!read) return read.problem();
  auto match =
      std::make_unique<Match>(context, std::move(read->game), std::move(read->lineup), read->state, permissions);
  match->draw_ = plainText(place.rules.get("game")) == kFieldDayId ? place.rules : place.draw;
  match->amongFriends_ = place.friends;
  match->playedBy_ = place.player;
  if (permissions.changes) match->cleared_ = place.back;
  if (!place.match.seats) match->standUp();
  return match;
}

void Match::resume(const MatchState& state) {
  const Result<std::vector<Move>> played = readMoves(rules(), state.moves);
  const size_t laid = game_.opening.size();
  if (played && played->size() >= laid && std::ranges::equal(game_.opening, std::span(*played).first(laid))) {
    const Result<std::vector<Move>> withRedo = readMoves(rules(), state.moves + "," + state.redo);
    for (const Move& move : std::span(withRedo ? *withRedo : *played).subspan(laid)) moveLog_.add(move);
    moveLog_.seek(static_cast<int>(played->size() - laid));
  }
  givenMoves_ = state.given;
  changed();
  if (state.secret) help_.toggleSecret();
  if (state.review && *state.review < moveLog_.length()) help_.resumeReview(*state.review);
}

MatchState Match::state() const {
  MatchState state = lineup_.state();
  if (!seated_) state.seats.reset();
  if (!seated_ || lineup_.people() < lineup_.size()) state.seed = seed_;
  std::vector<Move> moves = moveLog_.played();
  if (!moves.empty()) moves.insert(moves.begin(), game_.opening.begin(), game_.opening.end());
  state.moves = writeMoves(rules(), moves);
  if (canRedo()) state.redo = writeMoves(rules(), {moveLog_.all().begin() + moveLog_.length(), moveLog_.all().end()});
  state.given = givenMoves_;
  state.review = help_.reviewPlace();
  state.secret = help_.secretAsked();
  return state;
}

Keys Match::sharedLink(bool withMoves) const {
  PlayPlace place{game_.keys(), state()};
  if (!withMoves) place.match.moves.clear();
  return placeOf(place).link;
}

PlayPlace Match::playPlace() const {
  PlayPlace place{game_.keys(), state(), "", amongFriends_ && !seated_, draw_, cleared_, playedBy_};
  constexpr int kRoomForOtherKeys = 200;
  Keys link = place.rules;
  link.set("moves", place.match.moves);
  if (std::ssize(link.link()) > limits::kLinkLength - kRoomForOtherKeys) place.longMoves.swap(place.match.moves);
  return place;
}

Place Match::gamePlace() const {
  PlayPlace place = playPlace();
  place.match.review.reset();
  place.back.reset();
  return placeOf(place);
}

void Match::drawAgain() {
  if (!permissions_.changes || draw_.empty()) return;
  keepForUndo();
  go(placeOf(PlayPlace{.rules = draw_, .match = nextLineup().state(), .back = cleared_}));
}

void Match::changeRules() {
  if (permissions_.changes) go(placeOf(EditorPlace{game_.keys(), nextLineup().state(), gamePlace()}));
}

void Match::playWithMoreOrFewer(const Lineup& lineup) {
  PlayPlace place{.rules = game_.keys(), .match = lineup.state(), .draw = draw_, .back = cleared_};
  for (Keys* keys : {&place.rules, &place.draw}) {
    if (keys->empty()) continue;
    keys->set("players", std::to_string(lineup.size()));
    // Uses that were listed seat by seat would no longer fit.
    if (keys->has("uses")) keys->set("uses", std::to_string(std::ranges::max(rules().special.uses)));
  }
  go(placeOf(place));
}

}  // namespace lm
