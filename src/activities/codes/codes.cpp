#include "activities/codes/codes.hpp"

#include <cctype>

#include <algorithm>
#include <vector>

#include "activities/assignment/task_keys.hpp"
#include "activities/codes/digits.hpp"
#include "rules/games.hpp"
#include "rules/values.hpp"

namespace lm {
namespace {

// As in K7DM-4XPC/ES, whose language is fixed.
constexpr char kBeforeLanguage = '/';

// No vowels, so no words, and no two that look alike in handwriting. Their number is prime, so the check character
// catches every wrong character and every swap of two.
constexpr std::string_view kAlphabet = "23456789CDFHJKMNPRTVWXY";
constexpr uint64_t kBase = kAlphabet.size();
static_assert(kBase == Digits::kBase);
constexpr std::string_view kLookAlikes = "Z2A4S5G6B8ODQD0DUV";
constexpr size_t kShortest = 4;
constexpr size_t kGroup = 4;
// A longer code holds several tasks. The check needs the longest to have fewer characters than the alphabet.
constexpr size_t kMostCharacters = 10;
constexpr size_t kMostCharactersOfList = 20;
constexpr uint64_t kTaskShapeRadix = 8;
constexpr uint64_t kFillerGrowth = 7;
constexpr uint64_t kShapeRadix = 16;

/// One key of a link, as a digit below `radix`. The digit 0 means that the key is absent.
struct Field {
  enum class Kind { Word, Words, Number, PresetCode, Spelled };

