#pragma once

#include <optional>
#include <string>
#include <vector>

#include "activities/roster/roster.hpp"
#include "activities/tournament/final.hpp"
#include "activities/tournament/round_timer.hpp"
#include "rules/keys.hpp"

// A tournament as a value. Players and divisions are known by their index.
namespace lm {

constexpr int kMostEntrants = kMostRosterNames;
constexpr int kMostDivisions = 20;
constexpr int kMostRounds = 50;
/// Stands for the finals where a table is looked up by its round.
constexpr int kFinalRound = kMostRounds;
constexpr int kByePoints = 1;
constexpr int kAllDivisions = -1;
constexpr size_t kLongestTournamentTitle = 60;

struct Entrant {
  std::string name;
  int division = 0;
  bool here = true;
  int number = 0;  ///< Hers for good, unlike her index. It stands for the name once that is deleted.
  std::string school;

  [[nodiscard]] Text label() const;
  bool operator==(const Entrant&) const = default;
};

struct Division {
  std::string name;
  Keys list;  ///< What its games are drawn from: see kDrawListKeys.

  /// "Grades 6-8", or the name as it is.
  [[nodiscard]] Text title() const;
  bool operator==(const Division&) const = default;
};

using Round = std::vector<Heat>;

struct Tournament {
  std::optional<std::string> title;  ///< None until the coach types one.
  uint64_t seed = 0;
  std::vector<Division> divisions;
  std::vector<Entrant> entrants;
  std::vector<Round> rounds;
  Round upcoming;  ///< The games that the coach has seen or chosen for the next round. They have no pairings.
  RoundTimer timer;
  std::string draft;          ///< Names that are typed but not yet added.
  bool byScore = false;       ///< Whether pairs are to have close scores.
  std::vector<Final> finals;  ///< No player is in two.

  /// Adds all or, with the reason, none. A name that is taken gets a number, so that two children stay two.
  Text enter(const std::vector<RosterLine>& lines);
  /// Changes a player, or with kNobody adds one, from what was typed. Returns the reason where it cannot be done.
  Text edit(int player, const RosterLine& line);
  /// What the coach means by a late arrival's line. A grade or a division after the name overrules the chosen one.
  [[nodiscard]] Result<RosterLine> readArrival(const RosterLine& typed) const;
  [[nodiscard]] int unusedNumber() const;
  [[nodiscard]] bool wasPaired(int player) const;
  /// Does nothing to a player who was paired, since others' results depend on them.
  void remove(int player);
  /// Numbers take the place of names.
  void forgetNames();

  [[nodiscard]] Text titleOrDefault() const;
  [[nodiscard]] Text nameOf(int player) const { return entrants[player].label(); }
  /// Without the number that tells her from a namesake.
  [[nodiscard]] Text ownNameOf(int player) const;
  /// The player whom a typed name most likely means, one who is away first; or kNobody.
  [[nodiscard]] int playerCalled(std::string_view typed) const;
  [[nodiscard]] bool hasSchools() const;
  /// Those that have a player, or had a game.
  [[nodiscard]] std::vector<int> divisionsInUse() const;
  [[nodiscard]] std::vector<int> presentIn(int division) const;
  /// Why no round can be drawn; empty when one can.
  [[nodiscard]] Text whyNoRound() const;
  /// Null where the division's next game is still to be drawn.
  [[nodiscard]] const Heat* upcomingIn(int division) const;
  void setUpcoming(Heat heat);
  /// Pairs the players of each heat, which comes with its division and its game.
  void addRound(Round round);
  /// Who is here but has neither a table nor a bye in a heat of the last round: a late arrival, and anyone whose
  /// partner left before there was a result.
  [[nodiscard]] std::vector<int> waitingIn(const Heat& heat) const;
  /// Who would trade a bye for a match, to make those who wait an even number; or kNobody. No other bye is touched.
  [[nodiscard]] int standInFor(const Heat& heat) const;
  /// Whether pairWaiting() has anything to change.
  [[nodiscard]] bool canPairWaiting(const Heat& heat) const;
  /// The last round's heats that canPairWaiting(), with an empty one for a division that came after the draw.
  [[nodiscard]] Round heatsWaiting() const;
  /// Seats those who wait in the heat's division. The heat joins the last round if that has none for the division.
  void pairWaiting(const Heat& heat);

  /// Null where there is no such table.
  [[nodiscard]] const Heat* heatAt(int round, int table) const;
  [[nodiscard]] const Pairing* pairingAt(int round, int table) const;
  /// These two return the reason where a final's later result rests on the one that would change.
  Text record(int round, int table, int firstWins, int games = kGamesInAMatch);
  Text recordThird(int table, int third);
  void keepProgress(int round, int table, Keys progress);
  [[nodiscard]] int resultsMissing(int round, int division = kAllDivisions) const;
  [[nodiscard]] bool wasPlayed(int round, int division = kAllDivisions) const;

  /// Null where no final has this table.
  [[nodiscard]] const Final* finalAt(int table) const;
  /// It comes with its players and a game for each stage, and is given its tables.
  void addFinal(Final contest);

  bool operator==(const Tournament&) const = default;
};

Text tooManyEntrants();

}  // namespace lm
