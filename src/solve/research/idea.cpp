#include "solve/research/idea.hpp"

#include <numeric>

#include "rules/notation.hpp"
#include "rules/values.hpp"

namespace lm {
namespace {

constexpr std::string_view kLetterKeys[] = {"take", "special", "uses", "avoid"};
constexpr std::string_view kLetterKinds[] = {"all", "odd", "even", "multiples"};
constexpr int64_t kSizesForIdea = 1'000'000;
constexpr int64_t kIdeaGameCost = 5'000;
constexpr size_t kLongestLetterRule = 200;

/// Commas part items, and so does a space between two operands, but not inside brackets. A lone o or y between two
/// items is Spanish for "or" or "and".
std::vector<std::string> formulaItems(std::string_view typed) {
  std::string text = plainText(typed);
  for (const char* comma : {" or ", " and ", ";"}) text = replaceAll(std::move(text), comma, ",");
  for (const char* range : {"...", "…", " to ", " through "}) text = replaceAll(std::move(text), range, "..");
  for (const char* brace : {"{", "}"}) text = replaceAll(std::move(text), brace, "");
  text = replaceAll(replaceAll(std::move(text), "pass", "0"), "pasar", "0");
  const auto operand = [](char sign) { return (sign >= '0' && sign <= '9') || (sign >= 'a' && sign <= 'z'); };
  std::vector<std::string> items(1);
  int depth = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    const char sign = text[at];
    depth += (sign == '(' ? 1 : 0) - (sign == ')' ? 1 : 0);
    const bool gap = sign == ' ' && !items.back().empty() && (operand(text[at - 1]) || text[at - 1] == ')') &&
                     (operand(text[at + 1]) || text[at + 1] == '(') && !items.back().ends_with("mod") &&
                     text.compare(at + 1, 3, "mod") != 0;
    if (depth > 0 || (sign != ',' && !gap)) {
      if (sign != ' ' || !items.back().empty()) items.back() += sign;
    } else if (gap && items.size() > 1 && (items.back() == "o" || items.back() == "y")) {
      items.back().clear();
    } else {
      items.emplace_back();
    }
  }
  std::erase_if(items, [](const std::string& item) { return trim(item).empty() || item == "none"; });
  return items;
}

/// 1-b and a-b are ranges, as 1-4 is. b-1 and b-a are differences.
std::string withRangeMarked(const std::string& item) {
  const size_t dash = item.find('-');
  if (dash == std::string::npos || item.find("..") != std::string::npos) return item;
  const std::string left(trim(item.substr(0, dash)));
  const std::string right(trim(item.substr(dash + 1)));
  const bool number = !left.empty() && left.find_first_not_of("0123456789") == std::string::npos;
  const bool letters = left.size() == 1 && !right.empty() && right[0] > left[0];
  return number || letters ? left + ".." + right : item;
}

Result<std::vector<int64_t>> readLetterValues(const Keys& keys, const std::string& letter, size_t most) {
  Result<std::vector<int64_t>> values =
      readNumberSet(letter, keys.has(letter) ? keys.get(letter) : kLetterRange, {0, limits::kAmount});
  if (!values) return values;
  const std::string kindKey = letter + "-is";
  const Result<int> kind = readWord(kindKey, keys.has(kindKey) ? keys.get(kindKey) : "all", kLetterKinds);
  if (!kind) return kind.problem();
  const Result<int64_t> divisor = *kind == 3
                                      ? readNumber(letter + "-of", keys.get(letter + "-of"), {1, limits::kAmount})
                                      : std::min<int64_t>(*kind + 1, 2);
  if (!divisor) return divisor.problem();
  std::erase_if(*values, [&](int64_t value) { return value % *divisor != (*kind == 1 ? 1 : 0); });
  if (values->empty()) return Problem{letter, say("That leaves no value to try. Give a range, like 1-20.")};
  if (values->size() <= most) return values;
  return Problem{letter, sayCount("That is {count} value. A letter can have {most} here.",
                                  "That is {count} values. A letter can have {most} here.", std::ssize(*values),
                                  {{"most", static_cast<int64_t>(most)}})};
}

std::optional<Problem> readLetterRules(const Keys& keys, Conjecture& idea) {
  for (const std::string_view key : kLetterKeys) {
    Result<LetterRule> rule = LetterRule::read(key, keys.get(key));
    if (!rule) return rule.problem();
    if (key == "take" && rule->items.empty()) return Problem{"take", say("Give the amounts, like 3 or b.")};
    if (!rule->items.empty()) idea.rules.push_back(std::move(*rule));
  }
  idea.letters = lettersIn(keys);
  if (idea.letters.empty()) return Problem{"take", say("Put a letter in a rule, like 3 or b.")};
  if (idea.letters.size() > 2) return Problem{"take", say("Use one or two letters in all, like a and b.")};
  for (const char* key : {"last", "consecutive"}) {
    if (keys.has(key)) idea.fixedRules.set(key, keys.get(key));
  }
  const Result<Ruleset> fixed = readRuleset(idea.fixedRules, Purpose::Pattern);
  return fixed ? std::nullopt : std::optional(fixed.problem());
}

bool meetsPrediction(const IdeaResult& result, Measure measure) {
  const auto [above, below] = result.predicted;
  if (measure == Measure::Share) return result.predicted == result.share;
  if (below != 1) return false;
  return measure == Measure::Period ? above == result.period
                                    : result.shift && (above - *result.shift) % result.period == 0;
}

}  // namespace

