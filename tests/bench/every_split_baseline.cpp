// The baseline for `pattern` on rows: each Grundy value by its definition, from every split.
// Usage: every_split_baseline DIGITS   (those after the point). Prints the preperiod and the period.
#include <cstdint>
#include <cstdio>
#include <string_view>
#include <vector>

namespace {

constexpr size_t kValueLimit = 4096;

uint16_t nextValue(std::string_view digits, const std::vector<uint16_t>& values) {
  std::vector<uint8_t> reached(kValueLimit);
  for (size_t amount = 1; amount <= digits.size() && amount <= values.size(); ++amount) {
    const int digit = digits[amount - 1] - '0';
    const size_t rest = values.size() - amount;
    if ((digit & (rest == 0 ? 1 : 2)) != 0) reached[values[rest]] = 1;
    for (size_t part = 1; (digit & 4) != 0 && 2 * part <= rest; ++part) reached[values[part] ^ values[rest - part]] = 1;
  }
  uint16_t value = 0;
  while (reached[value] != 0) ++value;
  return value;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const std::string_view digits = argv[1];
  std::vector<uint16_t> values{0};
  for (size_t rows = 64;; rows += rows / 8) {
    while (values.size() < rows) values.push_back(nextValue(digits, values));
    const size_t half = (rows - digits.size()) / 2;
    for (size_t period = 1; period < half; ++period) {
      size_t from = rows;
      while (from > period && values[from - 1] == values[from - 1 - period]) --from;
      if (from > half) continue;
      std::printf("{\"preperiod\":%zu,\"period\":%zu}\n", from - period, period);
      return 0;
    }
  }
}
