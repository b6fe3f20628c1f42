#include "activities/assignment/result_card.hpp"

#include <chrono>

namespace lm {
namespace {

Text dateOfDay(int day) {
  constexpr Phrase kMonths[] = {
      phrase("January"),  phrase("February"), phrase("March"),  phrase("April"),     phraseIn("the month", "May"),
      phrase("June"),     phrase("July"),     phrase("August"), phrase("September"), phrase("October"),
      phrase("November"), phrase("December")};
  const std::chrono::year_month_day date{std::chrono::sys_days{std::chrono::days{day}}};
  return say("{month} {day}, {year}", {{"month", kMonths[static_cast<unsigned>(date.month()) - 1]},
                                       {"day", static_cast<unsigned>(date.day())},
                                       {"year", notation(std::to_string(static_cast<int>(date.year())))}});
}

}  // namespace

ResultCard resultCardOf(const Assignment& assignment) {
  return {UserWords(trim(assignment.name())), dateOfDay(assignment.day()), withFullStop(assignment.tasks().goal()),
          assignment.tasks().work()};
}

Text ResultCard::text() const {
  std::vector<Text> lines{say("Last Marble: goal met"), say("Name: {name}", {{"name", name}}),
                          say("Date: {date}", {{"date", date}}), say("Goal: {goal}", {{"goal", goal}})};
  lines.insert(lines.end(), work.begin(), work.end());
  return joined(lines, "\n");
}

paper::Drawing ResultCard::drawing() const {
  using paper::Anchor;
  using paper::filled;
  constexpr paper::Ink kFelt = 0x1B5A54;
  constexpr paper::Ink kInk = 0x1F2A37;
  constexpr float kWidth = 600;
  constexpr float kMargin = 36;
  constexpr float kRoom = kWidth - 2 * kMargin;

  paper::Drawing card{kWidth, 0};
  card.box(0, 0, kWidth, 104, filled(kFelt));
  card.circle(kMargin + 28, 52, 28, filled(0xF7A75C));
  card.circle(kMargin + 19, 42, 7, filled(0xFFE9D2));
  card.text(kMargin + 74, 42, say("Goal met!"), {32, true, Anchor::Start, paper::kWhite});
  card.text(kMargin + 74, 73, say("Last Marble"), {16, false, Anchor::Start, 0xDCEDE9});
  card.text(kWidth - kMargin, 73, date, {16, false, Anchor::End, 0xDCEDE9});
  card.text(kMargin, 150, name, {36, true, Anchor::Start, kInk, kRoom});
  float top = card.wrapped(kMargin, 180, goal, {22, true, Anchor::Start, 0x0B6B4B, kRoom}) + 8;
  for (const Text& line : work) top = card.wrapped(kMargin, top, line, {15, false, Anchor::Start, kInk, kRoom}) + 6;
  card.height = top + 30;
  card.box(0, card.height - 8, kWidth, 8, filled(kFelt));
  return card;
}

}  // namespace lm