  std::string_view key;
  Kind kind = Kind::Word;
  uint64_t radix = 1;
  std::string_view words;  ///< Parted by spaces. A spare digit leaves room for a word to come. For Spelled, the signs.
};

struct CodeShape {
  std::string_view fixed;
  Field fields[6];
};

using enum Field::Kind;

constexpr std::string_view kUsualKinds = "one-pile piles board strip";
constexpr std::string_view kAllKinds = "one-pile piles board strip amounts memory jars split rows chomp";
constexpr std::string_view kSurprises = "none last-loses other-moves forbidden share-or-jump special";

constexpr Field kGame{"game", PresetCode, 16};
// For presets whose code is 16 or more. It makes a code about one character longer.
constexpr Field kLaterGame{"game", PresetCode, 512};
constexpr Field kPile{"piles", Number, 10'001};
constexpr Field kKind{"family", Word, 5, kUsualKinds};
constexpr Field kLaterKind{
    "family", Word, 16,
    "one-pile piles board strip amounts memory jars split rows chomp rectangle one-step cram domineering queens"};
constexpr Field kSurprise{"surprises", Word, 7, kSurprises};
constexpr Field kShortSeed{"seed", Number, 1'000'001};
constexpr Field kSeats{"seats", Word, 12,
                       "human,human human,easy human,medium human,hard human,perfect easy,human medium,human "
                       "hard,human perfect,human"};
constexpr Field kOpponent{"opponent", Word, 6, "easy medium hard perfect friend"};
constexpr Field kFirst{"first", Word, 5, "student computer turns choice"};
constexpr Field kGoal{"goal", Number, 12};
constexpr Field kAllow{"allow", Words, 32, "hints undo review share lab"};
constexpr Field kTopic{"topic", Word, 24,
                       "last-wins last-loses amounts counting boards forbidden nim special rows chomp cram domineering "
                       "queens own-amounts"};
// The rules of a game that a coach names for a round. A Spelled field comes last, where a short value costs least.
constexpr Field kPairGame{"game", PresetCode, 32};
constexpr Field kEnding{"last", Word, 3, "wins loses"};
constexpr Field kSmallPile{"piles", Number, 102};
constexpr Field kSpecial{"special", Number, 32};
constexpr uint64_t kManySigns = 1U << 30U;
constexpr Field kPileList{"piles", Spelled, kManySigns, "0123456789,"};
constexpr Field kAmountList{"take", Spelled, kManySigns, "0123456789,-"};

// Codes are on whiteboards and handouts: add shapes at the end, and never change one. The first that fits is used.
// There is room for any number of them. Each fifteen make a code about one character longer.
constexpr CodeShape kCodeShapes[] = {
    {"view=assignment", {kGame, kOpponent, kFirst, kGoal, kAllow, kPile}},
    {"view=assignment&game=field-day", {kOpponent, kFirst, kGoal, kAllow, kShortSeed}},
    {"view=assignment", {{"lesson", Number, 52}, {"puzzles", Number, 52}, kTopic}},
    {"view=pair&game=field-day", {kKind, kSurprise, kShortSeed}},
    {"game=field-day", {kKind, kSurprise, {"seed", Number, 1'000'000'001}}},
    {"game=field-day", {{"family", Words, 16, kUsualKinds}, {"surprises", Words, 64, kSurprises}, kShortSeed}},
    {"view=learn", {{"lesson", Number, 52}}},
    {"", {kGame, kSeats, kPile}},
    {"view=projector", {kGame, kSeats, kPile}},
    {"view=assignment", {kLaterGame, kOpponent, kFirst, kGoal, kAllow, kPile}},
    {"", {{"view", Word, 4, "projector"}, kLaterGame, kSeats, kPile}},
    {"view=pair&game=field-day", {kLaterKind, kSurprise, kShortSeed}},
    {"game=field-day", {kLaterKind, kSurprise, kShortSeed}},
    {"game=field-day", {{"family", Words, 1024, kAllKinds}, {"surprises", Words, 64, kSurprises}, kShortSeed}},
    {"view=assignment", {{"week", Number, 54}}},
    {"view=pair", {kLaterGame, kEnding, kPileList}},
    {"view=pair&take=any", {kEnding, kPileList}},
    {"view=pair", {kEnding, kSmallPile, kSpecial, kAmountList}},
    {"view=pair", {kPairGame, kEnding, kSmallPile, kSpecial, kAmountList}},
    {"view=pair",
     {kPairGame, kEnding, {"counters", Spelled, 1464, "0123456789:"}, {"board", Spelled, kManySigns, "0123456789x"}}},
    {"view=pair", {kPairGame, kEnding, {"ring", Number, 64}, {"rows", Spelled, kManySigns, "0123456789,"}}},
    {"view=pair", {kPairGame, kEnding, {"chomp", Spelled, kManySigns, "0123456789x"}}},
    {"view=pair", {kPairGame, kEnding, {"grid", Spelled, kManySigns, "0123456789x"}}},
    {"view=pair&game=field-day&family=own-amounts", {kSurprise, kShortSeed}},
    {"game=field-day&family=own-amounts", {kSurprise, kShortSeed}},
};

// One of several tasks. They are numbered from 1, as 0 ends the list, and the same rules hold for them.
constexpr CodeShape kTaskShapes[] = {
    {"", {{"lesson", Number, 52}}},
    {"", {{"puzzles", Number, 52}, kTopic}},
    {"", {kGame, kOpponent, kFirst, kGoal, kAllow}},
    {"", {kLaterGame, kOpponent, kFirst, kGoal, kAllow, kPile}},
    {"game=field-day", {kOpponent, kFirst, kGoal, kAllow, kShortSeed}},
};

std::optional<uint64_t> digitFor(const Field& field, const std::string& value, std::span<const Preset> known) {
  if (field.kind == PresetCode) {
    const auto preset = std::ranges::find(known, value, &Preset::id);
    if (preset == known.end() || static_cast<uint64_t>(preset->code) >= field.radix) return std::nullopt;
    return preset->code;
  }
  if (field.kind == Number) {
    const Result<int64_t> number = readNumber(field.key, value, {0, static_cast<int64_t>(field.radix) - 2});
    // "3,500" may be two piles.
    return number && std::to_string(*number) == value ? std::optional<uint64_t>(*number + 1) : std::nullopt;
  }
  uint64_t digit = 0;
  if (field.kind == Spelled) {
    // Signs count from 1, so that every number is one spelling.
    for (const char sign : value) {
      const size_t index = field.words.find(sign);
      digit = digit * field.words.size() + index + 1;
      if (index == std::string_view::npos || digit >= field.radix) return std::nullopt;
    }
    return value.empty() ? std::nullopt : std::optional(digit);
  }
  const std::vector<std::string> words = split(field.words, ' ');
  for (const std::string& item : field.kind == Words ? split(value, ',') : std::vector{value}) {
    const auto index = static_cast<uint64_t>(std::ranges::find(words, item) - words.begin());
    if (index == words.size()) return std::nullopt;
    digit |= field.kind == Words ? uint64_t{1} << index : index + 1;
  }
  return digit < field.radix ? std::optional(digit) : std::nullopt;
}

/// "" for a digit that stands for nothing.
std::string valueFor(const Field& field, uint64_t digit, std::span<const Preset> known) {
  if (field.kind == PresetCode) {
    const auto preset = std::ranges::find(known, static_cast<int>(digit), &Preset::code);
    if (preset != known.end()) return std::string(preset->id);
    return gamesOnOffer().whole ? "" : idForCode(static_cast<int>(digit));
  }
  if (field.kind == Number) return std::to_string(digit - 1);
  if (field.kind == Spelled) {
    std::string value;
    for (; digit > 0; digit = (digit - 1) / field.words.size())
      value.insert(0, 1, field.words[(digit - 1) % field.words.size()]);
    return value;
  }
  const std::vector<std::string> words = split(field.words, ' ');
  std::vector<std::string> chosen;
  for (uint64_t index = 0; index < words.size(); ++index) {
    if (field.kind == Words ? ((digit >> index) & 1U) != 0 : digit == index + 1) chosen.push_back(words[index]);
  }
  return join(chosen, ",");
}

/// Leaves the number as it was unless the link fits the shape.
bool pushLink(Digits& number, const CodeShape& shape, Keys link, std::span<const Preset> known) {
  const Keys fixed = *Keys::parse(shape.fixed);
  for (const auto& [key, value] : fixed.entries()) {
    if (link.take(key) != value) return false;
  }
  uint64_t whole = 0;
  uint64_t weight = 1;
  for (const Field& field : shape.fields) {
    const std::optional<std::string> value = link.take(field.key);
    const std::optional<uint64_t> digit = value ? digitFor(field, *value, known) : 0;
    if (!digit) return false;
    whole += *digit * weight;
    weight *= field.radix;
  }
  if (link.empty()) number.push(whole, weight);
  return link.empty();
}

/// Empty where the number stands for nothing.
Keys popLink(Digits& number, std::span<const CodeShape> shapes, uint64_t shape, std::span<const Preset> known) {
  if (shape >= shapes.size()) return {};
  Keys link = *Keys::parse(shapes[shape].fixed);
  for (const Field& field : shapes[shape].fields) {
    const uint64_t digit = number.pop(field.radix);
    if (digit == 0) continue;
    const std::string value = valueFor(field, digit, known);
    if (value.empty()) return {};
    link.set(field.key, value);
  }
  return link;
}

Keys popTasks(Digits& number, std::span<const Preset> known) {
  std::vector<Keys> tasks;
  while (!number.digits.empty() && tasks.size() < kMostTasks) {
    const uint64_t shape = number.popIndex(kTaskShapeRadix);
    if (shape == 0) {
      number = {};
      break;
    }
    tasks.push_back(popLink(number, kTaskShapes, shape - 1, known));
    if (tasks.back().empty()) return {};
  }
  if (tasks.size() < 2) return {};
  Keys link{{"view", "assignment"}};
  link.setAll(joinTasks(tasks));
  return link;
}

/// The digits, least first, and then the check character.
std::string spell(Digits number, size_t shortest) {
  std::string code;
  uint64_t sum = 0;
  while (!number.digits.empty() || code.size() + 1 < shortest) {
    const uint64_t digit = number.pop(kBase);
    code += kAlphabet[digit];
    // Adding 1 for each digit makes a missing or an extra 0 change the check character too.
    sum += digit * code.size() + 1;
  }
  return code + kAlphabet[sum % kBase];
}

std::string inGroups(std::string code) {
  const size_t groups = (code.size() + kGroup - 1) / kGroup;
  const size_t group = (code.size() + groups - 1) / groups;
  for (size_t at = group; at < code.size(); at += group + 1) code.insert(at, "-");
  return code;
}

std::optional<std::string> codeForTasks(std::vector<Keys> tasks, std::span<const Preset> known) {
  if (tasks[0].take("view") != "assignment") return std::nullopt;
  Digits number;
  // A short one is filled out after its end, since a row of zeros would be hard to count.
  for (uint64_t filler = 0; number.digits.size() < kMostCharacters; filler = filler * kFillerGrowth + 1) {
    number = {};
    number.push(filler * kTaskShapeRadix, 1);
    for (size_t task = tasks.size(); task-- > 0;) {
      uint64_t shape = 0;
      while (shape < std::size(kTaskShapes) && !pushLink(number, kTaskShapes[shape], tasks[task], known)) ++shape;
      if (shape == std::size(kTaskShapes)) return std::nullopt;
      number.pushIndex(shape + 1, kTaskShapeRadix);
    }
  }
  const std::string code = spell(number, kMostCharacters + 1);
  return code.size() <= kMostCharactersOfList ? std::optional(inGroups(code)) : std::nullopt;
}

/// Such as "es" or "pt-br".
bool isLanguageTag(std::string_view text) {
  constexpr size_t kLongestTag = 12;
  return text.size() >= 2 && text.size() <= kLongestTag && text[0] >= 'a' &&
         text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string_view::npos;
}

std::string charactersOf(std::string_view typed) {
  std::string code;
  for (char letter : plainText(typed)) {
    if (letter == ' ' || letter == '-' || letter == '.') continue;
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    const size_t alike = kLookAlikes.find(letter);
    code += alike != std::string_view::npos && alike % 2 == 0 ? kLookAlikes[alike + 1] : letter;
  }
  return code;
}

}  // namespace

std::optional<std::string> codeFor(const Keys& link, std::span<const Preset> known) {
  if (Keys rest = link; rest.take("switch") == "no" && rest.has("lang")) {
    std::string language = *rest.take("lang");
    for (char& letter : language) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    const std::optional<std::string> code = codeFor(rest, known);
    return code ? std::optional(*code + kBeforeLanguage + language) : std::nullopt;
  }
  if (std::vector<Keys> tasks = splitTasks(link); tasks.size() > 1) return codeForTasks(std::move(tasks), known);
  for (uint64_t shape = 0; shape < std::size(kCodeShapes) && !link.empty(); ++shape) {
    Digits number;
    if (!pushLink(number, kCodeShapes[shape], link, known)) continue;
    number.pushIndex(shape, kShapeRadix);
    if (const std::string code = spell(number, kShortest); code.size() <= kMostCharacters) return inGroups(code);
  }
  return std::nullopt;
}

Result<Keys> readCode(std::string_view typed, std::span<const Preset> known) {
  const size_t slash = typed.find(kBeforeLanguage);
  if (const std::string language = slash == std::string_view::npos ? "" : lowerCase(trim(typed.substr(slash + 1)));
      isLanguageTag(language)) {
    Result<Keys> link = readCode(typed.substr(0, slash), known);
    if (link) link->setAll({{"lang", language}, {"switch", "no"}});
    return link;
  }
  const std::string code = charactersOf(typed);
  if (code.empty()) return Problem{"code", say("Type the code that your coach gave you.")};
  if (const size_t odd = code.find_first_not_of(kAlphabet); odd != std::string::npos) {
    return Problem{"code", say("A code never has “{character}” in it. Look at that one again.",
                               {{"character", UserWords(firstCharacters(std::string_view(code).substr(odd), 1))}})};
  }
  if (code.size() < kShortest) return Problem{"code", say("That is too short for a code. Is part of it missing?")};
  if (code.size() > kMostCharactersOfList) return Problem{"code", say("That is too long for a code.")};

  const bool several = code.size() > kMostCharacters;
  Digits number;
  for (size_t index = code.size() - 1; index > 0; --index) number.push(kAlphabet.find(code[index - 1]), kBase);
  if (spell(number, several ? kMostCharacters + 1 : kShortest) != code)
    return Problem{"code", say("That code is not quite right. Check each letter and number.")};

  Keys link = several ? popTasks(number, known) : popLink(number, kCodeShapes, number.popIndex(kShapeRadix), known);
  if (!number.digits.empty() || link.empty())
    return Problem{"code", say("That code is mistyped, or it is from a newer Last Marble.")};
  return link;
}

}  // namespace lm
