#pragma once

#include <cstdint>

namespace lm {

/// Work that is too long for one frame. Making a job is quick, and destroying it cancels it. Its results are members
/// of its own, and the way in which it is sliced never changes them.
class Job {
 public:
  virtual ~Job() = default;

  /// Takes its work from `budget`, a unit being about one move looked at, and stops once none is left. Returns done().
  bool run(int64_t& budget) { return done_ = done_ || work(budget); }
  void finish() {
    for (int64_t budget = kEndless; !run(budget);) budget = kEndless;
  }

  [[nodiscard]] bool done() const { return done_; }
  /// From 0 to 1.
  [[nodiscard]] float progress() const { return done_ ? 1 : partDone(); }

 protected:
  /// True once nothing is left to do.
  virtual bool work(int64_t& budget) = 0;
  [[nodiscard]] virtual float partDone() const { return 0; }

  /// Whether the budget is that of finish().
  static bool isEndless(int64_t budget) { return budget > kEndless / 2; }

  /// For a job that turns out to have nothing to do, or is given more.
  void setDone(bool done) { done_ = done; }

 private:
  static constexpr int64_t kEndless = int64_t{1} << 60;

  bool done_ = false;
};

inline float fractionDone(int64_t done, int64_t all) {
  return done >= all ? 1.0F : static_cast<float>(done) / static_cast<float>(all);
}

}  // namespace lm
