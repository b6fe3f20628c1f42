#include "solve/methods/period_search.hpp"

#include "solve/methods/amounts.hpp"

namespace lm {
namespace {

// 64 MB of rows, which leaves room within 128 MB for them to be moved as they grow.
constexpr int64_t kMostWordsInAll = int64_t{1} << 23;
constexpr int64_t kMostRunsLookedAt = 1'000'000'000;

int64_t mostWords(const Ruleset& rules, int layers, int64_t mostSizes) {
  const int64_t runs = std::ssize(runsOfAmounts(counterRules(rules).steps, kWordBits)) +
                       std::ssize(runsOfAmounts(rules.special.steps, kWordBits));
  const int64_t wanted = (mostSizes + kWordBits - 1) / kWordBits;
  return std::min({wanted, kMostWordsInAll / layers, kMostRunsLookedAt / (runs * layers)});
}

}  // namespace

PeriodSearch::PeriodSearch(const Ruleset& rules, int64_t mostSizes)
    : rows_(rules),
      mostWords_(mostWords(rules, rows_.layers().count(), mostSizes)),
      nextScanAt_(std::min(RepeatScan::wordsNeeded(rows_) + rows_.reachWords() + 2, mostWords_)) {}

bool PeriodSearch::work(int64_t& budget) {
  while (!over_ && budget > 0) {
    if (rowsReserved_ < rows_.layers().count()) {
      rows_.reserve(rowsReserved_++, nextScanAt_);
      budget -= rows_.wordCount() + 1;
    } else if (rows_.wordCount() < nextScanAt_) {
      rows_.extend(nextScanAt_, budget);
    } else if (!canProve()) {
      over_ = true;
    } else if (!scan_) {
      scan_.emplace(rows_);
    } else if (scan_->run(budget)) {
      over_ = scan_->found() || nextScanAt_ == mostWords_;
      if (over_) break;
      scan_.reset();
      rowsReserved_ = 0;
      nextScanAt_ = std::min(nextScanAt_ * 3 / 2, mostWords_);
    }
  }
  return over_;
}

bool PeriodSearch::isW(int layer, int64_t size) const {
  if (size >= sizesKnown()) size = repeat()->from + (size - repeat()->from) % repeat()->period;
  return rows_.rows()[layer].bit(size);
}

}  // namespace lm
