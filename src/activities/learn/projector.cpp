#include "activities/learn/projector.hpp"

namespace lm::learn {

Result<std::unique_ptr<Projector>> Projector::open(Context& context, Place place) {
  const Keys& link = place.link;
  if (!link.has("game") && !link.has(familyOf(link).keys.size)) place.link.set("game", presets().front().id);
  const Problem notTwoSides{"", say("The projector is for two sides: the class and the computer.")};
  if (link.has("players") && link.get("players") != "2") return notTwoSides;
  if (!link.has("seats")) place.link.set("seats", "human,perfect");
  // The class is player 0 from either seat, so that it keeps its colour.
  const Result<Lineup> lineup = readLineup(link.get("seats"), 2);
  if (!lineup) return lineup.problem();
  if (lineup->people() != 1) return notTwoSides;
  place.memo.setAll({{"starter", lineup->players[0].computer ? "1" : "0"},
                     {"name1", sayIn("the pupils, as a player", "Class").shown()}});
  Result<std::unique_ptr<Match>> match = Match::open(context, std::move(place));
  if (!match) return match.problem();
  return std::make_unique<Projector>(context, std::move(*match));
}

Place Projector::place() const {
  const Place inner = match_->place();
  Place place{{{"view", "projector"}}, inner.memo};
  place.link.setAll(inner.link);
  return place;
}

Level Projector::level() const { return *match_->lineup().players[1].computer; }

void Projector::newGame(bool classStarts, Level newLevel) {
  Lineup lineup = match_->lineup();
  for (int player = 0; player < lineup.size(); ++player)
    lineup.players[player].wins = newLevel == level() ? match_->score(player) : 0;
  lineup.players[1].computer = newLevel;
  lineup.starter = classStarts ? 0 : 1;
  match_->seat(std::move(lineup), false);
}

}  // namespace lm::learn
