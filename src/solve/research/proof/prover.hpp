#pragma once

#include <memory>
#include <vector>

#include "solve/portable_job.hpp"
#include "solve/research/proof/coarsening.hpp"
#include "solve/research/proof/merging.hpp"

namespace lm::proof {

/// Proves the pattern of every game of a variant. docs/research.md gives the argument.
class Prover final : public PortableJob {
 public:
  explicit Prover(Variant variant);

  /// Once it is done.
  [[nodiscard]] const Theorem& theorem() const { return theorem_; }
  [[nodiscard]] std::string answer() const override;

 private:
  /// Games by the remainder of their special move: those where that move is below m+n, or else all the others.
  struct Task {
    Cone cone;
    bool large = false;
    float part = 0;  ///< Of the whole proof, for progress.
  };
  /// The outcomes of one task's games, from `firstPeriods` whole periods in the special move up. The last holds for
  /// ever.
  struct Proved {
    Cone cone;
    int firstPeriods = 0;
    std::vector<Outcome> outcomes;
  };

  bool workHere(int64_t& budget) override;
  [[nodiscard]] std::optional<Keys> order() const override;
  void adopt(std::string answer) override;
  [[nodiscard]] float partDoneHere() const override { return partProved_; }
  void attempt(const Task& task, int64_t& budget);
  std::vector<Outcome> outcomesOfLarge(Blocks& blocks, const Cone& cone);
  [[nodiscard]] std::vector<Piece> pieces() const;

  Theorem theorem_;
  std::vector<Task> tasks_;
  std::vector<Proved> proved_;
  float partProved_ = 0;
  std::unique_ptr<Coarsening> coarsening_;
  std::unique_ptr<Merging> merging_;
};

}  // namespace lm::proof
