#include "solve/reasons/reason.hpp"

#include <numbers>

#include "base/sort.hpp"
#include "rules/board/board.hpp"
#include "rules/chomp/chomp.hpp"
#include "rules/heaps/heaps.hpp"
#include "rules/places.hpp"
#include "rules/rows/rows.hpp"

namespace lm {
namespace {

const std::vector<Step>& threeWays() {
  static const std::vector<Step> kWays{{0, 1}, {1, 0}, {1, 1}};
  return kWays;
}

bool canHaveReason(const Ruleset& rules) { return rules.players == 2 && !rules.hasSpecial() && !rules.sided(); }

bool isLoneCounter(const Ruleset& rules) {
  return rules.family == &kBoard && rules.start.size() == 1 && forbiddenPlaces(rules).empty();
}

/// Piles that allow any amount, with no splitting and no forbidden size.
bool isFreeHeaps(const Ruleset& rules, size_t piles) {
  return rules.family == &kHeaps && rules.start.size() == piles && rules.last == LastMove::Wins &&
         heapRules(rules).take.any && !heapRules(rules).splits() && forbiddenPlaces(rules).empty();
}

Text describeSquare(Coords at) { return say("The counter is {x} across and {y} up.", {{"x", at.x}, {"y", at.y}}); }

Reason reasonByParity(const Ruleset& rules, const Position& position) {
  if (!isLoneCounter(rules) || counterRules(rules).steps != threeWays() || !counterRules(rules).slides.empty())
    return {};
  const Coords at = position.parts[0];
  const bool even = at.x % 2 == 0 && at.y % 2 == 0;
  const Text rule = say("Land an even number across and an even number up from Home. Then copy each move.");
  if (rules.last == LastMove::Wins) return concluded(rule, describeSquare(at), even);
  return concluded(paragraph({rule, say("But on the left or bottom edge, land an odd number of squares from Home. Step "
                                        "onto such a square whenever you can.")}),
                   describeSquare(at), at.x == 0 || at.y == 0 ? (at.x + at.y) % 2 == 1 : even);
}

Reason reasonByDiagonal(const Ruleset& rules, const Position& position) {
  if (!isLoneCounter(rules) || rules.last != LastMove::Wins || !counterRules(rules).steps.empty() ||
      counterRules(rules).slides != std::vector<Step>{{0, 1}, {1, 0}})
    return {};
  const Coords at = position.parts[0];
  return concluded(say("Land the same number across as up. Whichever way they slide, slide just as far the other way."),
                   describeSquare(at), at.x == at.y);
}

Reason reasonByWythoff(const Ruleset& rules, const Position& position) {
  const bool queen = isLoneCounter(rules) && rules.last == LastMove::Wins && counterRules(rules).steps.empty() &&
                     counterRules(rules).slides == threeWays();
  if (!queen && !(isFreeHeaps(rules, 2) && heapRules(rules).together && heapRules(rules).next == Next::Any)) return {};
  const Coords at{position.parts[0].x, queen ? position.parts[0].y : position.parts[1].x};
  const auto partner = static_cast<int64_t>(static_cast<double>(std::abs(at.x - at.y)) * std::numbers::phi);
  return concluded(
      say("The Ws are 0 and 0, 1 and 2, 3 and 5, 4 and 7, 6 and 10, and so on, either way round. Each pair starts with "
          "the smallest number not used yet, and its difference is 1 more than the last."),
      queen ? describeSquare(at) : say("The piles are {sizes}.", {{"sizes", allOf({numeral(at.x), numeral(at.y)})}}),
      std::min(at.x, at.y) == partner);
}

/// Fibonacci Nim, and its cousin in which no move may be bigger than the last.
Reason reasonBySmallestPart(const Ruleset& rules, const Position& position) {
  if (!isFreeHeaps(rules, 1) || heapRules(rules).plain->countUp) return {};
  const bool fibonacci = heapRules(rules).next == Next::UpToDouble;
  if (!fibonacci && heapRules(rules).next != Next::NoMore) return {};
  const Text rule = paragraph(
      {fibonacci ? say("Split the pile into Fibonacci numbers (1, 2, 3, 5, 8, 13, …), always the biggest that fits.")
                 : say("Split the pile into powers of 2 (1, 2, 4, 8, 16, …), always the biggest that fits."),
       say("Take the smallest part. Then the other player can never take the smallest part that is left.")});
  int64_t left = position.parts[0].x;
  if (left == 0) return {rule};
  std::vector<int64_t> sizes{1, 2};
  while (sizes.back() < left) sizes.push_back(sizes.back() + sizes[sizes.size() - (fibonacci ? 2 : 1)]);
  std::vector<Text> parts;
  int64_t smallest = 0;
  for (; left > 0; sizes.pop_back()) {
    if (sizes.back() > left) continue;
    smallest = sizes.back();
    left -= smallest;
    parts.push_back(numeral(smallest));
  }
  const bool mayTake = isLegal(judge(rules, position, {0, {smallest, 0}}));
  return concluded(rule,
                   say(mayTake ? phrase("The pile is {parts}, and taking {part} is allowed now.")
                               : phrase("The pile is {parts}, and taking {part} is not allowed now."),
                       {{"parts", joined(parts, " + ")}, {"part", smallest}}),
                   !mayTake);
}

bool pairUp(std::vector<int64_t> lengths) {
  heapSort(lengths);
  while (lengths.size() >= 2 && lengths.back() == lengths[lengths.size() - 2]) lengths.resize(lengths.size() - 2);
  return lengths.empty();
}

std::vector<int64_t> runLengths(const std::vector<Coords>& parts) {
  std::vector<int64_t> lengths;
  for (const Coords part : parts) {
    if (runOf(part).length > 0) lengths.push_back(runOf(part).length);
  }
  return lengths;
}

Reason reasonByMirror(const Ruleset& rules, const Position& position) {
  if (!hasRuns(rules) || rules.last != LastMove::Wins) return {};
  const RowRules& own = rowRules(rules);
  if (own.next != Next::Any) return {};
  const bool halves = rules.start.size() == 1 && own.digit(1) == kLeavesAny && own.digit(2) == kLeavesAny;
  if (!halves && (rowsOf(rules).ring || !pairUp(runLengths(rules.start)))) return {};
  const Text rule =
      paragraph({rowsOf(rules).ring ? say("The first move opens the ring into one run of marbles.") : Text(),
                 halves ? say("From one run, take the middle 1 or 2, so that the two sides are alike.") : Text(),
                 say("When every run has a twin, copy each move in the twin. You will always have a move.")});
  const std::vector<int64_t> lengths = runLengths(position.parts);
  if (rowsOf(rules).isClosed(position)) {
    return own.digit(lengths[0]) != 0 ? Reason{} : concluded(rule, say("Any move now leaves one run."), true);
  }
  if (pairUp(lengths)) return concluded(rule, say("Every run has a twin."), true);
  return halves && lengths.size() == 1 ? concluded(rule, say("There is just one run."), false) : Reason{rule};
}

Reason reasonByStealing(const Ruleset& rules, const Position& position) {
  if (rules.family != &kChomp || rules.last != LastMove::Wins || cornerOfBar(rules) == Coords{}) return {};
  const Text rule =
      say("The first player can win from a whole bar of two squares or more. If eating just the far corner had a "
          "winning answer, they could "
          "make that answer their own first move. This does not say which move wins: that takes working backwards.");
  return position.parts == rules.start ? concluded(rule, say("The bar is whole."), false) : Reason{rule};
}

}  // namespace

Reason concluded(Text rule, Text seen, bool isW) {
  return {std::move(rule), paragraph({std::move(seen), isW ? say("So this is a W.") : say("So this is an L.")}),
          markOf({.moverWins = !isW})};
}

Reasoning::Reasoning(Ruleset rules) : rules_(std::move(rules)) {
  if (!rules_.sided()) sizes_ = canHaveReason(rules_) ? sizesToDivide(rules_) : sizesToShift(rules_);
  setDone(!sizes_);
}

Reason Reasoning::at(const Position& position) const {
  if (!canHaveReason(rules_)) return sizes_ ? reasonByShift(rules_, *sizes_, position) : Reason();
  if (Reason reason = sizes_ ? reasonByRemainders(rules_, *sizes_, position) : Reason(); !reason.rule.empty())
    return reason;
  for (const auto find : {reasonByDiagonal, reasonByNim, reasonByParity, reasonByWythoff, reasonBySmallestPart,
                          reasonByMirror, reasonByStealing, reasonByCopying}) {
    if (Reason reason = find(rules_, position); !reason.rule.empty()) return reason;
  }
  return {};
}

std::vector<Move> Reasoning::explained(const Position& position, std::span<const Move> winning) const {
  std::vector<Move> moves;
  for (const Move& move : winning) {
    if (at(play(rules_, position, move)).mark == Mark::W) moves.push_back(move);
  }
  return moves.empty() ? std::vector(winning.begin(), winning.end()) : moves;
}

}  // namespace lm
