#pragma once

#include "activities/tournament/tournament.hpp"

// A tournament in words, for the screen, for paper and for screen readers alike.
namespace lm {

constexpr Phrase kMatchRule =
    phrase("Play two games. The player named first starts game 1, and the other starts game 2.");

/// The name, and whether the player is away.
Text describeEntrant(const Entrant& entrant);
/// "2-0"
Text describeScore(int firstWins);
/// "Table 3: A plays B.", "Table 3: A 2, B 0." or "C has the bye, which is 1 point."
Text describePairing(const Tournament& tournament, const Pairing& pairing);
/// "2 tables have no result yet."
Text describeProgress(const Tournament& tournament, int round);
/// "After 3 rounds.", and whether results are missing.
Text describeStandingsSoFar(const Tournament& tournament);
/// "9:05"
Text describeTimeLeft(const RoundTimer& timer, double now);
Text countOfPlayers(size_t count);
Text countOfPoints(int count);
/// "+2", "0", "−2"
Text withSign(int number);

}  // namespace lm
