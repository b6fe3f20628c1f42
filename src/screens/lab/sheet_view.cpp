#include "screens/lab/sheet_view.hpp"

#include <algorithm>
#include <cmath>

#include "ui/controls.hpp"
#include "ui/grid.hpp"

namespace lm {
namespace {

using namespace theme;

constexpr TextStyle kLabel{.size = 14, .bold = true, .align = Align::Center};
constexpr TextStyle kFact{.size = 14, .align = Align::Center};
constexpr TextStyle kAxis{.size = 13, .color = kMuted, .align = Align::Center};
constexpr float kHeader = 22;
constexpr float kWidestLabel = 130;
constexpr float kLeastLettered = 13;
// Above these counts a frame would cost too much with an element and round corners, or a letter, for each cell.
constexpr int kMostMirrored = 600;
constexpr int kMostLettered = 1'300;

int cellCount(const MarkSheet& sheet) { return static_cast<int>(sheet.rows.size()) * sheet.columns; }

/// The longest is taken for the widest, to save measuring them all.
float columnWidth(const Typesetter& type, const MarkSheet& sheet, int fact) {
  std::string longest;
  for (const MarkRow& row : sheet.rows) {
    std::string text = (fact < 0 ? row.label : row.facts[fact]).shown();
    if (text.size() > longest.size()) longest = std::move(text);
  }
  const float title = type.width(fact < 0 ? sheet.corner : sheet.factTitles[fact], kLabel);
  return std::ceil(std::max(title, type.width(replaceAll(longest, "<=", "<"), fact < 0 ? kLabel : kFact))) +
         (fact < 0 ? 8 : 12);
}

/// Where everything stands, from the picture's corner.
struct Plan {
  Plan(const Typesetter& type, const MarkSheet& sheet, float width, float wantedHeight, bool withFacts)
      : labels(std::min({columnWidth(type, sheet, -1), kWidestLabel, width / 4})) {
    float room = width - labels;
    for (int fact = 0; withFacts && fact < std::ssize(sheet.factTitles); ++fact) {
      facts.push_back(columnWidth(type, sheet, fact));
      room -= facts.back();
    }
    const auto rows = static_cast<float>(sheet.rows.size());
    const float fitting = (wantedHeight - kHeader) / rows;
    cellWidth = std::min(room / static_cast<float>(sheet.columns), sheet.wrapped ? 84.0F : 40.0F);
    if (sheet.square) {
      cellHeight = cellWidth =
          std::min(cellWidth, std::max(fitting, rows > 30 ? 5.0F : (rows > 16 ? 16.0F : (rows > 8 ? 24.0F : 32.0F))));
    } else if (sheet.wrapped && cellWidth < kLeastLettered) {
      cellHeight = std::max(cellWidth, std::min(10.0F, 300 / rows));
    } else {
      cellHeight = std::clamp(std::floor(fitting), 24.0F, 34.0F);
    }
    lettered = cellWidth >= kLeastLettered && cellCount(sheet) <= kMostLettered;
    height = std::ceil(kHeader + rows * cellHeight) + (lettered ? 0 : kHeader);
  }

  float labels;
  std::vector<float> facts;
  float cellWidth = 0;
  float cellHeight = 0;
  float height = 0;
  bool lettered = false;
};

/// The least of 1, 2, 5, 10, 20, ... cells that has room for a label.
int labelEvery(float cell, float needed) {
  for (int power = 1;; power *= 10) {
    for (const int every : {power, 2 * power, 5 * power}) {
      if (cell * static_cast<float>(every) >= needed) return every;
    }
  }
}

class SheetPainter {
 public:
  SheetPainter(Picture& picture, const MarkSheet& sheet, const SheetOptions& options)
      : picture_(picture),
        painter_(picture.painter),
        sheet_(sheet),
        options_(options),
        plan_(picture.painter.type(), sheet, picture.rect.width, options.height, options.withFacts),
        rows_(static_cast<int>(sheet.rows.size())),
        mirrored_(cellCount(sheet) <= kMostMirrored),
        lettered_(plan_.lettered) {}

