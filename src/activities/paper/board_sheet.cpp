#include "activities/paper/board_sheet.hpp"

#include <algorithm>

#include "rules/describe_moves.hpp"
#include "rules/text.hpp"

namespace lm::paper {
namespace {

constexpr float kBoardHeight = 590;
constexpr float kLargestPitch = 96;
constexpr float kPileLabelHeight = 26;
constexpr int kMostColumns = 14;
// Each holds a coin, and 30 fit on a page.
constexpr int kSquaresOnStripLine = 7;
constexpr int kTallyRows = 22;

Font centred(float size, float room, bool bold = false) { return {size, bold, Anchor::Middle, kBlack, room}; }

/// The rules call a forbidden square striped.
void stripe(Drawing& page, float left, float top, float side) {
  const Pen pen{.width = std::min(1.0F, side / 16)};
  for (const float part : {0.25F, 0.5F, 0.75F, 1.0F}) {
    page.line(left, top + side * part, left + side * part, top, pen);
    page.line(left + side * part, top + side, left + side, top + side * part, pen);
  }
}

/// The fewest columns, and so the largest marbles, with which the piles fit on one page.
int columnsFor(const Ruleset& rules) {
  const float labels = rules.onePile() ? 0 : kPileLabelHeight * static_cast<float>(rules.start.size());
  // Piles are easier to compare on a line each.
  int columns = rules.onePile() ? 4 : static_cast<int>(std::clamp<int64_t>(std::ranges::max(rules.start).x, 4, 10));
  for (; columns < kMostColumns; ++columns) {
    int64_t lines = 0;
    for (const Square pile : rules.start) lines += (pile.x + columns - 1) / columns;
    const float pitch = std::min(kLargestPitch, kPageWidth / static_cast<float>(columns));
    if (labels + static_cast<float>(lines) * pitch <= kBoardHeight) break;
  }
  return columns;
}

std::vector<Drawing> marblePages(const Ruleset& rules) {
  const int columns = columnsFor(rules);
  const float pitch = std::min(kLargestPitch, kPageWidth / static_cast<float>(columns));
  const Drawing blank{pitch * static_cast<float>(columns), 0};
  std::vector<Drawing> pages{blank};
  const auto makeRoom = [&](float height) {
    if (pages.back().height + height > kBoardHeight + 1) pages.push_back(blank);
  };
  for (int pile = 0; pile < std::ssize(rules.start); ++pile) {
    const int64_t size = rules.start[pile].x;
    if (!rules.onePile()) {
      makeRoom(kPileLabelHeight + pitch);
      Drawing& page = pages.back();
      page.text(4, page.height + 16, say("Pile {letter}", {{"letter", counterLetter(pile)}}), {14, true});
      page.height += kPileLabelHeight;
    }
    for (int64_t index = 0; index < size; ++index) {
      if (index % columns == 0) {
        makeRoom(pitch);
        pages.back().height += pitch;
      }
      Drawing& page = pages.back();
      const float x = (static_cast<float>(index % columns) + 0.5F) * pitch;
      const float y = page.height - pitch / 2;
      const int64_t left = size - index;
      // Counting down, a marble's number is what is left before it goes; counting up, the total once it has gone.
      const bool forbidden = rules.avoids({rules.countUp ? left - 1 : left, 0});
      const float radius = pitch * 0.43F;
      page.box(x - radius, y - radius, 2 * radius, 2 * radius, {.width = forbidden ? 3 : 1.3F}, forbidden ? 0 : radius);
      if (left == 1 && rules.onePile()) page.circle(x, y, radius * 0.86F, {.width = 2.2F});
      page.text(x, y, std::to_string(rules.countUp ? index + 1 : left), centred(pitch * 0.36F, radius * 1.5F, true));
    }
  }
  return pages;
}

Drawing tallyPage(const Ruleset& rules) {
  const float width = kPageWidth / static_cast<float>(rules.start.size() + 1);
  const float height = kBoardHeight / kTallyRows;
  Drawing page{kPageWidth, kBoardHeight};
  for (int column = 0; column <= std::ssize(rules.start); ++column) {
    const float left = static_cast<float>(column) * width;
    for (int row = 0; row < kTallyRows; ++row) page.box(left, static_cast<float>(row) * height, width, height);
    const std::string pile = rules.onePile() ? (rules.countUp ? "Total" : "Left")
                                             : say("Pile {letter}", {{"letter", counterLetter(column - 1)}});
    const std::string start = column == 0 ? "Start" : withCommas(rules.countUp ? 0 : rules.start[column - 1].x);
    page.text(left + width / 2, height / 2, column == 0 ? "Player" : pile, centred(13, width - 4, true));
    page.text(left + width / 2, height * 1.5F, start, centred(13, width - 4));
  }
  return page;
}

std::string lettersOn(const Ruleset& rules, Square square) {
  std::string letters;
  for (int counter = 0; counter < std::ssize(rules.start); ++counter) {
    if (rules.start[counter] == square) letters += rules.start.size() == 1 ? "Start" : counterLetter(counter);
  }
  return letters;
}

bool tooManyMarbles(const Ruleset& rules) {
  int64_t marbles = 0;
  for (const Square pile : rules.start) marbles += pile.x;
  return marbles > kMostMarblesPrinted;
}

std::string_view howToUse(const Ruleset& rules) {
  if (rules.height == 1 && rules.width > kSquaresOnStripLine)
    return "Put a coin on each ring. The lines join up into one strip, so left means toward 0.";
  if (rules.onBoard()) return "Put a coin on each ring, and move the coins.";
  if (tooManyMarbles(rules)) return "After each move, write the new number on the next line.";
  if (rules.countUp) return "Cross out the numbers as you count them.";
  return "Cross out what you take, from the highest number down.";
}

}  // namespace

Drawing drawGrid(const Ruleset& rules, bool withCounters, const Callback<char(Square)>& mark) {
  constexpr float kEdge = 18;
  const bool strip = rules.height == 1;
  const int columns = strip ? std::min(rules.width, kSquaresOnStripLine) : rules.width;
  const auto lines = static_cast<float>(strip ? (rules.width + columns - 1) / columns : rules.height);
  const float pitch = std::min({kLargestPitch, (kPageWidth - 2 * kEdge) / static_cast<float>(columns),
                                strip ? kLargestPitch : (kBoardHeight - kEdge) / lines});
  const float linePitch = strip ? pitch + 2 * kEdge : pitch;
  const Font number = centred(std::min(11.0F, pitch * 0.6F), pitch);
  Drawing page{2 * kEdge + pitch * static_cast<float>(columns), lines * linePitch + kEdge + 2};
  for (int y = 0; y < rules.height; ++y) {
    for (int x = 0; x < rules.width; ++x) {
      const int line = strip ? x / columns : rules.height - 1 - y;
      const float left = kEdge + static_cast<float>(x % columns) * pitch;
      const float top = 2 + static_cast<float>(line) * linePitch;
      const float midX = left + pitch / 2;
      const float midY = top + pitch / 2;
      const bool home = x == 0 && y == 0 && rules.onBoard();
      page.box(left, top, pitch, pitch, {.width = std::min(1.0F, pitch / 16) * (home ? 3.0F : 1.0F)});
      if (home && pitch > 24) page.text(midX, top + pitch * 0.87F, "Home", centred(pitch * 0.17F, pitch, true));
      if (y == 0) page.text(midX, top + pitch + 10, std::to_string(x), number);
      if (x == 0 && !strip) page.text(kEdge / 2, midY, std::to_string(y), number);
      if (rules.avoids({x, y})) {
        stripe(page, left, top, pitch);
      } else if (const char letter = mark ? mark({x, y}) : '\0'; letter != 0) {
        if (letter == 'W') page.circle(midX, midY - pitch * 0.04F, pitch * 0.3F, filled(kBlack));
        page.text(midX, midY - pitch * 0.04F, std::string(1, letter),
                  {pitch * 0.36F, letter == 'W', Anchor::Middle, letter == 'W' ? kWhite : kBlack});
      }
      const std::string letters = withCounters ? lettersOn(rules, {x, y}) : "";
      if (letters.empty()) continue;
      page.circle(midX, midY, pitch * (home ? 0.27F : 0.36F), {kWhite, kBlack, std::min(2.0F, pitch / 12)});
      page.text(midX, midY, letters, centred(pitch * 0.34F, pitch * 0.56F, true));
    }
  }
  return page;
}

std::vector<Drawing> boardPages(const Game& game) {
  if (game.rules.onBoard()) return {drawGrid(game.rules, true)};
  if (tooManyMarbles(game.rules)) return {tallyPage(game.rules)};
  return marblePages(game.rules);
}

std::string boardWords(const Game& game) {
  const Ruleset& rules = game.rules;
  const bool squares = !rules.onBoard() && !rules.avoid.empty() && !tooManyMarbles(rules);
  return lm::paragraph({describeStart(rules, game.piece()), game.rulesInWords(), std::string(howToUse(rules)),
                        squares ? "A square marks a forbidden number." : "",
                        rules.hasSpecial() ? "Tick a box when you use a special move." : ""});
}

void addBoard(Document& document, const Game& game, std::string_view title) {
  const std::vector<Drawing> pages = boardPages(game);
  const std::string name = title.empty() ? game.title() : std::string(title);
  for (int index = 0; index < std::ssize(pages); ++index) {
    document.newPage();
    if (index > 0) {
      document.heading(2, say("{game}, page {page}", {{"game", name}, {"page", index + 1}}));
    } else {
      document.heading(1, name);
      document.paragraph(boardWords(game));
    }
    if (index == 0 && game.rules.hasSpecial()) {
      Drawing boxes{kPageWidth, 0};
      for (int seat = 0; seat < game.rules.players; ++seat) {
        const float left = seat % 2 == 0 ? 0 : kPageWidth / 2;
        if (seat % 2 == 0) boxes.height += 24;
        boxes.text(left, boxes.height - 12, say("Player {number}", {{"number", seat + 1}}), {12, true});
        for (int use = 0; use < game.rules.special.uses[seat]; ++use)
          boxes.box(left + 58 + static_cast<float>(use) * 20, boxes.height - 20, 15, 15);
      }
      document.drawing(boxes);
    }
    document.fillPage(pages[index]);
  }
  document.newPage();
}

}  // namespace lm::paper
