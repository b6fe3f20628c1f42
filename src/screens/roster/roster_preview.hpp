#pragma once

#include "activities/roster/roster_intake.hpp"
#include "screens/pager.hpp"
#include "screens/screen.hpp"

namespace lm {

/// What was read from a class list, with the means to correct it. The screen that holds it has the button that uses it.
class RosterPreview {
 public:
  struct Options {
    std::string divisionIfNone;
    std::vector<std::string> namesTaken;
    bool divisions = true;
  };

  /// It needs a preview that was read. `controls` stand between the columns and the rows.
  void show(Ui& ui, Handle<RosterIntake> intake, const Options& options, Content controls);

 private:
  void showColumns(Ui& ui, Handle<RosterIntake> intake, const Roster& roster);
  void showRows(Ui& ui, Handle<RosterIntake> intake, const Roster& roster, const Options& options);

  bool allColumns_ = false;
  Pager pager_;
};

}  // namespace lm
