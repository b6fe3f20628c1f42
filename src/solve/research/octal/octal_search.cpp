#include "solve/research/octal/octal_search.hpp"

#include <algorithm>

namespace lm {
namespace {

constexpr int64_t kLongMatch = 256;

}  // namespace

OctalSearch::OctalSearch(const std::vector<int>& digits, int64_t mostRows, int64_t mostWork)
    : values_(digits),
      largestAmount_(std::ssize(digits)),
      mostRows_(mostRows),
      mostWork_(mostWork),
      nextCheck_(std::min(largestAmount_ + 16, mostRows)) {}

float OctalSearch::partDone() const {
  return std::max(fractionDone(std::ssize(values()), mostRows_), fractionDone(workDone_, mostWork_));
}

bool OctalSearch::seekPeriod(int64_t& budget) {
  const std::vector<uint16_t>& known = values();
  // The test holds if each row from `half` on matches the one a period before it.
  const int64_t half = (std::ssize(known) - largestAmount_) / 2;
  for (; period_ < half; ++period_, --budget) {
    if (budget <= 0) return false;
    const auto matches = [&](int64_t row) { return known[row] == known[row - period_]; };
    // A pattern that nearly repeats is spoilt by the same odd row for each multiple of its length.
    const auto spoils = [&](int64_t row) { return row >= half && row < std::ssize(known) && !matches(row); };
    if (comparing_ == 0 && (spoils(lastMismatch_[0] + period_) || spoils(lastMismatch_[1]))) continue;
    if (comparing_ == 0) comparing_ = std::ssize(known) - 1;
    for (; comparing_ >= period_ && matches(comparing_); --comparing_) {
      if (--budget < 0) return false;
    }
    if (comparing_ < half) {
      found_ = {comparing_ + 1 - period_, period_};
      return true;
    }
    // Only a long match is worth remembering.
    if (std::ssize(known) - comparing_ > kLongMatch) lastMismatch_ = {comparing_ - period_, comparing_};
    comparing_ = 0;
  }
  period_ = 1;
  return true;
}

bool OctalSearch::work(int64_t& budget) {
  while (true) {
    while (std::ssize(values()) < nextCheck_ && workDone_ < mostWork_) {
      if (budget <= 0) return false;
      const int64_t looked = values_.addNext();
      budget -= looked;
      workDone_ += looked;
      if (values_.outOfRange()) return true;
    }
    if (!seekPeriod(budget)) return false;
    if (found_ || nextCheck_ == mostRows_ || workDone_ >= mostWork_) return true;
    nextCheck_ = std::min(nextCheck_ + nextCheck_ / 8, mostRows_);
  }
}

}  // namespace lm
