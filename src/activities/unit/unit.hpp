#pragma once

#include <memory>

#include "activities/activity.hpp"
#include "activities/paper/document.hpp"
#include "activities/unit/weeks.hpp"

namespace lm::unit {

/// The unit, open at one week.
class Unit : public Activity {
 public:
  using Activity::Activity;
  /// From `week`.
  static Result<std::unique_ptr<Unit>> open(Context& context, Place place);

  [[nodiscard]] Place place() const override;
  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] const Week& week() const { return weekOf(number_); }
  /// The week's work for students; empty where they can't reach this copy.
  [[nodiscard]] std::string workAddress() const;

  void showWeek(int number) { number_ = number; }
  void printWeek();
  void printWorksheet();
  void printAll();

 private:
  [[nodiscard]] std::string site() const;

  int number_ = 1;
};

/// "Week 2: Other amounts"
Text nameWeek(int number);
/// "7 to 17 min: Play in pairs"
Text headStretch(const Week& week, size_t stretch);
/// The week's work under a view: "assignment" for students, or "coach" to change it and hand it out.
Keys workLink(const Week& week, const char* view);

/// The plan with its answers, and then the worksheet and its key. `site` may be empty.
void addWeek(paper::Document& document, int number, const std::string& site);

}  // namespace lm::unit
