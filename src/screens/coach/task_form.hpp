#pragma once

#include "activities/coach/coach.hpp"
#include "screens/assignment/task_screen.hpp"

namespace lm {

Result<std::optional<OtherTask>> takeOtherTask(Context& context, Keys& task);

/// The form's heading and, where there are several tasks, which of them it shows.
void showTaskList(Ui& ui, Handle<Coach> coach);

/// A game, a lesson or puzzles, and which lesson or how many.
void showTaskChoice(Ui& ui, Handle<Coach> coach, Context& context);

/// The opponent, who starts, the goal and what is allowed, and whether that goal can be met.
void showTerms(Ui& ui, Handle<Coach> coach);

}  // namespace lm
