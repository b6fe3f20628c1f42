#include "solve/research/sweep_batch.hpp"

#include "base/bytes.hpp"
#include "rules/values.hpp"

namespace lm {
namespace {

constexpr int64_t kWorkToSetUpTrial = 2000;

}  // namespace

std::unique_ptr<PortableJob> SweepBatch::open(Keys order) {
  const Result<int64_t> first = readNumber("sweep", order.take("sweep").value_or(""), {0, kMostSweepGames});
  const Result<int64_t> end = readNumber("end", order.take("end").value_or(""), {0, kMostSweepGames});
  Result<SweepPlan> plan = SweepPlan::read(order);
  if (!first || !end || !plan) return nullptr;
  return std::make_unique<SweepBatch>(std::make_shared<SweepPlan>(std::move(*plan)), *first, *end);
}

std::optional<Keys> SweepBatch::order() const {
  Keys keys = plan_->keys();
  keys.set("sweep", std::to_string(first_));
  keys.set("end", std::to_string(end_));
  return keys;
}

std::string SweepBatch::answer() const {
  std::string bytes;
  putBytes(bytes, results_);
  return bytes;
}

void SweepBatch::adopt(std::string answer) {
  std::string_view bytes = answer;
  takeBytes(bytes, results_);
}

bool SweepBatch::workHere(int64_t& budget) {
  for (; first_ + std::ssize(results_) < end_; budget -= kWorkToSetUpTrial) {
    if (budget <= 0) return false;
    if (!trial_) trial_ = SweepTrial::make(*plan_, first_ + std::ssize(results_));
    if (!trial_->run(budget)) return false;
    results_.push_back(trial_->result());
    trial_.reset();
  }
  return true;
}

}  // namespace lm
