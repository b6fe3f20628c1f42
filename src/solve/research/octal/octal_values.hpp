#pragma once

#include <cstdint>
#include <vector>

namespace lm {

/// The Grundy value of each row of an octal game in turn, by the sparse-space method of Gangolli and Plambeck. A mask
/// parts the values into rare and common. Only a split with a rare part can give a common value, so those few splits
/// find the least common value that is missing. That is the answer unless some smaller rare value is missing too.
class OctalValues {
 public:
  static constexpr int kValueLimit = 4096;

  /// `digits[k - 1]` is about taking k: 1 if that may be a whole run, plus 2 if one run may be left, plus 4 if two.
  explicit OctalValues(const std::vector<int>& digits);

  /// Adds one value and returns about how many moves that looked at. None may follow one that is out of range.
  int64_t addNext();
  [[nodiscard]] const std::vector<uint16_t>& values() const { return values_; }
  [[nodiscard]] bool outOfRange() const { return values_.back() >= kValueLimit; }

 private:
  /// One part of a split. The other is the row `distance` below the one that is split.
  struct Part {
    int32_t distance;
    uint16_t value;

    auto operator<=>(const Part&) const = default;
  };

  void chooseMask();
  void addRareParts(int32_t size);
  /// Whether some split of the next row gives this rare value.
  bool isSplitInto(uint16_t value, int64_t& looked);

  std::vector<int> digits_;
  std::vector<int> splitAmounts_;
  std::vector<uint16_t> values_{0};
  /// How many rows have each value.
  std::vector<int64_t> counts_;
  /// For each value, the latest size from which a move reached it.
  std::vector<int32_t> reachedFrom_;
  std::vector<uint8_t> isRare_;
  /// Sorted.
  std::vector<Part> rareParts_;
  /// For each rare value, parts that have given it before, the most useful first. Rows nearly repeat, so one of these
  /// usually gives it again, where a search might have to go far.
  std::vector<std::vector<Part>> witnesses_;
};

}  // namespace lm
