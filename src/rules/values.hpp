#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/result.hpp"
#include "rules/ruleset.hpp"

// Reads the value of one key as people type it, and writes it back in its plain form.
namespace lm {

struct Bounds {
  int64_t least = 0;
  int64_t most = 0;
};

/// Lower case, with every kind of dash and space made the plain one.
std::string plainText(std::string_view typed);

/// The items of a list parted by commas, semicolons, spaces, "and" or "or". `none` has no items.
std::vector<std::string> listItems(std::string_view typed);

/// A whole number, also as 1,000,000, 10^18 or 1e6.
Result<int64_t> readNumber(std::string_view key, std::string_view typed, Bounds bounds);
Result<uint64_t> readSeed(std::string_view typed);
/// Numbers in the order typed: `3,5,7`.
Result<std::vector<int64_t>> readNumbers(std::string_view key, std::string_view typed, Bounds bounds);
/// Numbers and ranges, sorted and without repeats: `2-5,9`.
Result<std::vector<int64_t>> readNumberSet(std::string_view key, std::string_view typed, Bounds bounds);
/// Pairs in the order typed: `1:0,2:-1`.
Result<std::vector<Step>> readPairs(std::string_view key, std::string_view typed, Bounds bounds);
/// The index of the typed word among `words`.
Result<int> readWord(std::string_view key, std::string_view typed, std::span<const std::string_view> words);
Result<bool> readYesNo(std::string_view key, std::string_view typed);

/// The runs of consecutive numbers in a sorted set.
std::vector<Bounds> runsOf(const std::vector<int64_t>& numbers);
std::string writeNumberSet(const std::vector<int64_t>& numbers);
std::string writePair(int64_t first, int64_t second);
inline const char* yesNo(bool yes) { return yes ? "yes" : "no"; }

/// Steps or squares: `1:0,2:1`, or `none`.
template <class Pair>
std::string writePairs(const std::vector<Pair>& pairs) {
  std::vector<std::string> items;
  items.reserve(pairs.size());
  for (const auto& [first, second] : pairs) items.push_back(writePair(first, second));
  return items.empty() ? "none" : join(items, ",");
}

}  // namespace lm
