#include "text/text.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "text/catalogue.hpp"

namespace lm {
namespace {

const Catalogue* languageInUse = nullptr;
/// A count, since a later catalogue may have the address of an earlier one.
int changesOfLanguage = 0;

constexpr Phrase kThousands = phraseIn("between thousands, as in 1,000", ",");

std::string grouped(int64_t number, const Catalogue* language) {
  std::string digits = std::to_string(number);
  const size_t sign = number < 0 ? 1 : 0;
  for (size_t end = digits.size(); end > 3 + sign; end -= 3) digits.insert(end - 3, Text(kThousands).in(language));
  return digits;
}

void append(std::string& words, const Text& text, const Catalogue* language) {
  language != nullptr ? words += text.in(language) : words += text.english();
}

std::string filled(std::string_view sentence, const std::vector<Slot>& slots, const Catalogue* language) {
  constexpr size_t kUsualSlot = 8;
  std::string words;
  if (sentence.size() > 2 * kUsualSlot) words.reserve(sentence.size() + slots.size() * kUsualSlot);
  for (size_t open = sentence.find('{'); open != std::string_view::npos; open = sentence.find('{')) {
    const size_t close = sentence.find('}', open);
    if (close == std::string_view::npos) break;
    const std::string_view name = sentence.substr(open + 1, close - open - 1);
    const auto slot = std::ranges::find_if(slots, [&](const Slot& each) { return each.name == name; });
    words += sentence.substr(0, slot != slots.end() ? open : close + 1);
    if (slot != slots.end()) append(words, slot->value, language);
    sentence.remove_prefix(close + 1);
  }
  words += sentence;
  return words;
}

Text withLastApart(std::vector<Text> items, Phrase sentence) {
  std::erase(items, Text());
  if (items.size() < 2) return listOf(std::move(items));
  Text last = std::move(items.back());
  items.pop_back();
  return say(sentence, {{"others", listOf(std::move(items))}, {"last", std::move(last)}});
}

}  // namespace

struct Text::Body {
  enum class Kind { Fixed, Number, Sentence, List };

  Kind kind = Kind::Fixed;
  Phrase sentence;
  const char* plural = nullptr;
  int64_t number = 0;
  const char* separator = "";
  std::vector<Slot> slots;
  std::string english;
  // Each frame shows the same words again.
  mutable std::string translated;
  mutable int translatedAfter = 0;

  [[nodiscard]] std::string_view patternIn(const Catalogue* language) const {
    std::string_view own;
    if (language != nullptr) {
      own = plural != nullptr ? language->translateCount(sentence.english_, number)
                              : language->translate(sentence.context_, sentence.english_);
    }
    if (!own.empty()) return own;
    return plural != nullptr && number != 1 ? plural : sentence.english_;
  }

  [[nodiscard]] std::string wordsIn(const Catalogue* language) const {
    if (kind == Kind::Fixed) return english;
    if (kind == Kind::Number) return grouped(number, language);
    if (kind == Kind::Sentence) return filled(patternIn(language), slots, language);
    std::string words;
    for (const Slot& item : slots) append(words += words.empty() ? "" : separator, item.value, language);
    return words;
  }
};

Text::Text() = default;
Text::Text(const Text& other) = default;
Text::Text(Text&& other) noexcept = default;
Text& Text::operator=(const Text& other) = default;
Text& Text::operator=(Text&& other) noexcept = default;
Text::~Text() = default;

Text::Text(Body&& body) {
  if (body.kind != Body::Kind::Fixed) body.english = body.wordsIn(nullptr);
  if (!body.english.empty()) body_ = std::make_shared<const Body>(std::move(body));
}

Text::Text(Phrase sentence) {
  if (sentence.empty()) return;
  // Each frame says the same labels again.
  thread_local std::array<Text, 1021> recent;
  Text& kept = recent[reinterpret_cast<uintptr_t>(sentence.english_) % recent.size()];
  if (!kept.body_ || kept.body_->sentence != sentence) kept = Text(sentence, nullptr, 0, {});
  body_ = kept.body_;
}

Text::Text(UserWords typed) : Text(Body{.english = std::string(typed.words)}) {}

Text::Text(Phrase sentence, const char* plural, int64_t count, std::initializer_list<Slot> slots) {
  Body body{.kind = Body::Kind::Sentence, .sentence = sentence, .plural = plural, .number = count, .slots = slots};
  if (plural != nullptr) body.slots.emplace_back("count", count);
  *this = Text(std::move(body));
}

const std::string& Text::english() const {
  static const std::string nothing;
  return body_ ? body_->english : nothing;
}

std::string Text::in(const Catalogue* language) const {
  return language != nullptr && body_ ? body_->wordsIn(language) : english();
}

const std::string& Text::shown() const {
  if (languageInUse == nullptr || !body_) return english();
  if (std::exchange(body_->translatedAfter, changesOfLanguage) != changesOfLanguage)
    body_->translated = body_->wordsIn(languageInUse);
  return body_->translated;
}

void useCatalogue(const Catalogue* language) {
  if (std::exchange(languageInUse, language) != language) ++changesOfLanguage;
}

const Catalogue* catalogueInUse() { return languageInUse; }

Slot::Slot(const char* slotName, Text text) : name(slotName), value(std::move(text)) {}
Slot::Slot(const char* slotName, int64_t number) : name(slotName), value(numeral(number)) {}

Text say(Literal sentence) { return phrase(sentence); }
Text say(Literal sentence, std::initializer_list<Slot> slots) { return say(phrase(sentence), slots); }
Text say(Phrase sentence, std::initializer_list<Slot> slots) { return {sentence, nullptr, 0, slots}; }

Text sayIn(Literal context, Literal sentence, std::initializer_list<Slot> slots) {
  return say(phraseIn(context, sentence), slots);
}

Text sayCount(Literal one, Literal many, int64_t count, std::initializer_list<Slot> slots) {
  return {phrase(one), many.english, count, slots};
}

Text numeral(int64_t number) {
  const auto make = [&] { return Text(Text::Body{.kind = Text::Body::Kind::Number, .number = number}); };
  // Each frame numbers the same pieces again.
  thread_local std::array<Text, 256> small;
  if (number < 0 || number >= std::ssize(small)) return make();
  if (!small[number].body_) small[number] = make();
  return small[number];
}

Text notation(std::string_view written) { return UserWords(written); }
Text symbol(Signs text) { return UserWords(text.signs); }

Text joined(std::vector<Text> items, const char* separator) {
  Text::Body body{.kind = Text::Body::Kind::List, .separator = separator};
  body.slots.reserve(items.size());
  for (Text& item : items) {
    if (!item.empty()) body.slots.emplace_back("", std::move(item));
  }
  return Text(std::move(body));
}

Text paragraph(std::vector<Text> sentences) { return joined(std::move(sentences), " "); }
Text listOf(std::vector<Text> items) { return joined(std::move(items), ", "); }
Text anyOf(std::vector<Text> items) { return withLastApart(std::move(items), phrase("{others} or {last}")); }
Text allOf(std::vector<Text> items) { return withLastApart(std::move(items), phrase("{others} and {last}")); }
Text withFullStop(Text label) { return label.empty() ? label : say("{sentence}.", {{"sentence", std::move(label)}}); }

Text excerpt(std::string_view typed) {
  std::string start(firstCharacters(typed, 30));
  const bool cut = start.size() < typed.size();
  std::ranges::replace_if(start, [](unsigned char byte) { return byte < ' '; }, ' ');
  return say("“{text}”", {{"text", Text(UserWords(cut ? start + "…" : start))}});
}

}  // namespace lm