  void paint() {
    paintHeader();
    const int every = labelEvery(plan_.cellHeight, 15);
    for (int row = 0; row < rows_; ++row) {
      if (!painter_.shows(rectOf(row, -1))) continue;
      if ((sheet_.square ? rows_ - 1 - row : row) % every == 0) paintLabel(row);
      lettered_ ? paintLetters(row) : paintRuns(row);
    }
    if (!lettered_) {
      const Rect key{rectOf(0, 0).x, picture_.rect.bottom() - kHeader, 0, kHeader};
      const Text numbers = sheet_.number == CellNumber::None ? Text() : say("Select a cell for its number.");
      const Text words = paragraph({kMarkColours, numbers});
      painter_.text(key, words,
                    painter_.type().fitted(words, kAxis.aligned(Align::Start), picture_.rect.right() - key.x));
    }
    for (size_t box = 0; box < sheet_.boxes.size(); ++box) paintBox(box);
    for (const SheetSpot target : options_.targets) paintRing(target, kBlue.mixed(kWhite, 0.25F), 0);
    if (options_.selected) paintRing(*options_.selected, kInk, 2);
    if (options_.stale) painter_.fill(picture_.rect, kWhite.faded(0.6F));
    describe();
  }

 private:
  /// Row -1 is the header, column -1 the labels, and the facts follow the marks.
  [[nodiscard]] Rect rectOf(int row, int column) const {
    Rect rect{picture_.rect.x, picture_.rect.y, plan_.labels, kHeader};
    if (row >= 0) {
      rect.y += kHeader + static_cast<float>(row) * plan_.cellHeight;
      rect.height = plan_.cellHeight;
    }
    if (column < 0) return rect;
    rect.x += plan_.labels + static_cast<float>(std::min(column, sheet_.columns)) * plan_.cellWidth;
    rect.width = plan_.cellWidth;
    for (int fact = 0; fact <= column - sheet_.columns; ++fact) {
      if (fact > 0) rect.x += rect.width;
      rect.width = plan_.facts[fact];
    }
    return rect;
  }

  void paintHeader() {
    painter_.text(rectOf(-1, -1), sheet_.corner, painter_.type().fitted(sheet_.corner, kLabel, plan_.labels));
    const int every =
        labelEvery(plan_.cellWidth, painter_.type().width(sheet_.columnLabel(sheet_.columns - 1), kAxis) + 4);
    for (int column = 0; column < sheet_.columns; column += every) {
      painter_.text(rectOf(-1, column), sheet_.columnLabel(column), kAxis);
    }
    for (int fact = 0; fact < std::ssize(plan_.facts); ++fact) {
      painter_.text(rectOf(-1, sheet_.columns + fact), sheet_.factTitles[fact], kLabel);
    }
  }

  void paintLabel(int row) {
    const MarkRow& marks = sheet_.rows[row];
    const bool chosen = options_.selected && options_.selected->row == row;
    if (chosen && !plan_.facts.empty()) {
      const Rect first = rectOf(row, -1);
      painter_.fill({first.x, first.y, rectOf(row, lastColumn()).right() - first.x, first.height}, kSky, 6);
    }
    const TextStyle style = sheet_.square ? kAxis : kLabel;
    painter_.text(rectOf(row, -1),
                  notation(painter_.type().lines(marks.label.shown(), style.onOneLine(), plan_.labels)[0]), style);
    for (int fact = 0; fact < std::ssize(plan_.facts); ++fact) {
      paintFact(rectOf(row, sheet_.columns + fact), marks.facts[fact]);
    }
  }

  /// The font has no ≤, so <= is drawn as < over a line.
  void paintFact(Rect rect, const Text& formula) {
    const Typesetter& type = painter_.type();
    const Text text = withLessOrEqualAs(formula, "<");
    const std::string fact = formula.shown();
    painter_.text(rect, text, kFact);
    const float left = rect.centre().x - type.width(text, kFact) / 2;
    for (size_t at = fact.find("<="); at != std::string::npos; at = fact.find("<=", at + 1)) {
      const float x = left + type.width(replaceAll(fact.substr(0, at), "<=", "<"), kFact);
      painter_.fill({x + 1, rect.centre().y + 5, type.width("<", kFact) - 2, 1}, kFact.color);
    }
  }

