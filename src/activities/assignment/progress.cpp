#include "activities/assignment/progress.hpp"

#include "base/hash.hpp"
#include "rules/values.hpp"

namespace lm {
namespace {

constexpr std::string_view kVersion = "1";
constexpr std::string_view kTaskPrefix = "t.";
constexpr Bounds kCount{0, 1'000'000};

}  // namespace

std::string AssignmentProgress::write() const {
  Keys keys{{"v", std::string(kVersion)}, {"for", assignment}, {"best", std::to_string(best)}};
  if (metOnDay > 0) keys.set("met", std::to_string(metOnDay));
  const std::string withoutTask = keys.link();
  for (const auto& [key, value] : task.entries()) keys.set(std::string(kTaskPrefix) + key, value);
  const std::string withoutSentence = keys.link();
  if (!sentence.empty()) keys.set("said", sentence);
  if (const std::string whole = keys.link(); whole.size() <= kLongestSuspendData) return whole;
  return withoutSentence.size() <= kLongestSuspendData ? withoutSentence : withoutTask;
}

std::optional<AssignmentProgress> readAssignmentProgress(std::string_view text) {
  const Result<Keys> keys = Keys::parse(text);
  if (!keys || keys->get("v") != kVersion) return std::nullopt;
  const Result<int64_t> best = readNumber("best", keys->get("best"), kCount);
  const Result<int64_t> met = keys->has("met") ? readNumber("met", keys->get("met"), kCount) : 0;
  if (!best || !met) return std::nullopt;
  AssignmentProgress progress{keys->get("for"), static_cast<int>(*best), static_cast<int>(*met)};
  progress.sentence = firstCharacters(keys->get("said"), kLongestSentence);
  for (const auto& [key, value] : keys->entries()) {
    if (key.starts_with(kTaskPrefix)) progress.task.set(key.substr(kTaskPrefix.size()), value);
  }
  return progress;
}

std::string assignmentId(const Keys& link) { return std::to_string(hashOf(link.link())); }

}  // namespace lm
