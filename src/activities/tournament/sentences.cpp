#include "activities/tournament/sentences.hpp"

namespace lm {
namespace {

constexpr size_t kMostListed = 6;

}  // namespace

Text describeEntrant(const Entrant& entrant) {
  const Text name = entrant.label();
  return entrant.here ? name : say("{name} (away)", {{"name", name}});
}

Text describeScore(int firstWins, int games) { return joined({numeral(firstWins), numeral(games - firstWins)}, "-"); }

Text describeScore(const Pairing& finished) { return describeScore(finished.firstWins, finished.games); }

Text describeGameOne(const Tournament& tournament, const Pairing& pairing) {
  const int winner = pairing.winnerOfGameOne();
  return winner == kNobody ? Text() : say("{name} won game 1 on this device.", {{"name", tournament.nameOf(winner)}});
}

Text describePairing(const Tournament& tournament, const Pairing& pairing) {
  const Text first = tournament.nameOf(pairing.first);
  if (pairing.isBye())
    return sayCount("{name} has the bye, which is {count} point.", "{name} has the bye, which is {count} points.",
                    kByePoints, {{"name", first}});
  const bool firstHere = tournament.entrants[pairing.first].here;
  const bool secondHere = tournament.entrants[pairing.second].here;
  Phrase sentence = phrase("Table {table}: {first} plays {second}.");
  if (!firstHere) sentence = phrase("Table {table}: {first} is away, so {second} has nobody to play.");
  if (!secondHere) sentence = phrase("Table {table}: {second} is away, so {first} has nobody to play.");
  if (!firstHere && !secondHere) sentence = phrase("Table {table}: {first} and {second} are both away.");
  if (!pairing.awaitsResult()) sentence = phrase("Table {table}: {first} won {won}, {second} won {lost}.");
  return say(sentence, {{"table", pairing.table},
                        {"first", first},
                        {"second", tournament.nameOf(pairing.second)},
                        {"won", pairing.firstWins},
                        {"lost", pairing.secondWins()}});
}

Text describeWaiting(const Tournament& tournament, const Heat& heat) {
  const std::vector<int> waiting = tournament.waitingIn(heat);
  if (waiting.empty()) return say("Both players at a table are away.");
  std::vector<Text> names;
  names.reserve(waiting.size());
  for (const int player : waiting) names.push_back(tournament.nameOf(player));
  const int standIn = tournament.standInFor(heat);
  return paragraph({names.size() > kMostListed ? sayCount("{count} player has nobody to play yet.",
                                                          "{count} players have nobody to play yet.", std::ssize(names))
                                               : say("Nobody to play yet: {names}.", {{"names", allOf(names)}}),
                    standIn == kNobody ? Text()
                                       : say("{name} would give up the bye and play a match instead.",
                                             {{"name", tournament.nameOf(standIn)}})});
}

Text describeProgress(const Tournament& tournament, int round) {
  const int missing = tournament.resultsMissing(round);
  if (missing == 0) return say("All results are in.");
  return sayCount("{count} table has no result yet.", "{count} tables have no result yet.", missing);
}

Text describeIncompleteRounds(const Tournament& tournament, int division) {
  std::vector<Text> numbers;
  for (int round = 0; round < std::ssize(tournament.rounds); ++round) {
    if (tournament.wasPlayed(round, division) && tournament.resultsMissing(round, division) > 0)
      numbers.push_back(numeral(round + 1));
  }
  if (numbers.empty()) return {};
  if (numbers.size() > kMostListed)
    return sayCount("{count} round is not complete.", "{count} rounds are not complete.", std::ssize(numbers));
  return sayCount("Round {numbers} is not complete.", "Rounds {numbers} are not complete.", std::ssize(numbers),
                  {{"numbers", allOf(numbers)}});
}

Text describeStandingsSoFar(const Tournament& tournament, int division) {
  int played = 0;
  std::vector<int> unplayed;
  for (int round = 0; round < std::ssize(tournament.rounds); ++round) {
    if (tournament.wasPlayed(round, division)) ++played;
    if (!tournament.wasPlayed(round, division)) unplayed.push_back(round + 1);
  }
  if (played == 0) return say("No round has been played yet.");
  Text leftOut;
  if (unplayed.size() == 1)
    leftOut = say("Round {number} has no results yet, so it does not count.", {{"number", unplayed[0]}});
  if (unplayed.size() > 1)
    leftOut = sayCount("{count} round has no results yet, so it does not count.",
                       "{count} rounds have no results yet, so they do not count.", std::ssize(unplayed));
  return paragraph({sayCount("After {count} round.", "After {count} rounds.", played),
                    describeIncompleteRounds(tournament, division), leftOut});
}

Text nameFinal(const Tournament& tournament, const Final& contest) {
  const Text kind = contest.playoff ? say("Playoff") : sayIn("of a tournament", "Final");
  return tournament.divisionsInUse().size() > 1 ? joined({tournament.divisions[contest.division].title(), kind}, ": ")
                                                : kind;
}

Text nameStage(const Final& contest, int stage) {
  constexpr Phrase kFromLast[] = {phrase("Last match"), phrase("Semifinals"), phrase("Quarterfinals"),
                                  phrase("First matches")};
  static_assert(1 << std::size(kFromLast) == kMostFinalists);
  return kFromLast[contest.stagesNeeded() - 1 - stage];
}

Text describeFinal(const Tournament& tournament, const Final& contest) {
  if (contest.champion() != kNobody)
    return say(contest.playoff ? phrase("{name} wins the playoff!") : phrase("{name} wins the final!"),
               {{"name", tournament.nameOf(contest.champion())}});
  int64_t left = 0;
  for (const std::vector<Bout>& stage : contest.bracket()) left += std::ranges::count(stage, kNobody, &Bout::winner);
  return sayCount("{count} match is left to play.", "{count} matches are left to play.", left);
}

Text describeBout(const Tournament& tournament, const Bout& bout) {
  if (bout.table == 0) return say("{name} goes on without a match.", {{"name", tournament.nameOf(bout.winner)}});
  if (bout.pairing == nullptr) {
    const int waiting = std::ranges::max(bout.players);
    if (waiting == kNobody) return say("Table {table}: the players are not known yet.", {{"table", bout.table}});
    return say("Table {table}: {name} waits for an opponent.",
               {{"table", bout.table}, {"name", tournament.nameOf(waiting)}});
  }
  Text third;
  if (bout.pairing->isLevel()) {
    third = bout.winner == kNobody ? say("Game 3 decides.")
                                   : say("{name} won game 3.", {{"name", tournament.nameOf(bout.winner)}});
  }
  return paragraph({describePairing(tournament, *bout.pairing), third});
}

Text describeUnsettled(const Tournament& tournament) {
  const bool open = std::ranges::count(tournament.finals, kNobody, &Final::champion) > 0;
  return paragraph({describeIncompleteRounds(tournament), open ? say("A final is not over.") : Text()});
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
