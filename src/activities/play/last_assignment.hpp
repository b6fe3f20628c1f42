#pragma once

#include "state/save_format.hpp"

namespace lm {

/// The assignment that Home offers to continue.
struct LastAssignment {
  static constexpr SaveName kSave{"last-assignment", Owner::Player};
  static constexpr Seal kSeal{};

  // As in an AssignmentPlace. With neither tasks nor a week, there is none.
  Keys tasks;
  std::optional<int> week;
  std::string form;
  int achieved = 0;
  int required = 0;
  int metOnDay = 0;

  /// Its card may be handed in only at the next meeting.
  [[nodiscard]] bool isOffered(int today) const {
    constexpr int kDaysToHandIn = 7;
    return (week || !tasks.empty()) && (metOnDay == 0 || today <= metOnDay + kDaysToHandIn);
  }
  void fields(Fields& fields) {
    constexpr Bounds kCount{0, 1'000'000};
    fields.keys("tasks", tasks);
    fields.number("week", week, kCount);
    fields.text("form", form);
    fields.number("achieved", achieved, kCount);
    fields.number("required", required, kCount);
    fields.number("met", metOnDay, kCount);
  }
};

}  // namespace lm
