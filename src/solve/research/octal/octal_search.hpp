#pragma once

#include <array>
#include <optional>

#include "solve/job.hpp"
#include "solve/research/octal/octal_values.hpp"

namespace lm {

struct GrundyPeriod {
  int64_t preperiod = 0;
  int64_t period = 0;

  bool operator==(const GrundyPeriod&) const = default;
};

/// Proves the least period of one row's Grundy values by the Guy-Smith test: values that repeat from n0 up to
/// 2·n0 + 2·period + the largest amount repeat for ever.
class OctalSearch final : public Job {
 public:
  static constexpr int64_t kMostRows = int64_t{1} << 25;
  /// In moves looked at. A game with no sparse space costs the square of its rows, and stops here.
  static constexpr int64_t kMostWork = 10'000'000'000;

  explicit OctalSearch(const std::vector<int>& digits, int64_t mostRows = kMostRows, int64_t mostWork = kMostWork);

  /// Of the rows from 0 up, as far as it has come.
  [[nodiscard]] const std::vector<uint16_t>& values() const { return values_.values(); }
  /// Once it is done. None if a limit came first.
  [[nodiscard]] const std::optional<GrundyPeriod>& found() const { return found_; }

 private:
  bool work(int64_t& budget) override;
  [[nodiscard]] float partDone() const override;
  /// Goes on trying periods against the values so far. False if the budget ran out first.
  bool seekPeriod(int64_t& budget);

  OctalValues values_;
  int64_t largestAmount_;
  int64_t mostRows_;
  int64_t mostWork_;
  int64_t workDone_ = 0;
  int64_t nextCheck_;
  int64_t period_ = 1;
  /// The row that is compared next for period_, or 0 before the first.
  int64_t comparing_ = 0;
  std::array<int64_t, 2> lastMismatch_{};
  std::optional<GrundyPeriod> found_;
};

}  // namespace lm
