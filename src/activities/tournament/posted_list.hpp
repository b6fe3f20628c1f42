#pragma once

#include <span>
#include <string>
#include <string_view>

#include "activities/context.hpp"
#include "activities/play/game.hpp"
#include "activities/tournament/places.hpp"
#include "solve/draw_list.hpp"

// The list of games that is posted before the day, and what is drawn from it.
namespace lm {

struct PostedEntry {
  Phrase title;
  Phrase words;
  Phrase whenDrawn;  ///< Of a surprise.
};

/// The kinds or the surprises.
struct PostedPart {
  std::string_view key;
  Phrase title;
  std::span<const std::string_view> ids;
  std::span<const PostedEntry> entries;
  /// So many are listed where the list does not say.
  size_t usual = ids.size();

  [[nodiscard]] bool isListed(const Keys& list, size_t index) const;
  /// Ticks or unticks one. Returns false, and changes nothing, for the last one ticked.
  bool toggle(Keys& list, size_t index) const;
  /// The index of the one that a heat drew. None for a game that the coach named.
  [[nodiscard]] std::optional<int> drawnIn(const Heat& heat) const;
};

extern const PostedPart kPostedKinds;
extern const PostedPart kPostedSurprises;

constexpr Phrase kGentleWords = phrase(
    "Only the smaller games: one pile up to 20, two piles up to 10, one counter on a board up to 9 a side, or 5 "
    "counters on a strip.");

/// Those that have games to draw, in order.
std::vector<int> lessonsWithGames();
/// "One pile; Counters on a board (Other moves)"
Text describeGamesOfLesson(int lesson);
/// Empty where the list goes by kinds and surprises.
std::vector<int64_t> lessonsIn(const Keys& list);
bool isGentle(const Keys& list);

/// Whether the keys name one kind, one surprise and a seed.
bool isSingleDraw(const Keys& draw);

/// From the division's list, and from another kind than its last where the list has one.
Heat drawHeat(const Tournament& tournament, int division, Context& context);
/// The same, where this heat was its last.
Heat drawHeatAfter(const Tournament& tournament, const Heat& last, Context& context);
/// Of one kind, and gentle if the division's list is.
Heat drawHeatOfKind(const Tournament& tournament, int division, DrawKind kind, Surprise surprise, Context& context);
/// From the link of any game for two, or from its keys.
Result<Heat> heatOfLink(int division, std::string_view typed, Context& context);
/// The game that the coach has seen, or else a fresh one.
Heat nextHeat(const Tournament& tournament, int division, Context& context);
/// That of each division that has anyone here.
Round drawGames(const Tournament& tournament, Context& context);

Game gameOf(const Heat& heat);
/// Its kind, or the title of a game that the coach named.
Text nameHeat(const Heat& heat);
/// "Surprise: last move loses", or "No surprise". Empty for a game that the coach named.
Text describeSurprise(const Heat& heat);
/// The start and the rules.
Text describeHeat(const Heat& heat);

/// Plays a game drawn from the list.
Keys practiceLink(const Keys& list);
/// Opens the two-game match on a pair's own device.
PairPlace pairPlace(const Heat& heat);
inline Keys pairLink(const Heat& heat) { return placeOf(pairPlace(heat)).link; }
/// A file on this computer is out of their reach, so there it is the address that Coach was given. Empty for none.
std::string pageForChildren(const Context& context);
/// Empty where that is.
std::string addressOf(const Context& context, const Keys& link);

}  // namespace lm
