#pragma once

#include "screens/play/match_view.hpp"

namespace lm {

/// A match of two games, with a button from the first to the second, and one that leaves the second.
class TwoGamesView {
 public:
  /// `under` is a line for under the title. Returns true when `onward` is pressed.
  bool show(Ui& ui, Handle<Match> match, const Text& under, const Text& onward, Callback<void()> more = nullptr);

 private:
  MatchView view_;
};

}  // namespace lm
