#pragma once

#include <cstdint>
#include <cstdlib>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/strings.hpp"

// All that a person reads or hears. xgettext finds the English by the names say, sayIn, sayCount, phrase and phraseIn.
namespace lm {

class Catalogue;

/// English as it stands in the source. A variable or a choice of two does not compile: xgettext could not see it.
struct Literal {
  consteval Literal(const char* text) : english(text) {}
  const char* english;
};

/// A sentence for a table, or to choose between, before its slots are filled.
class Phrase {
 public:
  constexpr Phrase() = default;
  [[nodiscard]] constexpr bool empty() const { return *english_ == '\0'; }

 private:
  friend class Text;
  friend constexpr Phrase phraseIn(Literal context, Literal sentence);

  /// By address, so equal words may differ.
  bool operator==(const Phrase&) const = default;

  const char* context_ = "";
  const char* english_ = "";
};

/// The context tells a translator which meaning is meant, where the English has several.
constexpr Phrase phraseIn(Literal context, Literal sentence) {
  Phrase made;
  made.context_ = context.english;
  made.english_ = sentence.english;
  return made;
}
constexpr Phrase phrase(Literal sentence) { return phraseIn("", sentence); }

/// What a user typed, such as a name. It is shown as it is in every language.
struct UserWords {
  explicit UserWords(std::string_view typed) : words(typed) {}
  std::string_view words;
};

struct Slot;

/// A whole sentence or label. It keeps its slots, so one that is stored follows a change of language.
class Text {
 public:
  Text();
  Text(Phrase sentence);
  Text(UserWords typed);
  // Out of line, because an inlined copy at every sentence weighs on the download.
  Text(const Text& other);
  Text(Text&& other) noexcept;
  Text& operator=(const Text& other);
  Text& operator=(Text&& other) noexcept;
  ~Text();

  /// In the language in use.
  [[nodiscard]] const std::string& shown() const;
  /// For the command, for files that programs read, and for ids.
  [[nodiscard]] const std::string& english() const;
  /// Null is English.
  [[nodiscard]] std::string in(const Catalogue* language) const;

  [[nodiscard]] bool empty() const { return english().empty(); }
  bool operator==(const Text& other) const { return english() == other.english(); }

 private:
  struct Body;
  friend Text say(Phrase sentence, std::initializer_list<Slot> slots);
  friend Text sayCount(Literal one, Literal many, int64_t count, std::initializer_list<Slot> slots);
  friend Text numeral(int64_t number);
  friend Text joined(std::vector<Text> items, const char* separator);

  Text(Phrase sentence, const char* plural, int64_t count, std::initializer_list<Slot> slots);
  explicit Text(Body&& body);

  std::shared_ptr<const Body> body_;
};

struct Slot {
  Slot(const char* slotName, Text text);
  Slot(const char* slotName, int64_t number);
  Slot(const char* slotName, Phrase sentence) : Slot(slotName, Text(sentence)) {}
  Slot(const char* slotName, UserWords typed) : Slot(slotName, Text(typed)) {}

  const char* name;
  Text value;
};

/// Fills the {named} slots of a whole sentence. Never glue one from parts: word order differs between languages.
Text say(Literal sentence);
Text say(Literal sentence, std::initializer_list<Slot> slots);
Text say(Phrase sentence, std::initializer_list<Slot> slots);
Text sayIn(Literal context, Literal sentence, std::initializer_list<Slot> slots = {});
/// The form that the language has for this number, which fills {count}.
Text sayCount(Literal one, Literal many, int64_t count, std::initializer_list<Slot> slots = {});

/// 1,000,000
Text numeral(int64_t number);
/// Keys, codes, links, digits and the letters of piles, which no language changes.
Text notation(std::string_view written);
template <size_t Size>
Text notation(const char (&useSayOrSymbol)[Size]) = delete;

/// Signs such as "+" or "…". A word does not compile.
struct Signs {
  consteval Signs(const char* text) : signs(text) {
    for (const char sign : std::string_view(text)) {
      if (sign >= 'a' && sign <= 'z') std::abort();
    }
  }
  const char* signs;
};
Text symbol(Signs text);

/// Empty items are left out, here and in all the lists below. The separator is punctuation, such as "; ".
Text joined(std::vector<Text> items, const char* separator);
/// Sentences in a row.
Text paragraph(std::vector<Text> sentences);
/// "1, 2, 3"
Text listOf(std::vector<Text> items);
/// "1, 2 or 3"
Text anyOf(std::vector<Text> items);
/// "1, 2 and 3"
Text allOf(std::vector<Text> items);
/// A label as a sentence of its own: "Your turn."
Text withFullStop(Text label);
/// Typed text as a message quotes it: short, and on one line.
Text excerpt(std::string_view typed);

/// Text once it is in the language in use, for what leaves the engine. No bare string can become one.
struct Shown : std::string {
  Shown() = default;
  Shown(const Text& text) : std::string(text.shown()) {}
  Shown(Phrase sentence) : Shown(Text(sentence)) {}
};

}  // namespace lm
