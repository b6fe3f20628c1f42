#include "solve/research/row_period.hpp"

#include "rules/rows/rows.hpp"
#include "solve/part_values.hpp"

namespace lm {

std::unique_ptr<OctalSearch> seekRowPeriod(const Ruleset& rules, int64_t mostRows) {
  const std::vector<int> digits = octalDigits(rules);
  if (digits.empty() || rowsOf(rules).ring || !PartValues::apply(rules)) return nullptr;
  const int64_t rows = std::min(mostRows, OctalSearch::kMostRows);
  return std::make_unique<OctalSearch>(digits, rows, rows * (OctalSearch::kMostWork / OctalSearch::kMostRows));
}

}  // namespace lm
