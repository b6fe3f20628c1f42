#pragma once

#include "base/callback.hpp"
#include "screens/learn/panel.hpp"

namespace lm::learn {

/// What a lesson, the puzzles or Mark it yourself puts around an exercise.
struct Surround {
  Text title;
  int serial = 0;         ///< Changes with the exercise.
  Text introduction;      ///< Read out before the prompt: "Step 2 of 6."
  bool newRules = false;  ///< Puts the rules beside the prompt, where they can't be missed.
  Callback<void()> underTitle;
  Callback<Response()> onward;  ///< The button to press once the exercise is done.
  Callback<Response()> again;   ///< In place of the button that plays a lost game again.
  Callback<void()> tools;
};

/// An exercise, filling the main column: the felt, and beside it what to do and how it went.
class ExerciseView {
 public:
  void show(Ui& ui, Handle<Exercise> exercise, const Surround& surround);

 private:
  void follow(const Ui& ui, const Exercise& exercise, int serial);
  void showFelt(Ui& ui, Handle<Exercise> exercise);
  void showRules(Ui& ui, const Exercise& exercise) const;
  void showWork(Ui& ui, Handle<Exercise> exercise, const Surround& surround);

  std::unique_ptr<Panel> panel_;
  int serial_ = 0;
  bool wasDone_ = false;
  bool justDone_ = false;
  bool wasSettled_ = false;
  bool justSettled_ = false;
  Text firstStatus_;
  bool begun_ = false;
};

}  // namespace lm::learn
