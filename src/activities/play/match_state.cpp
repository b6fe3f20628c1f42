#include "activities/play/match_state.hpp"

namespace lm {

void MatchState::fields(Fields& fields) {
  fields.text("seats", seats);
  fields.seed("seed", seed);
  fields.text("moves", moves);
  fields.memo();
  fields.number("starter", starter, {0, limits::kPlayers - 1});
  fields.flag("teams", teams);
  fields.number("rival", rival, {0, kRivalCount - 1});
  for (size_t player = 0; player < names.size(); ++player) {
    fields.text("name" + std::to_string(player + 1), names[player], kLongestName);
    fields.number("wins" + std::to_string(player + 1), wins[player], {0, kMostWins});
  }
  fields.text("redo", redo);
  fields.number("given", given, {0, INT32_MAX});
  fields.number("review", review, {0, INT32_MAX});
  fields.flag("secret", secret);
}

MatchState MatchState::withoutPlayers() const {
  return {.seed = seed, .moves = moves, .starter = starter, .redo = redo, .review = review, .secret = secret};
}

void PlayPlace::fields(Fields& fields) {
  fields.rest(rules);
  match.fields(fields);
  fields.text("moves", longMoves);
  fields.flag("friends", friends);
  fields.keys("draw", draw);
  fields.number("player", player, {0, INT32_MAX});
  fields.place("back", back);
}

void ChallengePlace::fields(Fields& fields) {
  fields.rest(rules);
  fields.text("moves", moves);
  fields.memo();
  fields.number("seat", seat, {0, 1});
  fields.number("given", given, {0, INT32_MAX});
  fields.flag("own", own);
  fields.number("review", review, {0, INT32_MAX});
}

void EditorPlace::fields(Fields& fields) {
  fields.rest(rules);
  players.fields(fields);
  fields.place("back", back);
  fields.keys("form", form);
}

}  // namespace lm
