#include "activities/assignment/task_keys.hpp"

namespace lm {
namespace {

std::string keyInTask(size_t task, const std::string& key) {
  return task == 0 ? key : std::to_string(task + 1) + "." + key;
}

}  // namespace

std::vector<Keys> splitTasks(const Keys& keys) {
  std::vector<Keys> tasks(1);
  for (const auto& [key, value] : keys.entries()) {
    const bool numbered = key.size() > 2 && key[0] > '1' && key[0] <= '0' + kMostTasks && key[1] == '.';
    const size_t task = numbered ? key[0] - '1' : 0;
    while (tasks.size() <= task) tasks.emplace_back();
    tasks[task].set(std::string_view(key).substr(numbered ? 2 : 0), value);
  }
  return tasks;
}

Result<std::vector<Keys>> readTasks(const Keys& link) {
  std::vector<Keys> tasks = splitTasks(link);
  for (const auto& [key, value] : tasks[0].entries()) {
    if (key[0] < '0' || key[0] > '9') continue;
    return Problem{excerpt(key).english(),
                   say("The first task has no number, and the others are 2 to {most}.", {{"most", kMostTasks}})};
  }
  for (int task = 0; task + 1 < std::ssize(tasks); ++task) {
    if (tasks[task].empty()) return Problem{"", say("Task {number} is missing from the link.", {{"number", task + 1}})};
  }
  return tasks;
}

Keys joinTasks(const std::vector<Keys>& tasks) {
  Keys keys;
  for (size_t task = 0; task < tasks.size(); ++task) {
    for (const auto& [key, value] : tasks[task].entries()) keys.set(keyInTask(task, key), value);
  }
  return keys;
}

Problem inTask(size_t task, Problem problem) {
  problem.key = keyInTask(task, problem.key);
  return problem;
}

}  // namespace lm
