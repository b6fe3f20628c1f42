#pragma once

#include <array>
#include <optional>
#include <string>

#include "activities/context.hpp"

namespace lm::learn {

constexpr const char* kMeetingSave = "meeting";

/// How far a meeting has got. It lapses after an hour with no change, so that the next one starts afresh.
struct MeetingState {
  std::optional<int> part;    ///< Of the plan, counting on into the extensions: the one whose link was last opened.
  std::string contest;        ///< The rules and the level that the score is for.
  std::array<int, 2> wins{};  ///< Of the class, and of the computer.

  static MeetingState load(Context& context);
  void save(Context& context) const;
};

}  // namespace lm::learn
