#pragma once

#include "rules/moves.hpp"
#include "rules/values.hpp"

// Families that the product does not have, to show that nothing under the screens needs piles or a board.
namespace lm::test {

class ToyFamily : public Family {
 public:
  using Family::Family;

  void read(RuleReader& /*reader*/, Ruleset& /*rules*/) const override {}
  [[nodiscard]] Keys write(const Ruleset& rules) const override {
    return {{std::string(keys.size), writePairs(rules.start)}};
  }
  [[nodiscard]] std::string writeMove(const Ruleset& /*rules*/, const Move& move) const override {
    return static_cast<char>('a' + move.part) + writePair(move.step.left, move.step.down);
  }
  [[nodiscard]] Text title(const Ruleset& /*rules*/) const override { return notation(keys.size); }
  [[nodiscard]] Text describeStart(const Ruleset& rules, Piece /*piece*/) const override { return title(rules); }
  [[nodiscard]] Text describeMoves(const Ruleset& rules, Piece /*piece*/) const override { return title(rules); }
  [[nodiscard]] Text describePosition(const Ruleset& /*rules*/, const Position& position,
                                      Piece /*piece*/) const override {
    return notation(writePairs(position.parts));
  }
  [[nodiscard]] Text nameMove(const Ruleset& rules, const Position& /*before*/, const Move& move) const override {
    return notation(writeMove(rules, move));
  }

 protected:
  ~ToyFamily() = default;
};

/// Take one or two side by side from a row, which may split it. A move is {how many, how many stay before them}.
class ToyRows final : public ToyFamily {
 public:
  /// One that `remembers` bars the amount of the move before.
  constexpr explicit ToyRows(bool remembers) : ToyFamily({.size = "rows"}), remembers_(remembers) {}

  bool forEachMove(const Ruleset& /*rules*/, const Position& position, MoveVisitor visit) const override {
    return (position.memory == 1 || forEachOfShape(position, {1, 0}, visit)) &&
           (position.memory == 2 || forEachOfShape(position, {2, 0}, visit));
  }
  bool forEachOfShape(const Position& position, Step shape, MoveVisitor visit) const override {
    for (int row = 0; row < std::ssize(position.parts); ++row) {
      for (int64_t before = 0; before + shape.left <= position.parts[row].x; ++before) {
        if (!visit({row, {shape.left, before}})) return false;
      }
    }
    return true;
  }
  [[nodiscard]] Step shapeOf(const Move& move) const override { return {move.step.left, 0}; }
  void apply(const Ruleset& /*rules*/, Position& position, const Move& move) const override {
    const int64_t after = position.parts[move.part].x - move.step.left - move.step.down;
    position.parts[move.part].x = move.step.down;
    position.parts.push_back({after, 0});
    std::erase(position.parts, Square{});
    if (remembers_) position.memory = move.step.left;
  }
  void makeCanonical(const Ruleset& /*rules*/, Position& position) const override { std::ranges::sort(position.parts); }

 private:
  bool remembers_;
};

/// Chomp. Each part is the height of a column, and a move is the square that is bitten.
class ToyBar final : public ToyFamily {
 public:
  constexpr ToyBar() : ToyFamily({.size = "bar"}) {}

  bool forEachMove(const Ruleset& /*rules*/, const Position& position, MoveVisitor visit) const override {
    for (int64_t x = 0; x < std::ssize(position.parts); ++x) {
      for (int64_t y = x == 0 ? 1 : 0; y < position.parts[x].x; ++y) {
        if (!visit({0, {x, y}})) return false;
      }
    }
    return true;
  }
  void apply(const Ruleset& /*rules*/, Position& position, const Move& move) const override {
    for (int64_t x = move.step.left; x < std::ssize(position.parts); ++x)
      position.parts[x].x = std::min(position.parts[x].x, move.step.down);
  }
};

inline constexpr ToyRows kToyRows(false);
inline constexpr ToyRows kToyRowsWithMemory(true);
inline constexpr ToyBar kToyBar;

inline Ruleset toyGame(const Family& family, const std::vector<int64_t>& sizes) {
  Ruleset rules{.family = &family, .special = {.uses = {1, 1}}};
  for (const int64_t size : sizes) rules.start.push_back({size, 0});
  return rules;
}

}  // namespace lm::test
