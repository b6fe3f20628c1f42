// One pile, whose Ws are told by a remainder.
#include "base/sort.hpp"
#include "rules/piles/piles.hpp"
#include "rules/places.hpp"
#include "solve/reasons/reason.hpp"

namespace lm {
namespace {

constexpr int64_t kBiggestAmount = 30;
constexpr int64_t kLongestPeriod = 31;
constexpr int64_t kLatestStart = 100;
// Marks that repeat for a whole move's length beyond every forbidden size repeat for ever.
constexpr int64_t kSizesLookedAt = kLatestStart + kLongestPeriod + kBiggestAmount + 1;
constexpr size_t kMostNumbersSaid = 8;

struct Remainders {
  int64_t period = 0;
  int64_t from = 0;
  std::vector<int64_t> remainders;
  std::vector<int64_t> earlier;  ///< The Ws below `from`.
};

/// The least size from which every mark is the same as the one `period` above it.
int64_t startOfRepeat(const std::vector<bool>& isW, int64_t period) {
  int64_t from = std::ssize(isW) - period;
  while (from > 0 && isW[from - 1] == isW[from - 1 + period]) --from;
  return from;
}

std::optional<Remainders> findRemainders(const Marks& sizes) {
  std::vector<bool> isW;
  for (int64_t size = 0; size <= kSizesLookedAt; ++size)
    isW.push_back(sizes.mark(sizes.positionAt({size, 0})) == Mark::W);
  for (int64_t period = 2; period <= kLongestPeriod; ++period) {
    Remainders found{period, startOfRepeat(isW, period)};
    if (found.from > kLatestStart) continue;
    for (int64_t size = 0; size < found.from; ++size) {
      if (isW[size]) found.earlier.push_back(size);
    }
    for (int64_t size = found.from; size < found.from + period; ++size) {
      if (isW[size]) found.remainders.push_back(size % period);
    }
    heapSort(found.remainders);
    const bool isShort = found.remainders.size() + found.earlier.size() <= kMostNumbersSaid;
    return isShort ? std::optional(found) : std::nullopt;
  }
  return std::nullopt;
}

Text describeRemainders(const Ruleset& rules, const Remainders& found) {
  const Slot period{"period", found.period};
  if (takesUpTo(rules) > 0) {
    return paragraph({rules.last == LastMove::Wins ? say("Leave a multiple of {period}.", {period})
                                                   : say("Leave 1 more than a multiple of {period}.", {period}),
                      say("Whatever they take, you can make the two moves add up to {period}.", {period})});
  }
  return paragraph(
      {say(found.from == 0 ? phrase("Leave a number that has remainder {remainders} when you divide it by {period}.")
                           : phrase("From {from} up, leave a number that has remainder {remainders} when you divide it "
                                    "by {period}."),
           {period, {"from", found.from}, {"remainders", eitherOf(found.remainders)}}),
       found.earlier.empty() ? Text() : say("Below that, leave {sizes}.", {{"sizes", eitherOf(found.earlier)}}),
       say("No move goes from one such number to another, so only you will leave them.")});
}

}  // namespace

Text eitherOf(const std::vector<int64_t>& numbers) {
  std::vector<Text> each;
  each.reserve(numbers.size());
  for (const int64_t number : numbers) each.push_back(numeral(number));
  return anyOf(each);
}

int64_t takesUpTo(const Ruleset& rules) {
  if (rules.family != &kPiles) return 0;
  const CounterRules& own = counterRules(rules);
  const bool plain = own.slides.empty() && own.avoid.empty() && own.steps.back().left == std::ssize(own.steps);
  return plain ? std::ssize(own.steps) : 0;
}

std::unique_ptr<Marks> sizesToDivide(const Ruleset& rules) {
  if (rules.family != &kPiles || rules.start.size() != 1) return nullptr;
  const CounterRules& own = counterRules(rules);
  if (own.takesAny() || own.steps.back().left > kBiggestAmount ||
      (!own.avoid.empty() && own.avoid.back().x >= kLatestStart))
    return nullptr;
  Ruleset longer = rules;
  longer.start = {{kSizesLookedAt, 0}};
  return std::make_unique<Marks>(longer);
}

Reason reasonByRemainders(const Ruleset& rules, const Marks& sizes, const Position& position) {
  const CounterRules& own = counterRules(rules);
  const std::optional<Remainders> found = findRemainders(sizes);
  if (!found) return {};
  const Text rule = paragraph(
      {own.countUp ? say("Think of what is left to count as a pile.") : Text(), describeRemainders(rules, *found)});
  const int64_t size = position.parts[0].x;
  if (own.avoids({size, 0})) return {rule};
  if (size < found->from)
    return concluded(rule, say("The pile is {size}.", {{"size", size}}), std::ranges::count(found->earlier, size) > 0);
  return concluded(rule,
                   say("{size} has remainder {remainder}.", {{"size", size}, {"remainder", size % found->period}}),
                   std::ranges::count(found->remainders, size % found->period) > 0);
}

}  // namespace lm
