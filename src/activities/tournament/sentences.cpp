#include "activities/tournament/sentences.hpp"

namespace lm {

Text describeEntrant(const Entrant& entrant) {
  const Text name = UserWords(entrant.name);
  return entrant.here ? name : say("{name} (away)", {{"name", name}});
}

Text describeScore(int firstWins) { return joined({numeral(firstWins), numeral(kGamesInAMatch - firstWins)}, "-"); }

Text describePairing(const Tournament& tournament, const Pairing& pairing) {
  const Text first = tournament.nameOf(pairing.first);
  if (pairing.isBye())
    return sayCount("{name} has the bye, which is {count} point.", "{name} has the bye, which is {count} points.",
                    kByePoints, {{"name", first}});
  return say(pairing.awaitsResult() ? phrase("Table {table}: {first} plays {second}.")
                                    : phrase("Table {table}: {first} won {won}, {second} won {lost}."),
             {{"table", pairing.table},
              {"first", first},
              {"second", tournament.nameOf(pairing.second)},
              {"won", pairing.firstWins},
              {"lost", kGamesInAMatch - pairing.firstWins}});
}

Text describeProgress(const Tournament& tournament, int round) {
  const int missing = tournament.resultsMissing(round);
  if (missing == 0) return say("All results are in.");
  return sayCount("{count} table has no result yet.", "{count} tables have no result yet.", missing);
}

Text describeStandingsSoFar(const Tournament& tournament) {
  const auto rounds = static_cast<int>(tournament.rounds.size());
  if (rounds == 0) return say("No round has been played yet.");
  std::vector<Text> sentences{sayCount("After {count} round.", "After {count} rounds.", rounds)};
  for (int round = 0; round < rounds; ++round) {
    if (tournament.resultsMissing(round) > 0)
      sentences.push_back(say("Round {number} is not complete.", {{"number", round + 1}}));
  }
  return paragraph(sentences);
}

Text describeTimeLeft(const RoundTimer& timer, double now) {
  const int64_t seconds = (timer.leftMs(now) + 999) / 1000;
  return notation(std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60));
}

Text countOfPlayers(size_t count) { return sayCount("{count} player", "{count} players", static_cast<int64_t>(count)); }

Text countOfPoints(int count) { return sayCount("{count} point", "{count} points", count); }

Text withSign(int number) {
  if (number == 0) return numeral(0);
  return joined({number > 0 ? symbol("+") : symbol("−"), numeral(std::abs(number))}, "");
}

}  // namespace lm
