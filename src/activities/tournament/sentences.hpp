#pragma once

#include "activities/tournament/tournament.hpp"

// A tournament in words, for the screen, for paper and for screen readers alike.
namespace lm {

constexpr Phrase kMatchRule =
    phrase("Play two games. The player named first starts game 1, and the other starts game 2.");
constexpr Phrase kThirdGameRule = phrase(
    "After 1-1, play a third game. The player named second sets its start, and the other chooses who goes first.");

/// The name, and whether the player is away.
Text describeEntrant(const Entrant& entrant);
/// "2-0"
Text describeScore(int firstWins, int games = kGamesInAMatch);
Text describeScore(const Pairing& finished);
/// Empty but for a match that is half played on the coach's device.
Text describeGameOne(const Tournament& tournament, const Pairing& pairing);
/// "Table 3: A plays B.", "Table 3: A 2, B 0." or "C has the bye, which is 1 point."
Text describePairing(const Tournament& tournament, const Pairing& pairing);
/// Who has no table in a heat of the last round, and who could play them.
Text describeWaiting(const Tournament& tournament, const Heat& heat);
/// "2 tables have no result yet."
Text describeProgress(const Tournament& tournament, int round);
/// Which of the rounds that count still lack a result; empty where none does.
Text describeIncompleteRounds(const Tournament& tournament, int division = kAllDivisions);
/// "After 3 rounds.", and whether results are missing.
Text describeStandingsSoFar(const Tournament& tournament, int division = kAllDivisions);
/// "Final" or "Playoff", after the division where there are several.
Text nameFinal(const Tournament& tournament, const Final& contest);
/// "Semifinals"
Text nameStage(const Final& contest, int stage);
/// Who won it, or how many matches are left.
Text describeFinal(const Tournament& tournament, const Final& contest);
Text describeBout(const Tournament& tournament, const Bout& bout);
/// What the places still wait for; empty where they are settled.
Text describeUnsettled(const Tournament& tournament);
/// "9:05"
Text describeTimeLeft(const RoundTimer& timer, double now);
Text countOfPlayers(size_t count);
Text countOfPoints(int count);
/// "+2", "0", "−2"
Text withSign(int number);

}  // namespace lm
