#include "activities/learn/meeting_state.hpp"

#include <cstdlib>

#include "activities/learn/exercise.hpp"

namespace lm::learn {
namespace {

constexpr int kMeetingVersion = 1;
constexpr int kMinutesKept = 60;
constexpr int kLargestCount = 1'000'000'000;

int minuteOf(const Context& context) { return static_cast<int>(context.now() / 60'000); }

}  // namespace

MeetingState MeetingState::load(Context& context) {
  const Keys keys = context.readSave(kMeetingSave, kMeetingVersion).value_or(Keys());
  const auto count = [&](const char* key) { return countIn(keys, key, kLargestCount); };
  if (std::abs(minuteOf(context) - count("at")) > kMinutesKept) return {};
  return {keys.has("part") ? std::optional(count("part")) : std::nullopt,
          keys.get("contest"),
          {count("class"), count("computer")}};
}

void MeetingState::save(Context& context) const {
  Keys keys{{"at", std::to_string(minuteOf(context))},
            {"contest", contest},
            {"class", std::to_string(wins[0])},
            {"computer", std::to_string(wins[1])}};
  if (part) keys.set("part", std::to_string(*part));
  context.writeSave(kMeetingSave, kMeetingVersion, keys);
}

}  // namespace lm::learn
