#include "solve/methods/pile_rows.hpp"

#include <bit>

#include "solve/methods/amounts.hpp"

namespace lm {

PileRows::PileRows(const Ruleset& rules)
    : layers_(rules),
      regular_(runsOfAmounts(counterRules(rules).steps, kWordBits)),
      special_(runsOfAmounts(rules.special.steps, kWordBits)),
      avoid_(counterRules(rules).avoid),
      canPass_(rules.hasSpecial() && rules.special.steps.front() == Step{}),
      lastWins_(rules.last == LastMove::Wins),
      leftoverBelow_(counterRules(rules).takeLeftover && !counterRules(rules).avoids({})
                         ? counterRules(rules).steps.front().left
                         : 0),
      reachWords_(static_cast<int>((largestAmount(rules) + kWordBits - 1) / kWordBits)),
      rows_(layers_.count(), BitRow(reachWords_)),
      allowed_(reachWords_) {
  for (const Step amount : counterRules(rules).steps) {
    if (amount.left < kWordBits) nearAmounts_ |= uint64_t{1} << amount.left;
  }
}

// A wasm engine runs a function slowly until it has optimised it, which takes longer the larger it is. So the inner
// loop stays apart from its caller and from what it seldom needs. Binaryen inlines whatever is not `used`.
[[gnu::noinline, gnu::used]] void PileRows::extend(int64_t words, int64_t& budget) {
  const int64_t workOfLayer = 40 + 2 * (std::ssize(regular_) + std::ssize(special_));
  const int64_t lastUnsteadyWord = steadyFrom() / kWordBits + reachWords_;
  while (words_ < words && budget > 0) {
    if (layer_ == 0) sizes_ = words_ > lastUnsteadyWord ? Sizes() : enterUnsteadyWord();
    if (rows_[layer_].wordCount() == words_) extendLayer(layer_);
    budget -= workOfLayer;
    if (++layer_ < layers_.count()) continue;
    layer_ = 0;
    ++words_;
  }
}

[[gnu::noinline, gnu::used]] PileRows::Sizes PileRows::enterUnsteadyWord() {
  Sizes sizes;
  const int64_t first = words_ * kWordBits;
  for (; nextAvoided_ < avoid_.size() && avoid_[nextAvoided_].x < first + kWordBits; ++nextAvoided_) {
    sizes.allowed &= ~(uint64_t{1} << (avoid_[nextAvoided_].x - first));
  }
  allowed_.append(sizes.allowed);
  sizes.leftover = lowBits(leftoverBelow_ - first) & ~lowBits(1 - first);
  sizes.haveRegular = movesInto(allowed_, regular_) | sizes.leftover;
  sizes.haveSpecial = movesInto(allowed_, special_);
  return sizes;
}

/// The sizes of this word from which one of the amounts leads to a set bit of `row`.
uint64_t PileRows::movesInto(const BitRow& row, const std::vector<Bounds>& runs) const {
  uint64_t sizes = 0;
  for (const Bounds run : runs) {
    const int64_t first = words_ * kWordBits - run.most;
    uint64_t low = row.bitsFrom(first);
    if (const int64_t length = run.most - run.least + 1; length > 1) {
      // Smearing by doubling covers a run of 64 amounts in six steps.
      uint64_t high = row.bitsFrom(first + kWordBits);
      for (int64_t covered = 1; covered < length && (low | high) != 0; covered *= 2) {
        const int64_t shift = std::min(covered, length - covered);
        low |= low >> shift | high << (kWordBits - shift);
        high |= high >> shift;
      }
    }
    sizes |= low;
  }
  return sizes;
}

/// The sizes that are still W after every move into bits that are already known. Inlined, since a wasm engine warms up
/// each function apart.
[[gnu::always_inline]] inline uint64_t PileRows::undecided(int layer) const {
  const Layers::Exits exits = layers_.exits(layer);
  uint64_t moverWins = movesInto(rows_[exits.regular], regular_);
  uint64_t haveMove = sizes_.haveRegular;
  if (exits.special != Layers::kNone) {
    moverWins |= movesInto(rows_[exits.special], special_);
    if (canPass_) moverWins |= rows_[exits.special].word(words_) & sizes_.haveRegular;
    haveMove |= sizes_.haveSpecial;
  }
  moverWins |= lastWins_ ? sizes_.leftover : ~haveMove;
  return sizes_.allowed & ~moverWins;
}

/// Sieves within the word: the lowest undecided size is W, and strikes out the sizes that can move to it.
void PileRows::extendLayer(int layer) {
  const int partner = layers_.exits(layer).regular;
  uint64_t open = undecided(layer);
  uint64_t marked = 0;
  if (partner < layer) {
    marked = open;
  } else if (partner == layer) {
    const uint64_t spared = ~(nearAmounts_ | 1U);
    for (; open != 0; open &= spared << std::countr_zero(open)) marked |= open & -open;
  } else {
    // Regular moves swap the two players' uses, so the two layers strike out each other's sizes.
    uint64_t partnerOpen = undecided(partner);
    uint64_t partnerMarked = 0;
    while ((open | partnerOpen) != 0) {
      const uint64_t size = (open | partnerOpen) & -(open | partnerOpen);
      const uint64_t here = open & size;
      const uint64_t there = partnerOpen & size;
      marked |= here;
      partnerMarked |= there;
      open &= ~(there * nearAmounts_ | size);
      partnerOpen &= ~(here * nearAmounts_ | size);
    }
    rows_[partner].append(partnerMarked);
  }
  rows_[layer].append(marked);
}

}  // namespace lm
