#include "activities/assignment/task_list.hpp"

#include "activities/assignment/task_keys.hpp"
#include "rules/values.hpp"

namespace lm {

Text TaskList::goal() const {
  return size() == 1 ? inHand().goal() : sayCount("Finish {count} task", "Finish {count} tasks", ownTasks());
}

int TaskList::achieved() const {
  int sum = 0;
  for (const Task* task : tasks_) sum += task->achieved();
  return sum;
}

int TaskList::required() const {
  int sum = 0;
  for (const Task* task : tasks_) sum += task->required();
  return sum;
}

std::vector<Text> TaskList::work() const {
  std::vector<Text> lines;
  for (const Task* task : tasks_) {
    for (const Text& line : task->work()) lines.push_back(line);
  }
  return lines;
}

Keys TaskList::state() const {
  if (size() == 1) return inHand().state();
  std::vector<Keys> states;
  states.reserve(tasks_.size());
  for (const Task* task : tasks_) states.push_back(task->state());
  Keys keys = joinTasks(states);
  // Half-done work gives way to results, and that of the task in hand goes last.
  for (int later = 1; later <= size() && keys.link().size() > kLongestTaskState; ++later) {
    const int index = (index_ + later) % size();
    states[index] = tasks_[index]->results();
    keys = joinTasks(states);
  }
  keys.set("task", std::to_string(index_ + 1));
  return keys;
}

void TaskList::resume(const Keys& state) {
  std::vector<Keys> states = splitTasks(state);
  const Result<int64_t> number = readNumber("task", states[0].take("task").value_or(""), {1, size()});
  index_ = number ? static_cast<int>(*number) - 1 : firstInHand();
  states.resize(tasks_.size());
  for (int index = 0; index < size(); ++index) tasks_[index]->resume(states[index]);
}

void TaskList::addEarlier(const Keys& state) {
  std::vector<Keys> states = splitTasks(state);
  states.resize(tasks_.size());
  for (int index = 0; index < size(); ++index) tasks_[index]->addEarlier(states[index]);
}

void TaskList::creditPlayer() {
  for (Task* task : tasks_) task->creditPlayer();
}

void TaskList::receive(const Message& news) {
  for (Task* task : tasks_) task->receive(news);
}

std::optional<int> TaskList::nextUndone() const {
  const int from = inPairs() ? lastOwn_ : index_;
  for (int later = 0; later < size(); ++later) {
    if (const int index = (from + later) % size(); index < ownTasks() && !tasks_[index]->done()) return index;
  }
  return std::nullopt;
}

}  // namespace lm
