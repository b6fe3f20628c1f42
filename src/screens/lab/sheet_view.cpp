#include "screens/lab/sheet_view.hpp"

#include <algorithm>
#include <cmath>

#include "ui/controls.hpp"
#include "ui/grid.hpp"

namespace lm {
namespace {

using namespace theme;

constexpr float kWidestLabel = 130;
constexpr float kLeastLettered = 13;
// Above these counts a frame would cost too much with an element and round corners, or a letter, for each cell.
constexpr int kMostMirrored = 600;
constexpr int kMostLettered = 1'300;

int cellCount(const MarkSheet& sheet) { return static_cast<int>(sheet.rows.size()) * sheet.columns; }

SheetPlan planFor(const Typesetter& type, const MarkSheet& sheet, float width, float wantedHeight, bool withFacts) {
  const auto ruler = [&](const Text& text, const Font& font) { return type.width(text, {font.size, font.bold}); };
  SheetPlan plan(sheet, ruler, std::min(kWidestLabel, width / 4), withFacts);
  const auto rows = static_cast<float>(sheet.rows.size());
  const float fitting = (wantedHeight - SheetPlan::kHeader) / rows;
  Rect& cell = plan.cells.first;
  cell.width =
      std::min((width - plan.widthOfWords()) / static_cast<float>(sheet.columns), sheet.wrapped ? 84.0F : 40.0F);
  if (sheet.square) {
    const float least = rows > 30 ? 4 : (rows > 16 ? kLeastLettered : (rows > 8 ? 24 : 32));
    cell.height = cell.width = std::min(cell.width, std::max(std::floor(fitting), least));
  } else if (sheet.wrapped && cell.width < kLeastLettered) {
    cell.height = std::max(cell.width, std::min(10.0F, 300 / rows));
  } else {
    cell.height = std::clamp(std::floor(fitting), 24.0F, 34.0F);
  }
  plan.lettered = cell.width >= kLeastLettered && cellCount(sheet) <= kMostLettered;
  plan.rounded = cellCount(sheet) <= kMostMirrored;
  return plan;
}

/// The figure of a sheet, with what only a screen has: the selection, and cells to pick and to hear.
class SheetPainter {
 public:
  SheetPainter(Picture& picture, const MarkSheet& sheet, const SheetOptions& options)
      : picture_(picture),
        painter_(picture.painter),
        sheet_(sheet),
        options_(options),
        plan_(planFor(picture.painter.type(), sheet, picture.rect.width, options.height, options.withFacts)),
        rows_(static_cast<int>(sheet.rows.size())),
        mirrored_(cellCount(sheet) <= kMostMirrored) {}

  void paint() {
    if (options_.selected && !plan_.facts.empty()) {
      const Rect first = rectOf(options_.selected->row, -1);
      painter_.fill({first.x, first.y, rectOf(0, plan_.lastColumn()).right() - first.x, first.height}, kSky, 6);
    }
    DrawnSheet once;
    DrawnSheet& drawn = options_.drawn != nullptr ? *options_.drawn : once;
    if (painter_.shows(picture_.rect)) painter_.figure(drawn.figure(sheet_, plan_), picture_.corner());
    if (!plan_.lettered) {
      const Rect key{rectOf(0, 0).x, picture_.rect.bottom() - SheetPlan::kHeader, 0, SheetPlan::kHeader};
      const Text numbers = sheet_.number == CellNumber::None ? Text() : say("Select a cell for its number.");
      const Text words = paragraph({sheet_.colours(), numbers});
      painter_.text(key, words, painter_.type().fitted(words, kNote.sized(13), picture_.rect.right() - key.x));
    }
    for (const SheetSpot target : options_.targets) paintRing(target, kBlue.mixed(kWhite, 0.25F), 0);
    if (options_.selected) paintRing(*options_.selected, kInk, 2);
    if (options_.stale) painter_.fill(picture_.rect, kWhite.faded(0.6F));
    describe();
  }

 private:
  [[nodiscard]] Rect rectOf(int row, int column) const { return plan_.rectOf(row, column) + picture_.corner(); }

  void paintRing(SheetSpot spot, Color color, float spread) {
    const Rect rect = rectOf(spot.row, spot.column).inset(plan_.lettered ? -spread : -2 * spread);
    const float radius = plan_.lettered ? 7 : 2;
    if (plan_.lettered) painter_.outline(rect.inset(2), kWhite, radius - 2, 1.5F);
    painter_.outline(rect, color, radius, plan_.lettered || spread > 0 ? 2.5F : 1.5F);
  }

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
               .columns = plan_.lastColumn() + 1 + headers,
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
  SheetPlan plan_;
  int rows_;
  bool mirrored_;
};

}  // namespace

bool hasRoomForFacts(const Ui& ui, const MarkSheet& sheet, float width) {
  return cellCount(sheet) <= kMostMirrored && planFor(ui.type(), sheet, width, 0, true).cells.first.width >= 19;
}

int letteredColumns(const Ui& ui, const MarkSheet& sheet, float width) {
  constexpr float kReadableCell = 18;
  const float labels = planFor(ui.type(), sheet, width, 0, false).widthOfWords();
  const int most = std::clamp(static_cast<int>((width - labels) / kReadableCell), 1,
                              kMostLettered / static_cast<int>(sheet.rows.size()));
  const int parts = (sheet.columns + most - 1) / most;
  return (sheet.columns + parts - 1) / parts;
}

void showSheet(Ui& ui, const MarkSheet& sheet, const SheetOptions& options) {
  if (sheet.rows.empty()) return;
  ui.picture(
      ui.onPlainPage(sheet.name), {},
      [&sheet, options](Picture& picture) { SheetPainter(picture, sheet, options).paint(); },
      [&sheet, &ui, height = options.height, withFacts = options.withFacts](float width) {
        const SheetPlan plan = planFor(ui.type(), sheet, width, height, withFacts);
        return std::ceil(plan.cells.whole().bottom()) + (plan.lettered ? 0 : SheetPlan::kHeader);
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
