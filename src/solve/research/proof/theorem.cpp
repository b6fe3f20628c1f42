#include "solve/research/proof/theorem.hpp"

#include <algorithm>
#include <set>

namespace lm::proof {

bool Piece::fits(const Outcome& other) const {
  // A formula for a shift may come to zero along a line.
  const bool alike = other.effect == outcome.effect || (other.effect == Effect::Shifted && outcome.isShift());
  if (!alike || cone.signOf(other.losing - outcome.losing) != 0) return false;
  const Form difference = other.shift - outcome.shift;
  const int64_t periods = difference.at(cone.corners[0]) / kPeriod.at(cone.corners[0]);
  return cone.signOf(difference - kPeriod * periods) == 0;
}

std::vector<Form> sidesOf(const std::vector<Piece>& pieces) {
  std::set<std::pair<int64_t, Form>> byWeight;
  for (const Piece& piece : pieces) {
    for (const Form line : piece.cone.sides()) byWeight.emplace(line.weight(), line);
  }
  std::vector<Form> lines;
  lines.reserve(byWeight.size());
  for (const auto& [weight, line] : byWeight) lines.push_back(line);
  return lines;
}

bool Region::holds(Point game) const {
  return std::ranges::all_of(when,
                             [&](const Condition& condition) { return condition.allows(condition.form.at(game)); });
}

Point Theorem::smallestGame(const Region& region) const {
  // It ends, since the sum of a cone's corners lies inside it.
  for (int64_t n = 2;; ++n) {
    for (int64_t m = 1; m < n; ++m) {
      for (int64_t p = 0; p < (repeatsFrom + 1) * (m + n); ++p) {
        if (region.holds({m, n, p})) return {m, n, p};
      }
    }
  }
}

Point Theorem::reduced(Point game) const {
  const int64_t period = kPeriod.at(game);
  if (game.p >= (repeatsFrom + 1) * period) game.p = repeatsFrom * period + game.p % period;
  return game;
}

const Region& Theorem::regionOf(Point game) const {
  return *std::ranges::find_if(regions, [&](const Region& region) { return region.holds(reduced(game)); });
}

}  // namespace lm::proof
