#include "solve/methods/any_amount.hpp"

namespace lm {
namespace {

/// A size reaches every smaller one, so who is safe depends only on which outcomes have occurred below it in each
/// layer. That record can only grow, and once a size adds nothing to it no later size does. So from `settled` on,
/// every size has the same outcome.
class AnyAmount final : public Method {
 public:
  AnyAmount(Ruleset rules, std::unique_ptr<StateTable> table, int64_t settled, bool whole)
      : rules_(std::move(rules)), table_(std::move(table)), settled_(settled), whole_(whole) {}

  bool work(int64_t& budget) override {
    if (!table_->run(budget)) return false;
    const bool tooManyWins =
        rules_.players == 2 && !whole_ && rules_.start[0].x > limits::kPile && !shortlist(startOf(rules_));
    return tooManyWins ? giveUp() : true;
  }

  [[nodiscard]] float partDone() const override { return table_->progress(); }

  [[nodiscard]] Solution verdict(const Position& position) const override {
    if (whole_) return table_->verdict(position);
    Position smaller = position;
    smaller.parts[0].x = std::min(position.parts[0].x, settled_);
    return {.safe = table_->verdict(smaller).safe};
  }

  [[nodiscard]] std::optional<std::vector<Move>> shortlist(const Position& position) const override {
    const int64_t size = position.parts[0].x;
    if (size <= settled_ || verdict(play(rules_, position, {0, {1, 0}})).safe >> (rules_.players - 1) != 0) return {};
    std::vector<Move> moves;
    for (int64_t left = 0; left < settled_; ++left) {
      if (!counterRules(rules_).avoids({left, 0})) moves.push_back({0, {size - left, 0}});
    }
    if (isLegal(judge(rules_, position, kPass))) moves.push_back(kPass);
    return moves;
  }

 private:
  Ruleset rules_;
  std::unique_ptr<StateTable> table_;
  int64_t settled_;
  /// Whether the table holds every size.
  bool whole_;
};

}  // namespace

std::unique_ptr<Method> solveAnyAmount(const Ruleset& rules, TableLimits limits) {
  if (!isOneNumber(rules) || !counterRules(rules).takesAny()) return nullptr;
  const int64_t settled = Layers::atMost(rules) * (rules.players + 1) + std::ssize(counterRules(rules).avoid);
  std::unique_ptr<StateTable> table = StateTable::make(rules, limits);
  const bool whole = table != nullptr;
  if (!whole) {
    Ruleset shorter = rules;
    shorter.start[0].x = std::min(settled, rules.start[0].x);
    table = StateTable::make(shorter);
  }
  return table ? std::make_unique<AnyAmount>(rules, std::move(table), settled, whole) : nullptr;
}

}  // namespace lm
