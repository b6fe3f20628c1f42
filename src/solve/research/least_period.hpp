#pragma once

#include "solve/methods/repeat_scan.hpp"
#include "solve/research/pattern.hpp"

namespace lm {

/// Reduces a repeat of all the layers to the pattern of one row, whose own period can be a proper divisor.
class LeastPeriod final : public Job {
 public:
  /// `row` must outlive the steps. No preperiod is less than `steadyFrom`, since an avoided size never comes again.
  LeastPeriod(const BitRow& row, Repeat repeat, int64_t steadyFrom);

  [[nodiscard]] const Pattern& pattern() const { return pattern_; }

 private:
  bool work(int64_t& budget) override;

  enum class Stage { Dividing, Copying, GoingBack, Done };

  void divide();
  void copy();
  void goBack();

  const BitRow& row_;
  int64_t from_;
  int64_t steadyFrom_;
  Pattern pattern_;
  Stage stage_ = Stage::Dividing;
  /// The product of the period's prime factors that have not been tried yet.
  int64_t untried_;
  int64_t factor_ = 2;
  /// How many bits the stage has been through.
  int64_t done_ = 0;
  int64_t countOfW_ = 0;
};

}  // namespace lm
