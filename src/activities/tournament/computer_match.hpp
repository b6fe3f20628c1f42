#pragma once

#include <array>
#include <memory>

#include "solve/computer.hpp"

namespace lm {

/// Two games between two computer players, played out in slices.
class ComputerMatch final : public Job {
 public:
  /// The first level starts the first game.
  ComputerMatch(Ruleset rules, std::array<Level, 2> levels, uint64_t seed);

  /// The first player's wins. It needs done().
  [[nodiscard]] int firstWins() const { return firstWins_; }

 private:
  bool work(int64_t& budget) override;

  Solver solver_;
  std::array<Level, 2> levels_;
  uint64_t seed_;
  Position position_;
  std::unique_ptr<Thinking> thinking_;
  int gamesPlayed_ = 0;
  int firstWins_ = 0;
};

}  // namespace lm
