#pragma once

#include <optional>

#include "solve/method.hpp"
#include "solve/methods/repeat_scan.hpp"

namespace lm {

/// The most pile sizes that a search for a period looks at. Many layers or many amounts lower it.
constexpr int64_t kMostSizes = int64_t{1} << 27;

/// Works out one pile between two players, size after size, until all its layers are proved to repeat
/// or it reaches its limit.
class PeriodSearch final : public Job {
 public:
  /// Not for `take=any`.
  PeriodSearch(const Ruleset& rules, int64_t mostSizes);
  PeriodSearch(const PeriodSearch&) = delete;

  [[nodiscard]] const PileRows& rows() const { return rows_; }
  [[nodiscard]] std::optional<Repeat> repeat() const { return scan_ ? scan_->found() : std::nullopt; }
  [[nodiscard]] int64_t sizesKnown() const { return rows_.wordCount() * kWordBits; }
  [[nodiscard]] int64_t sizeLimit() const { return mostWords_ * kWordBits; }
  /// False where an avoided size lies so far out that no repeat beyond it is within the limit.
  [[nodiscard]] bool canProve() const { return RepeatScan::wordsNeeded(rows_) <= mostWords_; }

  /// For a size that is known, or any size once there is a repeat. False for an avoided size.
  [[nodiscard]] bool isW(int layer, int64_t size) const;

 private:
  bool work(int64_t& budget) override;
  [[nodiscard]] float partDone() const override { return fractionDone(rows_.wordCount(), mostWords_); }

  PileRows rows_;
  int64_t mostWords_;
  int64_t nextScanAt_;
  int rowsReserved_ = 0;
  std::optional<RepeatScan> scan_;
  bool over_ = false;
};

}  // namespace lm
