#pragma once

#include <span>
#include <string>
#include <string_view>

#include "activities/context.hpp"
#include "activities/play/game.hpp"
#include "activities/tournament/tournament.hpp"
#include "solve/field_day.hpp"

// The list of games that is posted before the day, and what is drawn from it.
namespace lm {

struct PostedEntry {
  Phrase title;
  Phrase words;
  Phrase whenDrawn;  ///< Of a surprise.
};

/// The families or the surprises.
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
  /// The one that a heat drew.
  [[nodiscard]] const PostedEntry& drawnIn(const Heat& heat) const;
};

extern const PostedPart kPostedFamilies;
extern const PostedPart kPostedSurprises;

/// Whether the keys name one family, one surprise and a seed.
bool isSingleDraw(const Keys& draw);

/// A game for each division that has anyone here, from another family than its last where its list has one.
Round drawGames(const Tournament& tournament, Context& context);

Game gameOf(const Heat& heat);
/// "Surprise: last move loses", or "No surprise".
Text describeSurprise(const Heat& heat);
/// The start and the rules.
Text describeHeat(const Heat& heat);

/// Plays a game drawn from the list.
Keys practiceLink(const Keys& list);
/// Opens the two-game match on a pair's own device.
Keys pairLink(const Heat& heat);
std::string addressOf(const Context& context, const Keys& link);

}  // namespace lm
