#include "activities/cards/card_search.hpp"

#include <algorithm>

#include "activities/roster/roster_words.hpp"

namespace lm {
namespace {

constexpr size_t kNowhere = std::string_view::npos;
constexpr size_t kLongestNameQuoted = 30;
constexpr std::string_view kMarkup[] = {"&nbsp;", "&gt;",  "&#10;", "&#13;", "<br>", "<br/>",
                                        "<br />", "<wbr>", "<p>",   "</p>",  "\\n",  "\\r"};

/// How the cards began that held no evidence, in each language that they had.
struct OldWording {
  std::string_view heading, name, date;
};
constexpr OldWording kOldWordings[] = {{"Last Marble: goal met", "Name:", "Date:"},
                                       {"Last Marble: meta cumplida", "Nombre:", "Fecha:"}};

std::string nameAtStartOf(std::string_view text) {
  text = firstCharacters(text, kLongestNameQuoted);
  return roster::tidyCell(text.substr(0, text.find_first_of("\r\n\"<")));
}

void findOldCards(std::string_view text, std::vector<DamagedCard>& damaged) {
  for (const OldWording& old : kOldWordings) {
    int line = 1;
    size_t counted = 0;
    for (size_t at = text.find(old.heading); at != kNowhere; at = text.find(old.heading, at + 1)) {
      line += static_cast<int>(std::ranges::count(text.substr(counted, at - counted), '\n'));
      counted = at;
      std::string_view rest = trim(text.substr(at + old.heading.size(), 200));
      rest = rest.starts_with(old.name) ? rest.substr(old.name.size()) : "";
      damaged.push_back({nameAtStartOf(rest.substr(0, rest.find(old.date))), line,
                         say("It is from an earlier Last Marble, and says only that the goal was met.")});
    }
  }
}

/// The letters and digits of some text, in capitals.
struct Letters {
  std::string all;
  std::vector<size_t> lineEnds;

  explicit Letters(std::string_view text) {
    for (size_t at = 0; at < text.size(); ++at) {
      const char byte = text[at];
      if (byte >= 'a' && byte <= 'z') all += static_cast<char>(byte - 'a' + 'A');
      if ((byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9')) all += byte;
      if (byte == '\n') lineEnds.push_back(all.size());
      if (byte != '&' && byte != '<' && byte != '\\') continue;
      const auto* markup = std::ranges::find_if(kMarkup, [&](auto each) { return text.substr(at).starts_with(each); });
      if (markup != std::end(kMarkup)) at += markup->size() - 1;
    }
  }

  [[nodiscard]] int linesBefore(size_t letter) const {
    return static_cast<int>(std::ranges::upper_bound(lineEnds, letter) - lineEnds.begin());
  }
};

/// `part` runs from one heading to the next, and starts on `line`.
void findInPart(std::string_view part, int line, FoundCards& found) {
  const Letters letters(part);
  const std::string_view all = letters.all;
  const bool headed = part.starts_with(kCardHeading);
  const std::string heading = headed ? nameAtStartOf(part.substr(kCardHeading.size())) : "";
  bool first = true;
  const auto damage = [&](const std::string& name, size_t at, Text cause) {
    found.damaged.push_back({name.empty() && first ? heading : name, line + letters.linesBefore(at), std::move(cause)});
  };
  size_t start = all.find(kCardStart);
  size_t end = all.find(kCardEnd);
  for (; start != kNowhere || end != kNowhere; first = false) {
    if (end < start) {
      damage("", end, say("The start of its letters is missing. Ask for it again."));
      end = all.find(kCardEnd, end + 1);
      continue;
    }
    const size_t from = start + kCardStart.size();
    const size_t next = all.find(kCardStart, from);
    Result<Card> card = readCard(all.substr(from, std::min(end, next) - from));
    if (card) {
      found.cards.push_back(std::move(*card));
    } else {
      damage(card.problem().key, start, end < next ? card.problem().cause : say("It is cut short. Ask for it again."));
    }
    if (end < next) end = all.find(kCardEnd, end + 1);
    start = next;
  }
  if (headed && first) damage("", 0, say("The block of letters at its end is missing. Ask for it again."));
}

}  // namespace

FoundCards findCards(std::string_view text) {
  std::string bytes(text);
  std::erase(bytes, '\0');
  FoundCards found;
  int line = 1;
  for (std::string_view rest = bytes; !rest.empty();) {
    const std::string_view part = rest.substr(0, rest.find(kCardHeading, 1));
    findInPart(part, line, found);
    line += static_cast<int>(std::ranges::count(part, '\n'));
    rest.remove_prefix(part.size());
  }
  findOldCards(bytes, found.damaged);
  return found;
}

}  // namespace lm
