#pragma once

#include <vector>

#include "rules/values.hpp"
#include "solve/methods/bit_row.hpp"
#include "solve/methods/layers.hpp"

namespace lm {

/// Who wins one pile between two players, 64 sizes at a time. Each layer has a row, whose bit is set for a size that
/// is marked W.
class PileRows {
 public:
  /// Not for `take=any`.
  explicit PileRows(const Ruleset& rules);

  [[nodiscard]] const Layers& layers() const { return layers_; }
  [[nodiscard]] const std::vector<BitRow>& rows() const { return rows_; }
  [[nodiscard]] int64_t wordCount() const { return words_; }
  /// How many words the largest move spans.
  [[nodiscard]] int reachWords() const { return reachWords_; }
  /// The first size beyond every avoided one.
  [[nodiscard]] int64_t steadyFrom() const { return avoid_.empty() ? 0 : avoid_.back().x + 1; }

  void reserve(int layer, int64_t words) { rows_[layer].reserve(words); }
  /// Goes on towards `words` words in every row, and takes the work done from `budget`.
  void extend(int64_t words, int64_t& budget);

 private:
  /// Facts about the word of sizes being worked on, which hold in every layer.
  struct Sizes {
    uint64_t allowed = kAllBits;
    uint64_t haveRegular = kAllBits;
    uint64_t haveSpecial = kAllBits;
    uint64_t leftover = 0;
  };

  /// Of a word within a move of an avoided size, or of 0.
  Sizes enterUnsteadyWord();
  void extendLayer(int layer);
  [[nodiscard]] uint64_t movesInto(const BitRow& row, const std::vector<Bounds>& runs) const;
  [[nodiscard]] uint64_t undecided(int layer) const;

  Layers layers_;
  std::vector<Bounds> regular_;
  std::vector<Bounds> special_;
  std::vector<Coords> avoid_;
  bool canPass_;
  bool lastWins_;
  int64_t leftoverBelow_;
  int reachWords_;
  /// A bit for each regular amount below 64.
  uint64_t nearAmounts_ = 0;

  std::vector<BitRow> rows_;
  BitRow allowed_;
  int64_t words_ = 0;
  int layer_ = 0;
  size_t nextAvoided_ = 0;
  Sizes sizes_;
};

}  // namespace lm
