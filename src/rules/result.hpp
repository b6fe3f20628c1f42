#pragma once

#include <optional>
#include <string>
#include <utility>

#include "text/text.hpp"

namespace lm {

/// Why input was refused. The cause is a plain sentence that can stand without the key, beside a control.
struct Problem {
  std::string key;
  Text cause;

  [[nodiscard]] Text line() const { return joined({notation(key), cause}, ": "); }
  bool operator==(const Problem&) const = default;
};

/// A value, or the problem that prevented it.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Problem problem) : problem_(std::move(problem)) {}

  explicit operator bool() const { return value_.has_value(); }
  T& operator*() { return *value_; }
  const T& operator*() const { return *value_; }
  T* operator->() { return &*value_; }
  const T* operator->() const { return &*value_; }
  [[nodiscard]] const Problem& problem() const { return problem_; }

 private:
  std::optional<T> value_;
  Problem problem_;
};

}  // namespace lm
