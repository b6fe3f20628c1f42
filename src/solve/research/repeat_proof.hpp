#pragma once

#include <optional>
#include <vector>

#include "solve/marks.hpp"
#include "solve/methods/period_search.hpp"

namespace lm {

/// The earliest stretch of sizes whose marks come round again in every layer at once.
struct RepeatedStretch {
  int64_t first = 0;
  int64_t length = 0;  ///< The largest move.
  int64_t again = 0;   ///< Where its nearest copy starts.
};

/// Finds the shortest proof of one pile's period, small enough for a person to check.
class RepeatProof final : public Job {
 public:
  static constexpr int64_t kSizesSearched = 100'000;

  /// whyNoPattern() finds nothing.
  explicit RepeatProof(const Ruleset& rules);

  /// A position in each layer that play can reach, with the most uses left first.
  [[nodiscard]] const std::vector<Position>& layers() const { return layers_; }
  /// Once it is done. None where the search found no repeat.
  [[nodiscard]] const std::optional<RepeatedStretch>& stretch() const { return stretch_; }
  /// Needs a stretch.
  [[nodiscard]] Mark mark(const Position& layer, int64_t size) const;

 private:
  bool work(int64_t& budget) override;
  [[nodiscard]] float partDone() const override { return search_.progress(); }
  [[nodiscard]] bool agree(int64_t size, int64_t other) const;

  Ruleset rules_;
  PeriodSearch search_;
  std::vector<Position> layers_;
  std::optional<RepeatedStretch> stretch_;
};

}  // namespace lm
