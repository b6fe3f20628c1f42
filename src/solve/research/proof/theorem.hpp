#pragma once

#include <optional>
#include <vector>

#include "solve/research/proof/histories.hpp"

namespace lm::proof {

/// What a special move does, in the end, to the pattern of the plain game.
enum class Effect { Unchanged, Shifted, HigherShare, LowerShare, Rearranged, Unproved };

struct Outcome {
  Effect effect = Effect::Unproved;
  /// How many of m+n sizes in a row are L.
  Form losing;
  /// Where unchanged or shifted. Only its remainder on division by m+n matters, which may be 0 in some shifted games.
  Form shift;

  [[nodiscard]] bool isShift() const { return effect == Effect::Unchanged || effect == Effect::Shifted; }
};

/// Games that the prover treated as one.
struct Piece {
  Cone cone;
  Outcome outcome;

  /// Whether another outcome says the same of all these games, though its forms may differ.
  [[nodiscard]] bool fits(const Outcome& other) const;
};

/// The lines of their sides, the lightest first.
std::vector<Form> sidesOf(const std::vector<Piece>& pieces);

struct Condition {
  enum class Relation { Below, AtMost, Equal };

  Form form;
  Relation relation = Relation::Below;  ///< Of the form to zero.

  [[nodiscard]] bool allows(int64_t value) const {
    return relation == Relation::Below ? value < 0 : (value == 0 || (relation == Relation::AtMost && value < 0));
  }
};

/// One case of a theorem.
struct Region {
  /// Besides 1 <= m < n and the bounds of the reduced p.
  std::vector<Condition> when;
  Outcome outcome;
  /// They make it up exactly, those of most dimensions first.
  std::vector<Cone> cones;

  [[nodiscard]] bool holds(Point game) const;
};

struct Theorem {
  Variant variant;
  /// K: while p >= (K+1)(m+n), taking m+n from p changes nothing.
  int repeatsFrom = 1;
  /// If not, nothing is claimed of p >= (K+1)(m+n).
  bool coversLargeSpecials = true;
  /// Every game with a reduced p lies in exactly one.
  std::vector<Region> regions;

  [[nodiscard]] Point reduced(Point game) const;
  [[nodiscard]] const Region& regionOf(Point game) const;
  /// With the least n, then the least m, then the least p.
  [[nodiscard]] Point smallestGame(const Region& region) const;
};

}  // namespace lm::proof
