#include "solve/methods/long_pile.hpp"

#include "solve/methods/amounts.hpp"
#include "solve/methods/period_search.hpp"
#include "solve/methods/table.hpp"

namespace lm {
namespace {

class TwoPlayerPeriod final : public Method {
 public:
  explicit TwoPlayerPeriod(const Ruleset& rules) : rules_(rules), search_(rules, std::min(pile() + 1, kMostSizes)) {}

  [[nodiscard]] bool isInReach() const { return search_.canProve() || pile() < search_.sizeLimit(); }

  bool work(int64_t& budget) override {
    if (!search_.run(budget)) return false;
    return search_.repeat() || pile() < search_.sizesKnown() || giveUp();
  }

  [[nodiscard]] float partDone() const override { return search_.progress(); }

  [[nodiscard]] Solution verdict(const Position& position) const override {
    if (!counterRules(rules_).avoids(position.parts[0])) return Solution::ofTwo(!isW(position));
    // The rows hold nothing for an avoided size, but a game may start on one.
    if (isOver(rules_, position)) return Solution::ofTwo(rules_.last == LastMove::Loses);
    return Solution::ofTwo(!forEachMove(
        rules_, position, [&](const Move& move) { return (verdict(play(rules_, position, move)).safe & 1U) != 0; }));
  }

 private:
  [[nodiscard]] int64_t pile() const { return rules_.start[0].x; }
  [[nodiscard]] bool isW(const Position& position) const {
    return search_.isW(search_.rows().layers().of(position), position.parts[0].x);
  }

  Ruleset rules_;
  PeriodSearch search_;
};

/// With more players the scores of a table hold no lengths, so they repeat. Brent's method finds where: the last
/// window is compared with the one at a landmark, which moves up each time the distance doubles.
class SafetyPeriod final : public Method {
 public:
  SafetyPeriod(const Ruleset& rules, std::unique_ptr<StateTable> table)
      : table_(std::move(table)),
        window_(largestAmount(rules)),
        landmark_(counterRules(rules).avoid.empty() ? 0 : counterRules(rules).avoid.back().x + 1),
        nextLandmark_(2 * landmark_ + window_) {}

  bool work(int64_t& budget) override {
    const int64_t layers = table_->layerCount();
    while (budget > 0) {
      const std::span<const Score> scores = table_->scores();
      if ((landmark_ + period_ + window_) * layers > std::ssize(scores)) {
        if (tableFull_) return giveUp();
        int64_t slice = std::min(budget, kSlice);
        budget -= slice;
        tableFull_ = table_->run(slice);
        continue;
      }
      const auto first = scores.begin() + landmark_ * layers;
      const auto same = std::mismatch(first, first + window_ * layers, first + period_ * layers).first - first;
      if (same == window_ * layers) return true;
      budget -= same + 1;
      if (landmark_ + period_++ < nextLandmark_) continue;
      landmark_ = nextLandmark_;
      nextLandmark_ *= 2;
      period_ = 1;
    }
    return false;
  }

  [[nodiscard]] float partDone() const override { return table_->progress(); }

  [[nodiscard]] Solution verdict(const Position& position) const override {
    Position earlier = position;
    int64_t& size = earlier.parts[0].x;
    if (size > landmark_) size = landmark_ + (size - landmark_) % period_;
    return table_->verdict(earlier);
  }

 private:
  static constexpr int64_t kSlice = 4096;

  std::unique_ptr<StateTable> table_;
  bool tableFull_ = false;
  int64_t window_;
  int64_t landmark_;
  int64_t nextLandmark_;
  int64_t period_ = 1;
};

std::unique_ptr<Method> solveForMorePlayers(const Ruleset& rules) {
  const int64_t layers = Layers::atMost(rules);
  const int64_t moves = std::ssize(counterRules(rules).steps) + std::ssize(rules.special.steps);
  Ruleset shorter = rules;
  shorter.start[0].x = std::min(kTableLimits.states, kTableLimits.moves / moves) / layers - 1;
  if (shorter.start[0].x <
      largestAmount(rules) + (counterRules(rules).avoid.empty() ? 0 : counterRules(rules).avoid.back().x))
    return nullptr;
  std::unique_ptr<StateTable> table = StateTable::make(shorter);
  return table ? std::make_unique<SafetyPeriod>(rules, std::move(table)) : nullptr;
}

}  // namespace

std::unique_ptr<Method> solveLongPile(const Ruleset& rules) {
  if (rules.start.size() > 1) return nullptr;
  if (rules.players > 2) return solveForMorePlayers(rules);
  auto period = std::make_unique<TwoPlayerPeriod>(rules);
  return period->isInReach() ? std::move(period) : nullptr;
}

}  // namespace lm