  void paintLetters(int row) {
    const float size = std::min({plan_.cellWidth * 0.62F, plan_.cellHeight * 0.62F, 16.0F});
    for (int column = 0; column < sheet_.columns; ++column) {
      const MarkCell& cell = sheet_.at({row, column});
      if (cell.mark == Mark::None) continue;
      Rect rect = rectOf(row, column).inset(plan_.cellWidth < 20 ? 0.5F : 1);
      painter_.fill(rect, {inkOf(cell)}, mirrored_ ? std::min(6.0F, plan_.cellWidth / 5) : 0);
      const bool dark = cell.mark == Mark::W;
      TextStyle style{std::floor(size), dark, dark ? kWhite : (cell.mark == Mark::L && !cell.changed ? kMuted : kInk),
                      Align::Center};
      Text text = cell.mark == Mark::Forbidden ? letterOf(cell.mark) : (dark ? winning_ : losing_);
      if (cell.number >= 0) {
        const std::string digits = std::to_string(cell.number);
        const Text number = notation(digits);
        style = painter_.type().fitted(number, style, rect.width - 2);
        text =
            rect.width > size * (2 + 0.6F * static_cast<float>(digits.size())) ? joined({text, number}, " ") : number;
      } else if (sheet_.wrapped && paintSize({row, column}, rect, style)) {
        rect.width -= 8;
        style.align = Align::End;
      }
      painter_.text(rect, text, style);
    }
  }

  /// A wide cell of a pile says its own size.
  bool paintSize(SheetSpot spot, Rect rect, const TextStyle& style) {
    const auto digits = static_cast<float>(sheet_.rows.back().label.english().size());
    if (rect.width < 38 + 7.5F * std::max(digits, 2.0F)) return false;
    rect.x += 7;
    painter_.text(rect, notation(std::to_string(sheet_.numberAt(spot))), {.size = 13, .color = style.color});
    return true;
  }

  /// Small cells are drawn as runs over one background of L, which keeps the largest board cheap.
  void paintRuns(int row) {
    const std::vector<MarkCell>& cells = sheet_.rows[row].cells;
    const Rect first = rectOf(row, 0);
    const float gap = plan_.cellHeight >= 10 ? 1 : 0;
    const auto paint = [&](int from, int to, Color color) {
      painter_.fill({first.x + static_cast<float>(from) * first.width, first.y,
                     static_cast<float>(to - from) * first.width, first.height - gap},
                    color);
    };
    paint(0, sheet_.columns, kSand);
    for (int from = 0, to = 0; from < sheet_.columns; from = to) {
      const MarkCell& cell = cells[from];
      while (to < sheet_.columns && cells[to].mark == cell.mark && cells[to].changed == cell.changed) ++to;
      if (cell.mark != Mark::L || cell.changed) paint(from, to, {inkOf(cell)});
    }
  }

  /// A box that runs on beyond these columns is left open on that side.
  void paintBox(size_t box) {
    const auto [from, to] = sheet_.boxes[box];
    const auto first = static_cast<int>(std::max<int64_t>(from - sheet_.first, 0));
    const auto last = static_cast<int>(std::min<int64_t>(to - sheet_.first, sheet_.columns)) - 1;
    if (first > last) return;
    const float spread = box == 0 ? 1 : 4;
    const float left = rectOf(0, first).x - 1;
    const float top = rectOf(0, first).y - spread;
    const Rect end = rectOf(rows_ - 1, last);
    const Rect rect{left, top, end.right() + 1 - left, end.bottom() + spread - top};
    const Color color{kBoxInks[box]};
    for (const float y : {top, rect.bottom() - 3}) painter_.fill({left, y, rect.width, 3}, color);
    if (from >= sheet_.first) painter_.fill({left, top, 3, rect.height}, color);
    if (to <= sheet_.first + sheet_.columns) painter_.fill({rect.right() - 3, top, 3, rect.height}, color);
  }

  void paintRing(SheetSpot spot, Color color, float spread) {
    const Rect rect = rectOf(spot.row, spot.column).inset(lettered_ ? -spread : -2 * spread);
    const float radius = lettered_ ? 7 : 2;
    if (lettered_) painter_.outline(rect.inset(2), kWhite, radius - 2, 1.5F);
    painter_.outline(rect, color, radius, lettered_ || spread > 0 ? 2.5F : 1.5F);
  }

