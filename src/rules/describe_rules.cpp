#include "rules/describe_rules.hpp"

#include "rules/places.hpp"
#include "rules/values.hpp"

namespace lm {
namespace {

Text describeUses(const std::vector<int>& uses, const Text& action) {
  if (std::ranges::count(uses, uses[0]) != std::ssize(uses)) {
    std::vector<Text> counts;
    counts.reserve(uses.size());
    for (const int count : uses) counts.push_back(numeral(count));
    return say("The special move is to {action}. In turn order, the players get {counts} of them.",
               {{"action", action}, {"counts", allOf(counts)}});
  }
  if (uses[0] == 0) return say("The special move is to {action}, but nobody has one to use.", {{"action", action}});
  if (uses[0] == 2) return say("Twice per game you may {action} instead.", {{"action", action}});
  return sayCount("Once per game you may {action} instead.", "{count} times per game you may {action} instead.",
                  uses[0], {{"action", action}});
}

/// The listed special moves that really are special, or else those that the regular moves already offer.
std::vector<Step> listedShapes(const Ruleset& rules, bool special) {
  std::vector<Step> shapes = rules.special.steps;
  std::erase_if(
      shapes, [&](Step shape) { return (shape != Step{} && rules.family->isAlwaysRegular(rules, shape)) == special; });
  return shapes;
}

Text describeSpecial(const Ruleset& rules) {
  std::vector<Step> shapes = listedShapes(rules, true);
  if (shapes.empty()) return {};
  const bool pass = std::erase(shapes, Step{}) > 0;
  Text action = shapes.empty() ? sayIn("after “you may”", "pass") : rules.family->describeAction(rules, shapes);
  if (pass && !shapes.empty()) action = sayIn("after “you may”", "{action}, or pass", {{"action", action}});
  return paragraph({describeUses(rules.special.uses, action),
                    rules.special.consecutive ? Text() : say("Two special moves can’t come in a row.")});
}

}  // namespace

Text choices(std::vector<Text> items, int64_t more, bool withComma) {
  if (more > 0) items.push_back(sayCount("{count} other", "one of {count} others", more));
  if (!withComma || items.size() < 2) return anyOf(std::move(items));
  const Text last = items.back();
  items.pop_back();
  return say("{others}, or {last}", {{"others", listOf(std::move(items))}, {"last", last}});
}

Text describeNumbers(const std::vector<int64_t>& numbers) {
  std::vector<Text> items;
  int64_t more = 0;
  for (const Bounds run : runsOf(numbers)) {
    const int64_t length = run.most - run.least + 1;
    if (items.size() >= kMostChoicesListed) {
      more += length;
    } else if (length > 5) {
      items.push_back(say("{least} to {most}", {{"least", run.least}, {"most", run.most}}));
    } else {
      for (int64_t number = run.least; number <= run.most; ++number) items.push_back(numeral(number));
    }
  }
  if (more == 1) items.push_back(numeral(numbers.back()));
  return choices(items, more == 1 ? 0 : more);
}

bool hasTrueSpecial(const Ruleset& rules) { return rules.hasSpecial() && !listedShapes(rules, true).empty(); }

Text describeNeedlessSpecial(const Ruleset& rules) {
  const std::vector<Step> shapes = listedShapes(rules, false);
  if (shapes.empty()) return {};
  return say("You may already {action} as a regular move, so that is not special.",
             {{"action", rules.family->describeAction(rules, shapes)}});
}

Text whatToShrink(const Ruleset& rules) {
  const bool several = rules.start.size() > 1;
  std::vector<Text> ways;
  if (hasSquares(rules)) {
    ways = {sayIn("after “try”", "a smaller board"), several ? sayIn("after “try”", "fewer counters") : Text()};
  } else if (hasPlaces(rules) && several) {
    ways = {sayIn("after “try”", "smaller piles"), sayIn("after “try”", "fewer piles")};
  } else {
    ways = {sayIn("after “try”", "a smaller start")};
  }
  if (rules.hasSpecial()) ways.push_back(sayIn("after “try”", "fewer special moves"));
  if (rules.players > 2) ways.push_back(sayIn("after “try”", "fewer players"));
  return say("Try {ways}.", {{"ways", anyOf(ways)}});
}

Text describeRules(const Ruleset& rules, Piece piece) {
  return paragraph(
      {rules.players > 2 ? sayCount("{count} player takes turns.", "{count} players take turns.", rules.players)
                         : Text(),
       rules.family->describeMoves(rules, piece), describeSpecial(rules), rules.family->describeEnding(rules, piece)});
}

}  // namespace lm
