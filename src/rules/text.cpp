#include "rules/text.hpp"

#include <algorithm>

namespace lm {
namespace {

std::string listed(std::vector<std::string> items, std::string_view sentence) {
  if (items.size() < 2) return join(items, "");
  const std::string last = items.back();
  items.pop_back();
  return say(sentence, {{"others", join(items, ", ")}, {"last", last}});
}

}  // namespace

std::string withCommas(int64_t number) {
  std::string digits = std::to_string(number);
  const size_t sign = number < 0 ? 1 : 0;
  for (size_t end = digits.size(); end > 3 + sign; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

Slot::Slot(std::string_view slotName, std::string_view text) : name(slotName), value(text) {}
Slot::Slot(std::string_view slotName, int64_t number) : name(slotName), value(withCommas(number)) {}
// Out of line, because an inlined copy at every sentence weighs on the download.
Slot::~Slot() = default;

std::string say(std::string_view sentence, std::initializer_list<Slot> slots) {
  std::string filled;
  for (size_t open = sentence.find('{'); open != std::string_view::npos; open = sentence.find('{')) {
    const size_t close = sentence.find('}', open);
    filled += sentence.substr(0, open);
    const auto* slot = std::ranges::find(slots, sentence.substr(open + 1, close - open - 1), &Slot::name);
    filled += slot != slots.end() ? std::string_view(slot->value) : sentence.substr(open, close - open + 1);
    sentence.remove_prefix(close + 1);
  }
  return filled += sentence;
}

std::string paragraph(const std::vector<std::string>& sentences) {
  std::vector<std::string> said = sentences;
  std::erase(said, "");
  return join(said, " ");
}

std::string anyOf(std::vector<std::string> items) { return listed(std::move(items), "{others} or {last}"); }
std::string allOf(std::vector<std::string> items) { return listed(std::move(items), "{others} and {last}"); }

std::string excerpt(std::string_view typed) {
  std::string start(firstCharacters(typed, 30));
  const bool cut = start.size() < typed.size();
  std::ranges::replace_if(start, [](unsigned char byte) { return byte < ' '; }, ' ');
  return say(cut ? "“{text}…”" : "“{text}”", {{"text", start}});
}

}  // namespace lm
