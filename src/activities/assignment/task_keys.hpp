#pragma once

#include <vector>

#include "rules/keys.hpp"

// Several tasks in one link or one save: `lesson=2&2.game=nim&2.goal=1&3.puzzles=6`. The first task's keys have no
// number, so one task alone is written as it always was.
namespace lm {

constexpr int kMostTasks = 6;

/// At least one. A key whose number is not from 2 to kMostTasks stays with the first task, as it is.
std::vector<Keys> splitTasks(const Keys& keys);
/// The same for a link, which must number its tasks without a gap.
Result<std::vector<Keys>> readTasks(const Keys& link);
Keys joinTasks(const std::vector<Keys>& tasks);
/// The problem of a task, counted from 0, under the key that the link has.
Problem inTask(size_t task, Problem problem);

}  // namespace lm
