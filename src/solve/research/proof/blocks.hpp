#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "solve/research/proof/cone.hpp"

namespace lm::proof {

/// The marks of m+n sizes in a row: where each run of W starts and where the L after it starts, in order, from 0 to
/// m+n.
using Block = std::vector<Form>;

/// Works out blocks for all the games of a cone at once, and knows each by a number. Here p is the special move's
/// remainder, below m+n. Once two ends have been met whose order differs within the cone, every answer is void.
class Blocks {
 public:
  /// All L, which also stands for the sizes below 0.
  static constexpr int kEmpty = 0;

  /// What decides the next block of one layer, besides the regular moves within that block.
  struct Inputs {
    int otherBefore = kEmpty;  ///< The block before, in the layer that regular moves lead to.
    int farSpecial = kEmpty;   ///< The two blocks that special moves lead to.
    int nearSpecial = kEmpty;
    Form stuckBelow;  ///< These sizes are L for having no move.
    Form passFrom;    ///< Special moves count only from this size.

    auto operator<=>(const Inputs&) const = default;
  };

  explicit Blocks(Cone cone) : cone_(std::move(cone)) {}

  /// The next blocks of two layers whose regular moves lead to each other.
  std::array<int, 2> next(const std::array<Inputs, 2>& inputs);
  /// The block of a layer with no special move, whose regular moves lead to these blocks.
  int follow(int otherBefore, int other, Form stuckBelow);

  [[nodiscard]] const Block& block(int number) const { return blocks_[number]; }
  /// -1, 0 or 1.
  int sign(Form form);
  /// The first form whose sign was not the same throughout the cone.
  [[nodiscard]] const std::optional<Form>& undecided() const { return undecided_; }
  /// About how many comparisons have been made.
  [[nodiscard]] int64_t work() const { return work_; }

 private:
  /// From `at` on, a layer has one more, or one fewer, run of W within reach.
  struct Event {
    Form at;
    int layer;
    int change;
  };

  void add(Event event);
  void cover(int layer, int runs, Form startBy, Form endBy, Form from = {});
  std::array<Block, 2> sweep(bool leadToEachOther);
  int numberOf(Block made);

  Cone cone_;
  std::vector<Block> blocks_{{}};
  std::map<std::array<Inputs, 2>, std::array<int, 2>> known_;
  std::map<std::tuple<int, int, Form>, int> followed_;
  /// The latest first.
  std::vector<Event> events_;
  std::optional<Form> undecided_;
  int64_t work_ = 0;
};

}  // namespace lm::proof
