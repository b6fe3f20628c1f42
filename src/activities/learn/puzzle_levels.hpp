#pragma once

#include "activities/assignment/task.hpp"
#include "activities/learn/step.hpp"
#include "activities/play/game.hpp"
#include "solve/solver.hpp"

namespace lm::learn {

constexpr int kPuzzlesInALevel = 3;

struct Puzzle {
  Game largest;
  Aim aim = Aim::FindMove;  ///< Or FindSeat; for a day, Win or Choose.
  /// The puzzle's own start, once `largest` is solved.
  Callback<std::vector<Coords>(const Solver&)> pickStart;
};

/// From 1. Past the last level, the puzzles mix the harder ones.
int levelOfPuzzle(int number);
/// A FindMove has a winning move and a losing one. A FindSeat is as often for the first player as for the second.
Puzzle puzzleFor(uint64_t seed, int number);
/// The same, but never with the start of the puzzle before it, whose answer is known by then.
Puzzle assignedPuzzle(uint64_t seed, int number, const Topic* topic);
/// The same for everybody, and played to its end. At level 0 the first player can win, and above it she picks her seat.
Puzzle puzzleOfDay(int day, int level);

/// Links and codes hold their keys, so none may change.
std::span<const Topic> puzzleTopics();
/// "Solve 6 puzzles: Nim"
Text namePuzzleTask(int count, const Topic* topic);

}  // namespace lm::learn
