#pragma once

#include <optional>
#include <vector>

#include "solve/research/sweep.hpp"

namespace lm {

/// Which results of a sweep are listed, and in what order.
struct SweepFilter {
  enum class Order { Smallest, Period, Preperiod, HighestShare, LowestShare, Shift };

  /// From `sort`, `with-take`, `with-special` and `with-period`, which it takes out of the keys.
  static Result<SweepFilter> take(Keys& keys);

  std::optional<Change> change;
  Order order = Order::Smallest;
  // Sorted. An empty list lets every game through.
  std::vector<int64_t> amounts;  ///< A game must have them all.
  std::vector<int64_t> specials;
  std::vector<int64_t> periods;

  bool operator==(const SweepFilter&) const = default;
};

/// The results that pass a filter, kept in order as more come in.
class SweepList {
 public:
  explicit SweepList(SweepFilter filter = {}) : filter_(std::move(filter)) {}

  [[nodiscard]] const SweepFilter& filter() const { return filter_; }
  /// Numbers of games.
  [[nodiscard]] const std::vector<int32_t>& games() const { return games_; }
  [[nodiscard]] size_t seen() const { return seen_; }

  void catchUp(const SweepPlan& plan, const std::vector<SweepResult>& results, int64_t budget);

 private:
  [[nodiscard]] bool passes(const SweepPlan& plan, const SweepResult& result, int64_t& budget) const;

  SweepFilter filter_;
  std::vector<int32_t> games_;
  size_t seen_ = 0;
};

}  // namespace lm