Result<LetterRule> LetterRule::read(std::string_view key, std::string_view typed) {
  LetterRule rule{.key = std::string(key)};
  if (typed.size() > kLongestLetterRule) return Problem{rule.key, say("That formula is too long.")};
  for (const std::string& typedItem : formulaItems(typed)) {
    const std::string item = withRangeMarked(typedItem);
    const size_t dots = item.find("..");
    const Result<Formula> first = Formula::read(key, item.substr(0, dots));
    if (!first) return first.problem();
    rule.items.push_back({*first});
    rule.written.push_back(replaceAll(replaceAll(item, " ", ""), "mod", " mod "));
    if (dots == std::string::npos) continue;
    const Result<Formula> last = Formula::read(key, item.substr(dots + 2));
    if (!last) return last.problem();
    rule.items.back().last = *last;
  }
  return rule;
}

std::string lettersIn(const Keys& keys) {
  std::vector<char> letters;
  for (const std::string_view key : kLetterKeys) {
    const Result<LetterRule> rule = LetterRule::read(key, keys.get(key));
    if (!rule) continue;
    for (const auto& [first, last] : rule->items) {
      for (const char letter : first.letters() + (last ? last->letters() : "")) letters.push_back(letter);
    }
  }
  sortAndDropRepeats(letters);
  return {letters.begin(), letters.end()};
}

Result<Conjecture> Conjecture::read(const Keys& keys) {
  Conjecture idea;
  if (std::optional<Problem> problem = readLetterRules(keys, idea)) return *problem;
  for (const char letter : idea.letters) {
    Result<std::vector<int64_t>> values =
        readLetterValues(keys, {letter}, idea.letters.size() == 1 ? kMostValuesOfOne : kMostValuesOfTwo);
    if (!values) return values.problem();
    idea.values.push_back(std::move(*values));
  }
  const Result<int> measure = readWord("measure", keys.has("measure") ? keys.get("measure") : "period", kMeasureIds);
  if (!measure) return measure.problem();
  idea.measure = static_cast<Measure>(*measure);
  const Result<Formula> prediction = Formula::read("predict", keys.get("predict"), idea.letters);
  if (!prediction) return prediction.problem();
  idea.prediction = *prediction;
  for (const char letter : prediction->letters()) {
    if (idea.letters.find(letter) == std::string::npos)
      return Problem{"predict", say("No rule has the letter {letter}.", {{"letter", notation({&letter, 1})}})};
  }
  return idea;
}

