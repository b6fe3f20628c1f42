#include "solve/research/sweep.hpp"

namespace lm {
namespace {

constexpr int64_t kWorkToSetUpTrial = 2000;

int percentOf(Share share) { return static_cast<int>((200 * share.numerator / share.denominator + 1) / 2); }

int orderOf(const SweepPoint& point) {
  return (point.basePercent * 101 + point.percent) * kChangeCount + static_cast<int>(point.change);
}

}  // namespace

void SweepTally::add(const SweepResult& result) {
  ++games_;
  ++counts_[static_cast<int>(result.change)];
  std::vector<SweepResult>& examples = examples_[static_cast<int>(result.change)];
  if (examples.size() < kExamplesKept) examples.push_back(result);
  if (result.change == Change::Unproved) return;

  const SweepPoint fresh{percentOf(result.baseShare), percentOf(result.share), result.change, 0, result.index};
  auto point = std::ranges::lower_bound(points_, orderOf(fresh), {}, orderOf);
  if (point == points_.end() || orderOf(*point) != orderOf(fresh)) point = points_.insert(point, fresh);
  ++point->games;
}

bool Sweep::work(int64_t& budget) {
  for (; budget > 0 && tally_.games() < plan_.count(); budget -= kWorkToSetUpTrial) {
    if (!trial_) trial_ = SweepTrial::make(plan_, tally_.games());
    if (!trial_->run(budget)) break;
    tally_.add(trial_->result());
    if (onResult) onResult(trial_->result());
    trial_.reset();
  }
  return tally_.games() == plan_.count();
}

float Sweep::partDone() const { return fractionDone(tally_.games(), plan_.count()); }

}  // namespace lm
