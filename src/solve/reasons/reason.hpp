#pragma once

#include "solve/marks.hpp"

// The secret of a game in a few sentences. tests/solve/reason_test.cpp tries each against the solver.
namespace lm {

struct Reason {
  /// How to win, and why that works. Empty where no short reason is known.
  Text rule;
  /// What the rule makes of one position. Some rules speak of only a few.
  Text here;
  Mark mark = Mark::None;
};

Reason reasonFor(const Ruleset& rules, const Position& position);

// Its parts. Each has an empty rule for a game that is not its own, and is asked only about games of two players
// without special moves.

Reason reasonByRemainders(const Ruleset& rules, const Position& position);
Reason reasonByNim(const Ruleset& rules, const Position& position);

/// A rule, and what is seen in one position, followed by the mark that this gives.
Reason concluded(Text rule, Text seen, bool isW);
/// The game has plain piles, from which any amount from 1 up to the result may be taken; or else 0.
int64_t takesUpTo(const Ruleset& rules);

}  // namespace lm
