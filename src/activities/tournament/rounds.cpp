// The rounds of a tournament and their results.
#include <algorithm>

#include "activities/tournament/pairing.hpp"

namespace lm {
namespace {

/// Whether a pairing of the last round can still be taken apart.
bool isLoose(const Tournament& tournament, const Pairing& pairing) {
  return pairing.isBye() || (pairing.awaitsResult() &&
                             !(tournament.entrants[pairing.first].here && tournament.entrants[pairing.second].here));
}

/// Tables are numbered through the whole room.
int lastTable(const Round& round) {
  int table = 0;
  for (const Heat& heat : round) {
    for (const Pairing& pairing : heat.pairings) table = std::max(table, pairing.table);
  }
  return table;
}

void seat(Heat& heat, const std::vector<Pairing>& pairings, int tablesTaken) {
  for (Pairing pairing : pairings) {
    if (!pairing.isBye()) pairing.table = ++tablesTaken;
    heat.pairings.push_back(pairing);
  }
}

}  // namespace

Text Tournament::whyNoRound() const {
  if (std::ssize(rounds) == kMostRounds)
    return sayCount("A tournament has {count} round at most.", "A tournament has {count} rounds at most.", kMostRounds);
  for (int division = 0; division < std::ssize(divisions); ++division) {
    if (presentIn(division).size() >= 2) return {};
  }
  return say("A round needs two players who are here and in the same division.");
}

void Tournament::addRound(Round round) {
  for (Heat& heat : round) seat(heat, pairPlayers(*this, presentIn(heat.division)), lastTable(round));
  rounds.push_back(std::move(round));
  timer.reset();
}

std::vector<int> Tournament::waitingIn(const Heat& heat) const {
  std::vector<int> busy(entrants.size());
  for (const Heat& any : rounds.back()) {
    for (const Pairing& pairing : any.pairings) {
      // A player who changed division keeps the place that they had in this round.
      if (any.division == heat.division && isLoose(*this, pairing)) continue;
      busy[pairing.first] = 1;
      if (!pairing.isBye()) busy[pairing.second] = 1;
    }
  }
  std::vector<int> waiting = presentIn(heat.division);
  std::erase_if(waiting, [&](int player) { return busy[player] != 0; });
  return waiting;
}

bool Tournament::canPairWaiting(const Heat& heat) const {
  std::vector<int> settled;
  for (const Pairing& pairing : heat.pairings) {
    if (pairing.isBye()) settled.push_back(pairing.first);
    if (!pairing.isBye() && isLoose(*this, pairing)) return true;
  }
  const std::vector<int> waiting = waitingIn(heat);
  return !waiting.empty() && waiting != settled;
}

void Tournament::pairWaiting(int heat) {
  Heat& changed = rounds.back()[heat];
  const std::vector<int> waiting = waitingIn(changed);
  const int tablesTaken = lastTable(rounds.back());
  std::erase_if(changed.pairings, [&](const Pairing& pairing) { return isLoose(*this, pairing); });
  seat(changed, pairPlayers(*this, waiting), tablesTaken);
}

const Heat* Tournament::heatAt(int round, int table) const {
  if (round < 0 || round >= std::ssize(rounds) || table < 1) return nullptr;
  for (const Heat& heat : rounds[round]) {
    if (std::ranges::count(heat.pairings, table, &Pairing::table) > 0) return &heat;
  }
  return nullptr;
}

const Pairing* Tournament::pairingAt(int round, int table) const {
  const Heat* heat = heatAt(round, table);
  return heat == nullptr ? nullptr : &*std::ranges::find(heat->pairings, table, &Pairing::table);
}

void Tournament::record(int round, int table, int firstWins) {
  const Pairing* pairing = pairingAt(round, table);
  if (pairing != nullptr && firstWins >= kNoResult && firstWins <= kGamesInAMatch)
    const_cast<Pairing*>(pairing)->firstWins = firstWins;
}

bool Tournament::hasResultFrom(int round) const {
  const auto hasResult = [](const Pairing& pairing) { return pairing.firstWins != kNoResult; };
  for (; round < std::ssize(rounds); ++round) {
    for (const Heat& heat : rounds[round]) {
      if (std::ranges::any_of(heat.pairings, hasResult)) return true;
    }
  }
  return false;
}

int Tournament::resultsMissing(int round) const {
  int missing = 0;
  for (const Heat& heat : rounds[round])
    missing += static_cast<int>(std::ranges::count_if(heat.pairings, &Pairing::awaitsResult));
  return missing;
}

}  // namespace lm
