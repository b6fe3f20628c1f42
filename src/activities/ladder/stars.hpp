#pragma once

#include <string>

#include "activities/context.hpp"
#include "activities/play/rivals.hpp"
#include "rules/presets.hpp"

namespace lm::ladder {

constexpr const char* kLadderSave = "ladder";
/// A rung is an index into kRivals, and beating its rival earns a star.
constexpr int kRungs = kRivalCount;
constexpr int kTopRung = kRungs - 1;

/// A player's stars in each named game, and the ladder games that they have in hand.
class Stars {
 public:
  Stars() = default;
  /// From the words of the save. Games that this release lacks are kept.
  explicit Stars(Keys keys) : keys_(std::move(keys)) {}

  [[nodiscard]] int in(const Preset& preset) const;
  [[nodiscard]] int total() const;
  /// The game that was climbed last or, once that is topped, the first that is not. Null when all are.
  [[nodiscard]] const Preset* nextGame() const;
  [[nodiscard]] Keys workOn(const Preset& preset) const;
  [[nodiscard]] const Keys& keys() const { return keys_; }

  /// Stars only ever go up.
  void keep(const Preset& preset, int stars, const Keys& work);
  void merge(const Stars& other);

  static Stars load(Context& context) { return Stars(context.readSave(kLadderSave, 1).value_or(Keys())); }
  void save(Context& context) const { context.writeSave(kLadderSave, 1, keys_); }

 private:
  Keys keys_;
};

/// To a game's ladder or, with a rung, to the game on it.
Keys ladderLink(const Preset& preset, std::optional<int> rung = std::nullopt);

}  // namespace lm::ladder
