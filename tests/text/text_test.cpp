#include "support/text.hpp"

#include <catch_amalgamated.hpp>

#include "text/catalogue.hpp"

using namespace lm;

namespace {

class Backwards final : public Catalogue {
  [[nodiscard]] std::string_view translate(std::string_view context, std::string_view english) const override {
    if (english == "{player} took {amount}.") return "{amount} went to {player}.";
    if (english == "{others} or {last}") return "{last}, else {others}";
    if (english == "Left") return context == "a side" ? "Port" : "Over";
    return english == "," ? "." : "";
  }
  [[nodiscard]] std::string_view translateCount(std::string_view /*singular*/, int64_t count) const override {
    return count == 2 ? "a pair" : "";
  }
};

}  // namespace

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
  const Backwards language;
  const Text made = say("{player} took {amount}.",
                        {{"player", UserWords("Left")}, {"amount", anyOf({numeral(1000), sayIn("a side", "Left")})}});
  useCatalogue(&language);
  CHECK(made.shown() == "Port, else 1.000 went to Left.");
  CHECK(made.english() == "Left took 1,000 or Left.");
  CHECK(sayCount("{count} egg", "{count} eggs", 2).shown() == "a pair");
  CHECK(sayCount("{count} egg", "{count} eggs", 3).shown() == "3 eggs");
  useCatalogue(nullptr);
  CHECK(made.shown() == made.english());
}
