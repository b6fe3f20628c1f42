#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "solve/solver.hpp"

namespace lm {

/// Easy, Medium and Hard see the end of the game 1, 4 and 10 moves off, and choose by the seed until then.
/// With more players they see as many rounds. The top level then keeps safe, or else leaves the fewest others safe.
enum class Level { Easy, Medium, Hard, Perfect };

/// The computer choosing one move, in slices. The choice depends only on the arguments given here.
class Thinking final : public Job {
 public:
  /// The position is not over. `solver` is run when the level needs it, and must outlive this.
  Thinking(Solver& solver, Position position, Level level, uint64_t seed);
  ~Thinking() override;

  /// Empty until the choice is made.
  [[nodiscard]] std::optional<Move> move() const;

 private:
  bool work(int64_t& budget) override;
  [[nodiscard]] float partDone() const override;

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace lm
