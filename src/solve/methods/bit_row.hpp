#pragma once

#include <cstdint>
#include <vector>

namespace lm {

constexpr int kWordBits = 64;
constexpr uint64_t kAllBits = ~uint64_t{0};

/// A word with its lowest `count` bits set; any count is allowed.
constexpr uint64_t lowBits(int64_t count) {
  if (count <= 0) return 0;
  return count >= kWordBits ? kAllBits : (uint64_t{1} << count) - 1;
}

/// A growing row of bits. It reads as zeros for a margin before its start, and for two words past its end.
class BitRow {
 public:
  BitRow() : BitRow(0) {}
  explicit BitRow(int marginWords) : margin_(marginWords), words_(marginWords + kSpare) {}

  void reserve(int64_t words) { words_.reserve(margin_ + words + kSpare); }
  void append(uint64_t word) {
    words_[words_.size() - kSpare] = word;
    words_.push_back(0);
  }

  [[nodiscard]] int64_t wordCount() const { return std::ssize(words_) - margin_ - kSpare; }
  [[nodiscard]] uint64_t word(int64_t index) const { return words_[margin_ + index]; }
  [[nodiscard]] bool bit(int64_t index) const { return (word(index >> 6) >> (index & 63) & 1U) != 0; }

  /// The 64 bits that start at any bit.
  [[nodiscard]] uint64_t bitsFrom(int64_t first) const {
    const unsigned shift = first & 63;
    return word(first >> 6) >> shift | word((first >> 6) + 1) << 1U << (63 - shift);
  }

  /// The 64 bits that start `at` bits into the endless repetition of the `period` bits from `first`.
  [[nodiscard]] uint64_t cycleBits(int64_t first, int64_t period, int64_t at) const {
    uint64_t bits = 0;
    at %= period;
    for (int64_t known = 0; known < kWordBits; known += period - at, at = 0) {
      bits |= (bitsFrom(first + at) & lowBits(period - at)) << known;
    }
    return bits;
  }

  bool operator==(const BitRow&) const = default;

 private:
  static constexpr int kSpare = 3;

  int margin_;
  std::vector<uint64_t> words_;
};

}  // namespace lm
