#include "solve/methods/part_sum.hpp"

#include "solve/part_values.hpp"

namespace lm {
namespace {

class PartSum final : public Method {
 public:
  explicit PartSum(const Ruleset& rules) : values_(rules) {}

  [[nodiscard]] Solution verdict(const Position& position) const override {
    return Solution::ofTwo(values_.of(position) != 0);
  }

 private:
  bool work(int64_t& budget) override { return values_.run(budget); }
  [[nodiscard]] float partDone() const override { return values_.progress(); }

  PartValues values_;
};

}  // namespace

std::unique_ptr<Method> solveByPartSum(const Ruleset& rules) {
  return PartValues::apply(rules) ? std::make_unique<PartSum>(rules) : nullptr;
}

}  // namespace lm
