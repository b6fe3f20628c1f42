#include "screens/assignment/task_screen.hpp"

#include "rules/values.hpp"

namespace lm {

Result<NumberedTask> takeNumberedTask(Keys& link) {
  for (const TaskKind& kind : taskKinds()) {
    const std::optional<std::string> typed = link.take(kind.key);
    if (!typed) continue;
    const Result<int64_t> number = readNumber(kind.key, *typed, {1, kind.most});
    if (!number) return number.problem();
    NumberedTask task{&kind, static_cast<int>(*number)};
    if (kind.topics.empty() || !link.has("topic")) return task;
    std::vector<std::string_view> keys;
    for (const Topic& topic : kind.topics) keys.push_back(topic.key);
    const Result<int> topic = readWord("topic", *link.take("topic"), keys);
    if (!topic) return topic.problem();
    task.topic = &kind.topics[*topic];
    return task;
  }
  return NumberedTask{};
}

}  // namespace lm