  [[nodiscard]] int lastColumn() const { return sheet_.columns - 1 + static_cast<int>(plan_.facts.size()); }

  [[nodiscard]] Text nameOf(int row, int column) const {
    const int fact = column - sheet_.columns;
    if (row < 0) return column < 0 ? sheet_.corner : (fact < 0 ? sheet_.columnLabel(column) : sheet_.factTitles[fact]);
    if (column < 0) return sheet_.rows[row].label;
    if (fact >= 0) return sheet_.rows[row].facts[fact];
    // A gap in a board keeps its cell, so that the columns of the table stay in line.
    return sheet_.square && sheet_.at({row, column}).mark == Mark::None ? say("out of reach")
                                                                        : sheet_.nameOf({row, column});
  }

  void describe() {
    const int headers = mirrored_ ? 1 : 0;
    Grid cells{.name = sheet_.name,
               .rows = rows_ + headers,
               .columns = lastColumn() + 1 + headers,
               .headerRows = headers,
               .headerColumns = headers,
               .rectOf = [&](Cell cell) { return rectOf(cell.row - headers, cell.column - headers); },
               .nameOf = [&](Cell cell) { return nameOf(cell.row - headers, cell.column - headers); }};
    if (!mirrored_) cells.summaryOf = [&](int row) { return sheet_.rows[row].summary; };
    const SheetSpot cursor = options_.selected.value_or(SheetSpot{sheet_.square ? rows_ - 1 : 0, 0});
    const GridResponse response = grid(picture_, cells, {cursor.row + headers, cursor.column + headers});
    if (response.hovered && *response.hovered != Cell{cursor.row + headers, cursor.column + headers}) {
      painter_.outline(rectOf(response.hovered->row - headers, response.hovered->column - headers), kBlue, 6, 2);
    }
    if (response.moved) options_.select({response.moved->row - headers, response.moved->column - headers});
  }

  Picture& picture_;
  Painter& painter_;
  const MarkSheet& sheet_;
  const SheetOptions& options_;
  Plan plan_;
  int rows_;
  bool mirrored_;
  bool lettered_;
  // Made once, since a sheet has over a thousand letters.
  Text winning_ = letterOf(Mark::W);
  Text losing_ = letterOf(Mark::L);
};

}  // namespace

bool hasRoomForFacts(const Ui& ui, const MarkSheet& sheet, float width) {
  return cellCount(sheet) <= kMostMirrored && Plan(ui.type(), sheet, width, 0, true).cellWidth >= 19;
}

int letteredColumns(const Ui& ui, const MarkSheet& sheet, float width) {
  constexpr float kReadableCell = 18;
  const float labels = Plan(ui.type(), sheet, width, 0, false).labels;
  const int most = std::clamp(static_cast<int>((width - labels) / kReadableCell), 1,
                              kMostLettered / static_cast<int>(sheet.rows.size()));
  const int parts = (sheet.columns + most - 1) / most;
  return (sheet.columns + parts - 1) / parts;
}

void showSheet(Ui& ui, const MarkSheet& sheet, const SheetOptions& options) {
  if (sheet.rows.empty()) return;
  ui.picture(
      {}, {}, [&sheet, options](Picture& picture) { SheetPainter(picture, sheet, options).paint(); },
      [&sheet, &ui, height = options.height, withFacts = options.withFacts](float width) {
        return Plan(ui.type(), sheet, width, height, withFacts).height;
      });
}

int showPager(Ui& ui, int64_t first, int64_t end, int64_t last) {
  int turn = 0;
  if (first == 0 && end > last) return turn;
  ui.row({.gap = 8, .align = Align::Center, .justify = Align::Center, .wrap = false}, [&] {
    ButtonOptions options{.enabled = first > 0, .height = 36, .textSize = 16, .padding = 10};
    if (button(ui, sayIn("sizes", "Earlier"), options)) turn = -1;
    ui.text(say("{first} to {last}", {{"first", first}, {"last", std::min(end - 1, last)}}), kNote.centered());
    options.enabled = end <= last;
    if (button(ui, sayIn("sizes", "Later"), options)) turn = 1;
  });
  return turn;
}

}  // namespace lm
