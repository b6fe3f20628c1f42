#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rules/keys.hpp"

namespace lm {

/// What SCORM 1.2 promises to keep in `cmi.suspend_data`.
constexpr size_t kLongestSuspendData = 4096;
constexpr size_t kLongestSentence = 160;

/// How far a student is with one assignment: the same text on the device and in an LMS.
struct AssignmentProgress {
  std::string assignment;  ///< assignmentId() of its link.
  int best = 0;            ///< The most that was ever achieved.
  int metOnDay = 0;        ///< Local days since 1970, or 0.
  Keys task;
  std::string sentence;  ///< The student's own, on the secret.

  /// Never longer than kLongestSuspendData: the sentence is left out first, and then the task's state.
  [[nodiscard]] std::string write() const;
  bool operator==(const AssignmentProgress&) const = default;
};

/// None for text that is damaged or of another version.
std::optional<AssignmentProgress> readAssignmentProgress(std::string_view text);

/// A short name that differs between assignments.
std::string assignmentId(const Keys& link);

}  // namespace lm
