#pragma once

#include <array>
#include <optional>
#include <string>

#include "activities/play/rivals.hpp"
#include "state/fields.hpp"

namespace lm {

constexpr size_t kLongestName = 40;

/// All that brings a match back, but for its rules: the same in a link, a memo or a save.
struct MatchState {
  static constexpr int kMostWins = 1'000'000;

  std::optional<std::string> seats;  ///< None until the players have sat down.
  std::optional<uint64_t> seed;
  std::string moves;  ///< With the game's opening.

  std::optional<int> starter;
  bool teams = false;
  std::optional<int> rival;
  std::array<std::string, limits::kPlayers> names;
  std::array<int, limits::kPlayers> wins{};
  std::string redo;
  int given = 0;  ///< How many of the moves come from another game, and so were not this computer's.
  std::optional<int> review;
  bool secret = false;

  void fields(Fields& fields);
  /// For an activity that says itself who plays.
  [[nodiscard]] MatchState withoutPlayers() const;
  bool operator==(const MatchState&) const = default;
};

/// A game to play. With no keys at all it is Home.
struct PlayPlace {
  static constexpr std::string_view kView{};

  Keys rules;
  MatchState match;
  std::string longMoves;      ///< In place of the match's, where those would overfill the link.
  bool friends = false;       ///< People alone are expected, while nobody has sat down.
  Keys draw;                  ///< The Field Day keys that gave the rules.
  std::optional<Place> back;  ///< The game that was cleared or left, for Undo or Cancel.
  std::optional<int> player;  ///< Of this device, once she has moved. The browser's history outlasts her turn at it.

  void fields(Fields& fields);
};

/// A game between two devices. Whoever opens its link has the next move.
struct ChallengePlace {
  static constexpr std::string_view kView = "challenge";

  Keys rules;
  std::string moves;
  std::optional<int> seat;   ///< Of the player at this device.
  std::optional<int> given;  ///< How many of the moves were there before hers.
  bool own = false;          ///< She set it up, so she may still take the other seat.
  std::optional<int> review;

  void fields(Fields& fields);
};

struct EditorPlace {
  static constexpr std::string_view kView = "make";

  Keys rules;  ///< The last that made sense.
  MatchState players;
  std::optional<Place> back;
  Keys form;  ///< As typed.

  void fields(Fields& fields);
};

}  // namespace lm
