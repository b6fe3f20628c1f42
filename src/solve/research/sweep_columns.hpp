#pragma once

#include <string>
#include <vector>

#include "solve/research/sweep.hpp"

// A sweep as a spreadsheet, the same from the page and from the command. A spreadsheet would turn a bare 1-4 or 8/13
// into a date, so the rules keep their keys, a share has two columns, and each parameter is a number or a word.
namespace lm {

std::vector<std::string> sweepHeading(const SweepPlan& plan);
/// What is not known, or does not apply, is left empty.
std::vector<std::string> sweepCells(const SweepPlan& plan, const SweepResult& result);

}  // namespace lm
