#include "activities/lab/rule_words.hpp"

#include "rules/describe_rules.hpp"
#include "rules/notation.hpp"
#include "rules/places.hpp"
#include "rules/values.hpp"

namespace lm {
namespace {

struct KeyWords {
  std::string_view key;  ///< With its value, for words that fit that value alone.
  Phrase words;
};

/// In the order of a caption. A key that is not here is left out.
constexpr KeyWords kKeyWords[] = {
    {"family=ranges", phrase("every range of amounts")},
    {"family=sets", phrase("every set of amounts")},
    {"family=boards", phrase("every set of steps")},
    {"most", phrase("no move above {value}")},
    {"size", phrase("sets of up to {value}")},
    {"piles", phrase("start with {all}")},
    {"rows", phrase("rows of {all}")},
    {"ring", phrase("a ring of {value}")},
    {"board", phrase("a board of {value}")},
    {"counters", phrase("counters on {all}")},
    {"take=any", phrase("take any number")},
    {"take=none", phrase("take nothing")},
    {"take", phrase("take {value}")},
    {"octal", phrase("the octal game {value}")},
    {"split=any", phrase("a pile may be split")},
    {"split=unequal", phrase("a pile may be split unequally")},
    {"together=yes", phrase("or the same from every pile")},
    {"next=different", phrase("never the same amount twice running")},
    {"next=no-more", phrase("no more than the move before")},
    {"next=up-to-double", phrase("up to double the move before")},
    {"next=divisor", phrase("a divisor of the move before")},
    {"steps=none", {}},
    {"steps", phrase("step {value}")},
    {"slides=none", {}},
    {"slides", phrase("slide {value}")},
    {"special=none", phrase("no special move")},
    {"special", phrase("special move {value}")},
    {"each-special=all", phrase("each special move in turn")},
    {"each-special", phrase("special move {value} in turn")},
    {"uses=1", phrase("one use each")},
    {"uses", phrase("{all} uses each")},
    {"each-uses", phrase("uses {value} in turn")},
    {"consecutive=no", phrase("no two specials in a row")},
    {"consecutive=yes", phrase("two specials in a row allowed")},
    {"each-consecutive=no", phrase("no two specials in a row")},
    {"each-consecutive=yes", phrase("two specials in a row allowed")},
    {"each-consecutive", phrase("with and without two specials in a row")},
    {"avoid=none", phrase("nothing forbidden")},
    {"avoid", phrase("never land on {value}")},
    {"each-avoid", phrase("never land on {value} in turn")},
    {"leftover=take", phrase("leftovers can be taken")},
    {"leftover=stay", phrase("leftovers stay")},
    {"count=up", phrase("counting up")},
    {"share=no", phrase("counters never share")},
    {"jump=no", phrase("counters never jump")},
    {"last=loses", phrase("last move loses")},
    {"last=wins", phrase("last move wins")},
    {"against=one-use", phrase("compared with one use each")},
    {"against=in-a-row", phrase("compared with two in a row allowed")},
};

constexpr KeyWords kValueWords[] = {
    {"none", phraseIn("as the value of a rule", "none")},
    {"wins", phraseIn("the last move", "wins")},
    {"loses", phraseIn("the last move", "loses")},
    {"yes", phrase("yes")},
    {"no", phrase("no")},
    {"any", phraseIn("amount", "any")},
    {"stay", phraseIn("leftovers", "stay")},
    {"take", phraseIn("leftovers", "take")},
    {"unequal", phraseIn("parts of a split", "unequal")},
    {"different", phraseIn("from the amount before", "different")},
    {"no-more", phraseIn("than the amount before", "no more")},
    {"up-to-double", phrase("up to double")},
    {"divisor", phrase("a divisor")},
    {"squares", phrase("a square number")},
    {"primes", phrase("a prime")},
    {"up-to-half", phrase("up to half")},
    {"half", phraseIn("of a pile", "half")},
    {"divisors", phrase("a divisor")},
    {"multiples", phrase("a multiple of the other pile")},
};

Text nameItem(std::string_view key, const std::string& item, bool spelledOut) {
  const bool special = key.ends_with("special");
  if (special && (item == "0" || item == "0:0" || item == "pass")) return sayIn("as a special move", "pass");
  if (const KeyWords* word = std::ranges::find(kValueWords, item, &KeyWords::key); word != std::end(kValueWords))
    return word->words;
  if (item.starts_with("powers-of-")) return say("a power of {base}", {{"base", notation(item.substr(10))}});
  const size_t dots = item.find("..");
  const bool numbers = item.find_first_not_of("0123456789-") == std::string::npos;
  const size_t dash = numbers ? item.find('-') : dots;
  if (dash != std::string::npos && (spelledOut || (special && item[0] == '0'))) {
    return say("{least} to {most}", {{"least", nameItem(key, item.substr(0, dash), false)},
                                     {"most", notation(item.substr(dash + (numbers ? 1 : 2)))}});
  }
  if (!spelledOut || item.find(':') == std::string::npos) return notation(item);
  const Result<std::vector<Step>> pair = readPairs(key, item, {-limits::kAmount, limits::kAmount});
  if (!pair || pair->size() != 1) return notation(item);
  const Step step = (*pair)[0];
  if (special || key == "steps" || key == "slides") return describeStep(step);
  return say("{across} across and {up} up", {{"across", step.left}, {"up", step.down}});
}

/// A semicolon parts items that have spaces or commas of their own.
std::vector<Text> nameItems(std::string_view key, std::string_view value, bool spelledOut) {
  const std::string text = replaceAll(replaceAll(replaceAll(plainText(value), " to ", "-"), " -", "-"), "- ", "-");
  std::vector<std::string> items = text.ends_with(';') ? split(text, ';') : listItems(text);
  if (text == "none") items = {text};
  std::erase(items, "");
  std::vector<Text> names;
  for (size_t item = 0; item < std::min(items.size(), kMostChoicesListed); ++item)
    names.push_back(nameItem(key, items[item], spelledOut));
  if (items.size() > names.size()) names.push_back(symbol("…"));
  return names;
}

}  // namespace

Text labelValue(std::string_view key, std::string_view value) { return joined(nameItems(key, value, false), ","); }

Text nameRules(const Keys& keys) {
  std::vector<Text> names;
  Keys left = keys;
  for (const auto& [written, words] : kKeyWords) {
    const size_t equals = written.find('=');
    const std::string_view key = written.substr(0, equals);
    if (equals != std::string_view::npos && plainText(left.get(key)) != written.substr(equals + 1)) continue;
    const std::optional<std::string> value = left.take(key);
    if (!value || words.empty()) continue;
    const std::vector<Text> items = nameItems(key, *value, true);
    const bool pairs = value->find(':') != std::string::npos;
    names.push_back(say(words, {{"value", choices(items, 0, pairs)}, {"all", allOf(items)}}));
  }
  return joined(std::move(names), "; ");
}

Text nameGame(const Ruleset& rules) { return nameRules(gameKeys(rules)); }

Text rulesCaption(const Keys& keys) {
  const Text rules = nameRules(keys);
  return rules.empty() ? Text() : say("The rules: {rules}.", {{"rules", rules}});
}

}  // namespace lm
