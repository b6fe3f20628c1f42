#pragma once

#include <vector>

#include "solve/job.hpp"
#include "solve/research/proof/theorem.hpp"

namespace lm::proof {

/// Joins pieces that say the same wherever a few conditions describe exactly the two together.
class Merging final : public Job {
 public:
  explicit Merging(std::vector<Piece> pieces);

  /// Once it is done. In order of p.
  [[nodiscard]] const std::vector<Region>& regions() const { return regions_; }

 private:
  bool work(int64_t& budget) override;
  /// Every condition along our lines that all the chosen pieces meet.
  [[nodiscard]] std::vector<Condition> conditionsOf(const std::vector<bool>& chosen) const;
  [[nodiscard]] std::vector<bool> membersOf(size_t leader) const;
  /// Adds a piece's group to the leader's, with all that then lies inside it, unless any of that says something else.
  void tryToJoin(size_t leader, size_t other);
  [[nodiscard]] Region regionOf(size_t leader) const;

  /// Those of most dimensions first, and of those the unchanged, which so have first claim on an edge.
  std::vector<Piece> pieces_;
  std::vector<Form> lines_;
  /// For each piece, the first of its group, whose outcome the group has.
  std::vector<size_t> leaders_;
  size_t step_ = 0;
  std::vector<Region> regions_;
};

}  // namespace lm::proof
