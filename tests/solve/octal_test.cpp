#include <catch_amalgamated.hpp>

#include "base/random.hpp"
#include "solve/research/octal/octal_search.hpp"
#include "support/soak.hpp"

namespace lm::test {
namespace {

/// The value of one row by the definition, from those of the shorter rows.
int definedValue(const std::vector<int>& digits, const std::vector<uint16_t>& values, int size) {
  std::vector<char> reached(OctalValues::kValueLimit + 1);
  for (int amount = 1; amount <= std::ssize(digits) && amount <= size; ++amount) {
    const int rest = size - amount;
    if ((digits[amount - 1] & (rest == 0 ? 1 : 2)) != 0) reached[values[rest]] = 1;
    for (int part = 1; 2 * part <= rest && (digits[amount - 1] & 4) != 0; ++part)
      reached[values[part] ^ values[rest - part]] = 1;
  }
  return static_cast<int>(std::ranges::find(reached, 0) - reached.begin());
}

std::optional<GrundyPeriod> periodOf(const std::vector<int>& digits, int64_t slice = 1'000'000) {
  OctalSearch search(digits);
  for (int64_t budget = slice; !search.run(budget);) budget = slice;
  return search.found();
}

}  // namespace

TEST_CASE("octal games have their published periods") {
  for (const int64_t slice : {7, 1'000'000}) {
    CHECK(periodOf({7, 7}, slice) == GrundyPeriod{71, 12});
    CHECK(periodOf({1, 3, 7}, slice) == GrundyPeriod{52, 34});
    CHECK(periodOf({1, 5, 6}, slice) == GrundyPeriod{3479, 349});
    CHECK(periodOf({3, 3, 3}, slice) == GrundyPeriod{0, 4});
  }
  CHECK(periodOf({1, 6}) == GrundyPeriod{105'351, 149'459});
  if (rounds(0, 1) == 1) CHECK(periodOf({3, 5, 4}) == GrundyPeriod{10'061'916, 1180});
}

TEST_CASE("every Grundy value of an octal game is the one that the definition gives") {
  Random random(18);
  for (int round = 0; round < rounds(40, 600); ++round) {
    std::vector<int> digits(random.between(1, 4));
    for (int& digit : digits) digit = random.between(0, 7);
    OctalValues values(digits);
    for (int size = 1; size < 200; ++size) {
      values.addNext();
      if (values.values()[size] != definedValue(digits, values.values(), size)) FAIL(round << ": row " << size);
    }
  }
  // Games with a sparse space, far enough for it to show.
  for (const std::vector<int>& digits : {std::vector{3, 5, 4}, {1, 6}, {1, 2, 7}}) {
    OctalValues values(digits);
    while (values.values().size() < 20'000) values.addNext();
    for (int round = 0; round < rounds(15, 2000); ++round) {
      const int size = random.between(200, 19'999);
      CHECK(values.values()[size] == definedValue(digits, values.values(), size));
    }
  }
}

TEST_CASE("no period is claimed until the Guy-Smith test is met") {
  // Kayles needs the rows below 2 x 71 + 2 x 12 + 2.
  OctalSearch tooFew({7, 7}, 167);
  tooFew.finish();
  CHECK(!tooFew.found());
  OctalSearch enough({7, 7}, 168);
  enough.finish();
  CHECK(enough.found() == GrundyPeriod{71, 12});
}

}  // namespace lm::test
