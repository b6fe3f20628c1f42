#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "solve/research/sweep.hpp"

// A sweep as a spreadsheet, the same from the page and from the command.
namespace lm {

/// A spreadsheet would turn a bare 1-4 or 8/13 into a date, so amounts keep their key and a share has two columns.
constexpr std::string_view kSweepHeading =
    "rules,change,preperiod,period,share_numerator,share_denominator,base_share_numerator,base_share_denominator,"
    "shift,shift_up";

/// What is not known is left empty.
inline std::vector<std::string> sweepCells(const SweepPlan& plan, const SweepResult& result, std::string rules) {
  std::vector<std::string> cells = {std::move(rules), std::string(kChangeIds[static_cast<int>(result.change)])};
  const auto add = [&](bool known, std::initializer_list<int64_t> numbers) {
    for (const int64_t number : numbers) cells.push_back(known ? std::to_string(number) : "");
  };
  add(result.period > 0, {result.preperiod, result.period});
  add(result.change != Change::Unproved,
      {result.share.numerator, result.share.denominator, result.baseShare.numerator, result.baseShare.denominator});
  add(result.shift.has_value(), {result.shift.value_or(Square{}).x});
  add(result.shift && plan.observed(), {result.shift.value_or(Square{}).y});
  return cells;
}

}  // namespace lm
