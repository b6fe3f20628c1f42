#include <vector>

#include "screens/assignment/task_screen.hpp"
#include "screens/learn/learn.hpp"

namespace lm {

std::span<const TaskKind> taskKinds() {
  static const std::vector<TaskKind> kinds = {learn::lessonTasks(), learn::puzzleTasks()};
  return kinds;
}

}  // namespace lm
