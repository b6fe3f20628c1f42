#include "rules/describe_rules.hpp"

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

Text describeSpecial(const Ruleset& rules) {
  if (!rules.hasSpecial()) return {};
  std::vector<Step> shapes = rules.special.steps;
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

Text describeRules(const Ruleset& rules, Piece piece) {
  return paragraph(
      {rules.players > 2 ? sayCount("{count} player takes turns.", "{count} players take turns.", rules.players)
                         : Text(),
       rules.family->describeMoves(rules, piece), describeSpecial(rules), rules.family->describeEnding(rules, piece)});
}

}  // namespace lm
