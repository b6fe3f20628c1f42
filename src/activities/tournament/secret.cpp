#include "activities/tournament/secret.hpp"

#include "rules/describe_moves.hpp"

namespace lm {
namespace {

constexpr size_t kMostMovesNamed = 3;

}  // namespace

Result<std::unique_ptr<SolvedGame>> SolvedGame::open(Context& context, Place place) {
  auto solved = std::make_unique<SolvedGame>(context);
  for (const char* key : {"back", "back-memo"}) solved->back_.set(key, place.memo.get(key));
  if (!place.link.has("seats")) place.link.set("seats", "human,human");
  Result<std::unique_ptr<Match>> match = Match::open(context, std::move(place), {.changes = false});
  if (!match) return match.problem();
  solved->match_ = std::move(*match);
  solved->match_->help().toggleSecret();
  return solved;
}

Place secretOf(const Heat& heat, const Place& back) {
  Keys link{{"view", "secret"}};
  link.setAll(heat.rules);
  return {link, {{"back", back.link.link()}, {"back-memo", back.memo.link()}}};
}

Place SolvedGame::back() const {
  const Result<Keys> link = Keys::parse(back_.get("back"));
  const Result<Keys> memo = Keys::parse(back_.get("back-memo"));
  return link && memo && !link->empty() ? Place{*link, *memo} : Place{{{"view", "tournament"}}};
}

Place SolvedGame::place() const {
  Place place = match_->place();
  Keys link{{"view", "secret"}};
  link.setAll(place.link);
  place.memo.setAll(back_);
  return {link, place.memo};
}

Reason SolvedGame::reason() const {
  Reason reason = reasonFor(match_->rules(), match_->position());
  if (match_->over()) reason.here = {};
  if (reason.rule.empty())
    reason.rule =
        say("Last Marble has no short reason for this game. Work backwards from the end: if a move from a position "
            "leaves a W, that position is an L.");
  return reason;
}

Text SolvedGame::describeSecret() const {
  if (!match_->help().secretShown() || match_->over()) return {};
  const bool atStart = match_->record().length() == 0;
  const Actor mover = match_->lineup().actor(match_->mover());
  const std::vector<Move> winning = match_->solver().winningMoves(match_->position());
  if (winning.empty()) {
    if (atStart) return say("The player who goes second can always win: every first move leaves an L.");
    if (mover.you) return say("You cannot force a win: every move leaves an L.");
    return say("{player} cannot force a win: every move leaves an L.", {{"player", mover.name}});
  }
  std::vector<Text> moves;
  for (size_t index = 0; index < std::min(winning.size(), kMostMovesNamed); ++index)
    moves.push_back(say("“{move}”", {{"move", nameMove(match_->rules(), match_->position(), winning[index])}}));
  const Slot choices{"moves", anyOf(moves)};
  if (atStart) return say("The player who starts can always win, with {moves}.", {choices});
  if (mover.you) return say("You can win with {moves}.", {choices});
  return say("{player} can win with {moves}.", {{"player", mover.name}, choices});
}

}  // namespace lm
