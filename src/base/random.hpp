#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace lm {

/// SplitMix64. The standard distributions differ between libraries, and a seed must mean the same everywhere.
class Random {
 public:
  /// Each stream of one seed is a separate sequence.
  explicit Random(uint64_t seed, uint64_t stream = 0) : state_(mix(seed) ^ mix(~stream)) {}

  uint64_t next() { return mix(state_ += 0x9E3779B97F4A7C15U); }
  uint64_t below(uint64_t bound) { return next() % bound; }
  int between(int least, int most) { return least + static_cast<int>(below(most - least + 1)); }
  bool flip() { return below(2) == 1; }

  template <class T>
  T pick(const std::vector<T>& items) {
    return items[below(items.size())];
  }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (size_t size = items.size(); size > 1; --size) std::swap(items[size - 1], items[below(size)]);
  }

 private:
  static uint64_t mix(uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
  }

  uint64_t state_;
};

}  // namespace lm
