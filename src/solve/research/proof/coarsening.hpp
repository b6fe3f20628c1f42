#pragma once

#include <vector>

#include "solve/job.hpp"
#include "solve/research/proof/theorem.hpp"

namespace lm::proof {

/// The prover cuts along thousands of lines at which the outcome does not change. This cuts the games afresh, from the
/// top down, along lines that part different outcomes.
class Coarsening final : public Job {
 public:
  /// The pieces cover the games with p < `periods` times m+n.
  Coarsening(std::vector<Piece> fine, int periods);

  /// Once it is done. They cover the same games.
  [[nodiscard]] const std::vector<Piece>& pieces() const { return coarse_; }

 private:
  /// A cone, and the fine pieces that make it up, those of most dimensions first.
  struct Task {
    Cone cone;
    std::vector<Piece> fine;
    /// For each piece of full dimension, a number that those with the same outcome share.
    std::vector<int> kinds;
    /// Those along which it may be cut.
    std::vector<Form> lines;
    size_t linesTried = 0;
    Form best;
    int64_t bestCost = INT64_MAX;
  };

  bool work(int64_t& budget) override;
  void add(Cone cone, std::vector<Piece> fine, const std::vector<Form>& lines);
  static int64_t costOf(const Task& task, Form line);

  std::vector<Task> tasks_;
  std::vector<Piece> coarse_;
};

}  // namespace lm::proof
