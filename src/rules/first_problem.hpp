#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rules/result.hpp"

namespace lm {

/// For a reader that goes on through key after key, and reports only the first that is wrong.
class FirstProblem {
 public:
  void refuse(std::string_view key, Text cause) {
    if (!problem_) problem_ = Problem{std::string(key), std::move(cause)};
  }

  /// The value, or an empty one to go on with.
  template <class T>
  T accept(Result<T> result) {
    if (result) return std::move(*result);
    refuse(result.problem().key, result.problem().cause);
    return {};
  }

  [[nodiscard]] const std::optional<Problem>& firstProblem() const { return problem_; }

 protected:
  std::optional<Problem> problem_;
};

}  // namespace lm
