#include "support/text.hpp"

#include <catch_amalgamated.hpp>

#include "support/fixtures.hpp"
#include "text/catalogue.hpp"
#include "text/plural_rule.hpp"

using namespace lm;

static_assert(!std::is_constructible_v<Text, const char*> && !std::is_constructible_v<Text, std::string>);
static_assert(!std::is_constructible_v<Shown, const char*> && !std::is_constructible_v<Slot, const char*, std::string>);

TEST_CASE("slots are filled by name, and what a user typed is never read as a slot") {
  CHECK(say("{b} and {a}, {a}", {{"a", 1}, {"b", UserWords("{a}")}}) == "{a} and 1, 1");
  CHECK(say("{unknown} {open", {{"a", 1}}) == "{unknown} {open");
}

TEST_CASE("numbers, plurals and lists are written in English") {
  CHECK(listOf({numeral(0), numeral(999), numeral(-1000), numeral(1'234'567)}) == "0, 999, -1,000, 1,234,567");
  const auto marbles = [](int64_t count) { return sayCount("{count} marble", "{count} marbles", count); };
  CHECK(allOf({marbles(0), marbles(1), {}, marbles(2)}) == "0 marbles, 1 marble and 2 marbles");
  CHECK(anyOf({{}, numeral(4)}) == "4");
  CHECK(paragraph({withFullStop(say("One")), withFullStop({}), say("Two.")}) == "One. Two.");
}

TEST_CASE("a text that was made earlier follows the language, slots and all") {
  const Catalogue language = Catalogue::read(test::catalogueOf("backwards")).value();
  const Text made = say("{player} took {amount}.",
                        {{"player", UserWords("Left")}, {"amount", anyOf({numeral(1000), sayIn("a side", "Left")})}});
  useCatalogue(&language);
  CHECK(made.shown() == "Port, else 1.000 went to Left.");
  CHECK(made.english() == "Left took 1,000 or Left.");
  CHECK(sayCount("{count} egg", "{count} eggs", 2).shown() == "a pair");
  CHECK(sayCount("{count} egg", "{count} eggs", 3).shown() == "a clutch of 3");
  CHECK(sayCount("{count} hen", "{count} hens", 3).shown() == "3 hens");
  CHECK(say("Left").shown() == "Over");
  useCatalogue(nullptr);
  CHECK(made.shown() == made.english());
}

TEST_CASE("a catalogue that was cut short is refused") {
  const std::string whole = test::catalogueOf("backwards");
  for (size_t size = 0; size + 1 < whole.size(); ++size) CHECK(!Catalogue::read(whole.substr(0, size)));
  CHECK(!Catalogue::read("<!doctype html><title>Not found</title>"));
}

TEST_CASE("plural rules are worked out as C would") {
  const char* const polish = "(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2)";
  for (int64_t n = 0; n < 250; ++n) {
    const bool few = n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 10 || n % 100 >= 20);
    CHECK(pluralForm(polish, n) == (n == 1 ? 0 : few ? 1 : 2));
    CHECK(pluralForm("(n != 1)", n) == (n == 1 ? 0 : 1));
    CHECK(pluralForm("!(n > 1)", n) == (n > 1 ? 0 : 1));
    CHECK(pluralForm("n - 2 * 3 + n / 4", n) == n - 6 + n / 4);
  }
}
