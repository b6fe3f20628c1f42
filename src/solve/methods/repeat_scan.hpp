#pragma once

#include <array>
#include <optional>

#include "solve/job.hpp"
#include "solve/methods/pile_rows.hpp"

namespace lm {

/// From size `from` on, every layer repeats after `period` sizes. Neither number need be the least.
struct Repeat {
  int64_t from = 0;
  int64_t period = 0;
};

/// Looks for an earlier copy of the last window of all the rows. A window spans the largest move, so it decides all
/// that follows. Hashing the last window at each of 64 bit offsets lets the scan go back a whole word at a time.
class RepeatScan final : public Job {
 public:
  /// `rows` must not grow during the scan.
  explicit RepeatScan(const PileRows& rows);

  /// The fewest words that the rows need before a scan.
  static int64_t wordsNeeded(const PileRows& rows);

  [[nodiscard]] std::optional<Repeat> found() const { return found_; }

 private:
  bool work(int64_t& budget) override;

  static constexpr int kFilterBits = 12;

  [[nodiscard]] uint64_t column(int64_t firstBit) const;
  [[nodiscard]] uint64_t windowHash(int64_t firstBit) const;
  [[nodiscard]] bool sameWindows(int64_t firstBit, int64_t otherFirstBit) const;
  void compareWithLastWindows();

  const PileRows& rows_;
  int64_t firstSteadyWord_;
  int64_t lastWindowBit_;
  uint64_t weightPastWindow_ = 1;

  int offsetsHashed_ = 0;
  std::array<uint64_t, kWordBits> lastHashes_{};
  std::array<uint64_t, (1 << kFilterBits) / kWordBits> filter_{};

  /// The first word of the window that `hash_` is of.
  int64_t word_;
  uint64_t hash_ = 0;
  std::optional<Repeat> found_;
};

}  // namespace lm
