#include "activities/lab/table_marks.hpp"

#include "rules/family.hpp"

namespace lm {

bool isTabledBySize(const Ruleset& rules) { return rules.family->startsFromOneSize(rules); }

TableMarks::TableMarks(const Ruleset& rules, const Position& from, Wanted wanted, bool withGrundy) {
  const Ruleset game = restartedAt(rules, from);
  const bool separate = PartValues::apply(game);
  if (withGrundy && separate) values_ = std::make_unique<PartValues>(game);
  if (separate || isTabledBySize(rules)) {
    sizes_ = std::make_unique<Solver>(game, wanted);
  } else {
    places_ = std::make_unique<Marks>(rules, from, withGrundy);
  }
  grundyDecides_ = separate || grundyApplies(rules, from);
}

bool TableMarks::work(int64_t& budget) {
  if (places_) return places_->run(budget);
  return sizes_->run(budget) && (tooBig() || !values_ || values_->run(budget));
}

std::optional<int64_t> TableMarks::grundy(const Position& position) const {
  if (places_) return places_->grundy(position);
  return values_ ? std::optional(values_->of(position)) : std::nullopt;
}

}  // namespace lm