int Conjecture::count() const {
  return static_cast<int>(values[0].size() * (values.size() > 1 ? values[1].size() : 1));
}

LetterValues Conjecture::valuesAt(int index) const {
  LetterValues all{};
  for (size_t letter = 0; letter < letters.size(); ++letter) {
    const auto choices = static_cast<int>(values[letter].size());
    all[letters[letter] - 'a'] = values[letter][index % choices];
    index /= choices;
  }
  return all;
}

Result<Ruleset> Conjecture::gameAt(int index) const {
  const LetterValues all = valuesAt(index);
  Keys keys = fixedRules;
  for (const LetterRule& rule : rules) {
    std::vector<std::string> items;
    for (const auto& [firstFormula, lastFormula] : rule.items) {
      const std::optional<Share> first = firstFormula.at(all);
      const std::optional<Share> last = lastFormula ? lastFormula->at(all) : first;
      if (!first || !last || first->denominator != 1 || last->denominator != 1)
        return Problem{rule.key, say("A rule does not come to a whole number.")};
      if (first->numerator < 0) return Problem{rule.key, say("A rule comes to less than 0.")};
      if (*last < *first) return Problem{rule.key, say("A range would run backwards.")};
      items.push_back(std::to_string(first->numerator) + (first == last ? "" : "-" + std::to_string(last->numerator)));
    }
    keys.set(rule.key, join(items, ","));
  }
  Result<Ruleset> game = readRuleset(keys, Purpose::Pattern);
  if (std::optional<Problem> problem = game ? whyNoPattern(*game) : std::nullopt) return *problem;
  return game;
}

IdeaTest::IdeaTest(Conjecture idea) : idea_(std::move(idea)), order_(idea_.count()), results_(order_.size()) {
  std::vector<std::pair<int64_t, int64_t>> sizes;
  sizes.reserve(order_.size());
  for (int index = 0; index < idea_.count(); ++index) {
    const LetterValues values = idea_.valuesAt(index);
    sizes.emplace_back(std::ranges::max(values), std::accumulate(values.begin(), values.end(), int64_t{0}));
    order_[index] = index;
  }
  std::ranges::sort(order_, {}, [&](int index) { return std::pair(sizes[index], -index); });
}

int IdeaTest::count(IdeaResult::Kind kind) const {
  return static_cast<int>(std::ranges::count(results_, kind, &IdeaResult::kind));
}

std::optional<int> IdeaTest::smallest(IdeaResult::Kind kind) const {
  const auto found = std::ranges::find(order_, kind, [&](int index) { return results_[index].kind; });
  return found == order_.end() ? std::nullopt : std::optional(*found);
}

IdeaResult IdeaTest::attempt(int index, int64_t& budget) {
  using Kind = IdeaResult::Kind;
  if (!search_) {
    budget -= kIdeaGameCost;
    const Result<Ruleset> game = idea_.gameAt(index);
    if (!game) return {Kind::NoGame};
    search_ = std::make_unique<PatternSearch>(*game, kSizesForIdea);
  }
  if (!search_->run(budget)) return {};
  if (search_->state() != SolveState::Solved) return {Kind::Unproved};
  const std::optional<Share> predicted = idea_.prediction.at(idea_.valuesAt(index));
  const Pattern& pattern = search_->pattern();
  IdeaResult result{Kind::NoValue, predicted.value_or(Share{}), pattern.period, pattern.firstPlayerShare,
                    search_->shift()};
  if (predicted) result.kind = meetsPrediction(result, idea_.measure) ? Kind::Holds : Kind::Fails;
  return result;
}

bool IdeaTest::work(int64_t& budget) {
  for (; tried_ < std::ssize(order_); ++tried_) {
    if (budget <= 0) return false;
    const int index = order_[tried_];
    results_[index] = attempt(index, budget);
    if (results_[index].kind == IdeaResult::Kind::Untried) return false;
    search_.reset();
  }
  return true;
}

}  // namespace lm
