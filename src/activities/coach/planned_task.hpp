#pragma once

#include "activities/assignment/terms.hpp"
#include "activities/coach/game_choice.hpp"

namespace lm {

/// A lesson or some puzzles, in place of a game.
struct OtherTask {
  std::string key;
  int number = 0;
  std::string topic;
  Text goal;
  Text listed;
};

/// One task as Coach's form holds it. The game and its terms stay while another kind of task is chosen.
struct PlannedTask {
  GameChoice choice;
  Terms terms;
  std::optional<OtherTask> other;

  /// From the keys of a game and its terms.
  static Result<PlannedTask> read(Context& context, Keys keys, std::optional<OtherTask> other);

  /// A Field Day draw is short enough for a code, and its rules are safer in a link.
  [[nodiscard]] Keys keys(bool asDrawn) const;
  [[nodiscard]] Text title() const { return other ? other->listed : terms.nameTask(choice.game()); }
};

}  // namespace lm
