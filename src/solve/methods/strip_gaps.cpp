#include "solve/methods/strip_gaps.hpp"

#include "base/sort.hpp"
#include "rules/counters/counters.hpp"

namespace lm {
namespace {

class StripGaps final : public Method {
  bool work(int64_t& /*budget*/) override { return true; }

  [[nodiscard]] Solution verdict(const Position& position) const override {
    std::vector<int64_t> places = {-1};
    for (const Coords counter : position.parts) places.push_back(counter.x);
    heapSort(places);
    int64_t sum = 0;
    for (auto far = std::ssize(places) - 1; far > 0; far -= 2) sum ^= places[far] - places[far - 1] - 1;
    return Solution::ofTwo(sum != 0);
  }
};

}  // namespace

std::unique_ptr<Method> solveByGaps(const Ruleset& rules) {
  const CounterRules& own = counterRules(rules);
  const bool coins = own.height == 1 && own.slides == std::vector<Step>{{1, 0}} && !own.share && !own.jump;
  return coins ? std::make_unique<StripGaps>() : nullptr;
}

}  // namespace lm
