#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "rules/ruleset.hpp"

namespace lm {

/// The cells of the counters, lowest first. Counters are interchangeable, so one of these stands for all its orders.
using Placing = std::array<int, limits::kParts>;

/// Numbers the placings without gaps, so that every move lowers the number. The number is a sum of one offset for
/// each counter, so a move changes only a few terms.
class Ranking {
 public:
  /// Slot i holds cells below bounds[i]. Gives up once there are more than `most` placings.
  Ranking(const std::vector<int64_t>& bounds, bool share, int64_t most);

  /// Above `most` where it gave up, and then nothing else may be asked.
  [[nodiscard]] int64_t count() const { return count_; }
  [[nodiscard]] int slots() const { return static_cast<int>(slots_.size()); }

  /// How many placings of the slots up to this one have it below `cell`.
  [[nodiscard]] int offset(int slot, int cell) const {
    const Slot& own = slots_[slot];
    const int listed = std::min(cell, own.lastListed);
    return own.offsets[listed] + (cell - listed) * own.stride;
  }

  /// The same as an array, for the cells that the slot below can hold.
  [[nodiscard]] const int* listedOffsets(int slot) const { return slots_[slot].offsets.data(); }

  [[nodiscard]] int rank(const Placing& placing) const;
  [[nodiscard]] Placing placing(int rank) const;

  /// How many placings differ from this one in the lowest slot alone, itself included. Their ranks are consecutive.
  [[nodiscard]] int runLength(const Placing& placing) const {
    return slots() == 1 ? slots_[0].bound : std::min(slots_[0].bound, placing[1] + 1 - gap_);
  }
  /// Moves on to the first placing of the next run, which must exist. Returns the highest slot that changed.
  int nextRun(Placing& placing) const;

 private:
  struct Slot {
    int bound = 0;
    std::vector<int> offsets;
    /// Past the reach of the lower slots the offsets rise evenly, so a pile of a million needs no list.
    int lastListed = 0;
    int stride = 1;
  };

  std::vector<Slot> slots_;
  int gap_;
  int64_t count_ = 1;
};

}  // namespace lm
