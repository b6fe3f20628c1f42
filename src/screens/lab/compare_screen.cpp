#include "activities/lab/compare_lab.hpp"
#include "screens/chrome.hpp"
#include "screens/lab/lab_screen.hpp"
#include "screens/lab/sheet_view.hpp"
#include "ui/controls.hpp"
#include "ui/table.hpp"

namespace lm {
namespace {

void showOpenButton(Ui& ui, Handle<CompareLab> lab, int row, const Text& label) {
  const Text name =
      say("{label}: {title} {value}",
          {{"label", label}, {"title", lab->sheet().corner}, {"value", notation(lab->sheet().rows[row].label)}});
  if (button(ui, label, {.enabled = !lab->stale(), .height = 36, .textSize = 16, .padding = 10, .name = name})) {
    lab.go({lab->tableLink(row)});
  }
}

/// For where the facts have no room beside the marks, and for boards, whose rows have no marks.
void showFactTable(Ui& ui, Handle<CompareLab> lab) {
  const MarkSheet& sheet = lab->sheet();
  const bool board = sheet.columns == 0;
  std::vector<TableColumn> columns = {{.title = sheet.corner, .grow = board ? 1.4F : 1.05F}};
  for (const Text& title : sheet.factTitles) {
    columns.push_back({.title = title, .grow = title.shown().size() > 10 && !board ? 1.6F : 1, .align = Align::Center});
  }
  // On a phone the last two facts share a column.
  const bool merged = ui.narrow() && sheet.factTitles.size() > 3;
  if (merged) columns.pop_back();
  if (board) columns.push_back({.title = sayIn("of W and L", "Table"), .width = 64});
  const TextStyle style = theme::kBody.sized(ui.narrow() ? 14 : 16);
  Table::show(ui, say("Facts of each row"), columns, static_cast<int>(sheet.rows.size()), [&](Table& table, int row) {
    const MarkRow& marks = sheet.rows[row];
    table.cell(notation(firstCharacters(marks.label, 60)), {.size = style.size, .bold = true});
    for (size_t fact = 0; fact < marks.facts.size() - (merged ? 2 : 0); ++fact) table.cell(marks.facts[fact], style);
    if (merged) {
      const Phrase verdict = marks.agrees == true ? phrase("{case}: agrees") : phrase("{case}: differs");
      table.cell(marks.agrees ? say(verdict, {{"case", marks.facts[3]}}) : marks.facts[3], style);
    }
    if (board) table.cellOf([&] { showOpenButton(ui, lab, row, sayIn("a game in Table", "Open")); });
  });
}

class CompareScreen final : public LabScreenOf<CompareLab> {
  using LabScreenOf::LabScreenOf;

  void showForm(KeyForm& form) override {
    const Handle<CompareLab> lab = handle(form);
    showRulesForm(form, lab->varied().key, [&] {
      std::vector<KeyChoice> choices;
      for (const VariedRule* rule : lab->offered()) choices.push_back({rule->label, std::string(rule->key)});
      form.list("vary", say("One row for each"), choices, {});
      form.text("values", say("Values"), {});
    });
  }

  void showResults(KeyForm& form) override {
    Ui& ui = form.ui;
    const Handle<CompareLab> lab = handle(form);
    const MarkSheet& sheet = lab->sheet();
    const bool withFacts = sheet.columns > 0 && hasRoomForFacts(ui, sheet, resultsWidth(ui));
    const std::optional<SheetSpot> selected = lab->selected();
    if (sheet.columns > 0) {
      showSheet(ui, sheet,
                {.selected = selected && (withFacts || selected->column < sheet.columns) ? selected : std::nullopt,
                 .targets = lab->targets(),
                 .height = mainHeight(ui) - 180,
                 .withFacts = withFacts,
                 .stale = lab->stale(),
                 .select = [lab](SheetSpot spot) { lab.send(&CompareLab::select, spot); }});
      if (const int turn = showPager(ui, sheet.first, sheet.first + sheet.columns, lab->lastSize()); turn != 0) {
        lab.send(&CompareLab::turnPage, turn);
      }
    }
    if (withFacts) ui.spacer();
    if (sheet.rows.empty() && !lab->progress()) return;
    showExplanation(form, lab->explanation(), [&] {
      if (!selected) return;
      form.playButton(say("Play from here"), false, [&] { return lab->selectedGameLink(); });
      showOpenButton(ui, lab, selected->row, sayIn("of W and L", "Table"));
    });
    if (!withFacts && !sheet.rows.empty()) showFactTable(ui, lab);
  }
};

}  // namespace

std::unique_ptr<LabScreen> compareScreen(Context& context) { return std::make_unique<CompareScreen>(context); }

}  // namespace lm
