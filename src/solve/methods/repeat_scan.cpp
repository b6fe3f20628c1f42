#include "solve/methods/repeat_scan.hpp"

namespace lm {
namespace {

constexpr uint64_t kMultiplier = 0x9E3779B97F4A7C15U;

int64_t firstSteadyWord(const PileRows& rows) { return (rows.steadyFrom() + kWordBits - 1) / kWordBits; }

}  // namespace

RepeatScan::RepeatScan(const PileRows& rows)
    : rows_(rows),
      firstSteadyWord_(firstSteadyWord(rows)),
      lastWindowBit_((rows.wordCount() - rows.reachWords()) * kWordBits),
      word_(rows.wordCount() - rows.reachWords()) {
  for (int word = 0; word < rows.reachWords(); ++word) weightPastWindow_ *= kMultiplier;
}

int64_t RepeatScan::wordsNeeded(const PileRows& rows) { return firstSteadyWord(rows) + rows.reachWords() + 1; }

bool RepeatScan::work(int64_t& budget) {
  const int64_t layers = rows_.layers().count();
  for (; offsetsHashed_ < kWordBits && budget > 0; ++offsetsHashed_) {
    const uint64_t hash = lastHashes_[offsetsHashed_] = windowHash(lastWindowBit_ - offsetsHashed_);
    const uint64_t slot = hash >> (kWordBits - kFilterBits);
    filter_[slot / kWordBits] |= uint64_t{1} << slot % kWordBits;
    hash_ = lastHashes_[0];
    budget -= layers * rows_.reachWords();
  }
  for (; word_ > firstSteadyWord_ && !found_ && budget > 0; budget -= 2 * layers) {
    --word_;
    hash_ = hash_ * kMultiplier + column(word_ * kWordBits) -
            column((word_ + rows_.reachWords()) * kWordBits) * weightPastWindow_;
    const uint64_t slot = hash_ >> (kWordBits - kFilterBits);
    if ((filter_[slot / kWordBits] >> slot % kWordBits & 1U) != 0) compareWithLastWindows();
  }
  return found_ || word_ == firstSteadyWord_;
}

/// A hash of 64 sizes in every layer.
uint64_t RepeatScan::column(int64_t firstBit) const {
  uint64_t hash = 0;
  for (const BitRow& row : rows_.rows()) {
    hash = (hash ^ row.bitsFrom(firstBit)) * kMultiplier;
    hash ^= hash >> 32U;
  }
  return hash;
}

uint64_t RepeatScan::windowHash(int64_t firstBit) const {
  uint64_t hash = 0;
  for (int64_t word = rows_.reachWords() - 1; word >= 0; --word) {
    hash = hash * kMultiplier + column(firstBit + word * kWordBits);
  }
  return hash;
}

bool RepeatScan::sameWindows(int64_t firstBit, int64_t otherFirstBit) const {
  for (const BitRow& row : rows_.rows()) {
    for (int64_t bit = 0; bit < int64_t{rows_.reachWords()} * kWordBits; bit += kWordBits) {
      if (row.bitsFrom(firstBit + bit) != row.bitsFrom(otherFirstBit + bit)) return false;
    }
  }
  return true;
}

void RepeatScan::compareWithLastWindows() {
  const int64_t from = word_ * kWordBits;
  for (int offset = kWordBits - 1; offset >= 0 && !found_; --offset) {
    const int64_t copy = lastWindowBit_ - offset;
    if (lastHashes_[offset] == hash_ && sameWindows(from, copy)) found_ = Repeat{from, copy - from};
  }
}

}  // namespace lm
