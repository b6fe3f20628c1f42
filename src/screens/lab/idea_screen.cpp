#include "activities/lab/idea_lab.hpp"
#include "rules/values.hpp"
#include "screens/lab/lab_screen.hpp"
#include "ui/controls.hpp"
#include "ui/grid.hpp"

namespace lm {
namespace {

using namespace theme;

constexpr int kMostIdeaCellsMirrored = 600;
constexpr float kIdeaAxis = 40;

/// Of a cell of the map. One letter's cells are wide, since each says its value.
Point ideaCellSize(const IdeaLab& lab, float width) {
  const auto columns = static_cast<float>(lab.columns());
  if (lab.test()->idea().letters.size() == 1) return {std::min(width / columns, 76.0F), width < 500 ? 40.0F : 34.0F};
  const float side = std::min((width - kIdeaAxis) / columns, 34.0F);
  return {side, std::clamp(320 / static_cast<float>(lab.rows()), std::min(side, 5.0F), std::max(side, 5.0F))};
}

void paintIdeaCell(Painter& painter, Rect rect, IdeaResult::Kind kind, const Text& value) {
  const bool fails = kind == IdeaResult::Kind::Fails;
  const float side = std::min(rect.width, rect.height);
  if (side < 12) return painter.fill(rect, {inkOf(kind)});
  painter.fill(rect.inset(1), {inkOf(kind)}, value.empty() ? 0 : 6);
  Point sign = rect.centre();
  if (!value.empty()) {
    const bool stacked = rect.width < 56;
    const Rect room =
        stacked ? Rect{rect.x, rect.y + 2, rect.width, 20} : Rect{rect.x, rect.y, rect.width - 20, rect.height};
    painter.text(room, value,
                 painter.type().fitted(value, {14, true, fails ? kWhite : kInk, Align::Center}, room.width - 2));
    sign = stacked ? Point{sign.x, rect.bottom() - 11} : Point{rect.right() - 14, sign.y};
  }
  if (fails || kind == IdeaResult::Kind::Holds)
    painter.shape(fails ? Shape::Cross : Shape::Check, sign, std::min(side * 0.28F, 6.0F), fails ? kWhite : kWin);
}

void paintIdeaAxes(Painter& painter, const IdeaLab& lab, Borrowed<Rect(Cell)> rectOf) {
  const Conjecture& idea = lab.test()->idea();
  const TextStyle style{.size = 13, .color = kMuted, .align = Align::Center};
  const Rect corner = rectOf({lab.rows() - 1, 0});
  for (int column = 0; column < lab.columns(); column += static_cast<int>(26 / corner.width) + 1)
    painter.text({rectOf({0, column}).centre().x - 20, corner.bottom(), 40, 18}, numeral(idea.values[0][column]),
                 style);
  for (int up = 0; up < lab.rows(); up += static_cast<int>(14 / corner.height) + 1) {
    const Rect cell = rectOf({lab.rows() - 1 - up, 0});
    painter.text({cell.x - 28, cell.y, 28, cell.height}, numeral(idea.values[1][up]), style);
  }
  const Rect last = rectOf({0, lab.columns() - 1});
  painter.text({corner.x, corner.bottom() + 16, last.right() - corner.x, 20}, notation(idea.letters.substr(0, 1)),
               kStrong.centered());
  painter.text({corner.x - kIdeaAxis, last.y, 12, corner.bottom() - last.y}, notation(idea.letters.substr(1)), kStrong);
}

Text summariseIdeaRow(const IdeaLab& lab, int row) {
  const std::vector<IdeaResult>& results = lab.test()->results();
  const int first = lab.gameAt(row, 0);
  const auto games = std::span(results).subspan(first, std::min<size_t>(lab.columns(), results.size() - first));
  return say("The row from {values}. Holds: {holds}. Fails: {fails}.",
             {{"values", lab.nameValues(first)},
              {"holds", std::ranges::count(games, IdeaResult::Kind::Holds, &IdeaResult::kind)},
              {"fails", std::ranges::count(games, IdeaResult::Kind::Fails, &IdeaResult::kind)}});
}

void paintIdeaMap(Picture& picture, Handle<IdeaLab> lab) {
  const Conjecture& idea = lab->test()->idea();
  const std::vector<IdeaResult>& results = lab->test()->results();
  const bool two = idea.letters.size() > 1;
  const Point size = ideaCellSize(*lab, picture.rect.width);
  const auto rectOf = [&](Cell cell) {
    return Rect{picture.rect.x + (two ? kIdeaAxis : 0) + size.x * static_cast<float>(cell.column),
                picture.rect.y + size.y * static_cast<float>(cell.row), size.x, size.y};
  };
  Cell cursor{two ? lab->rows() - 1 : 0, 0};
  const std::optional<int> chosen = lab->chosen();
  for (Cell cell; cell.row < lab->rows(); ++cell.row) {
    for (cell.column = 0; cell.column < lab->columns(); ++cell.column) {
      const int game = lab->gameAt(cell.row, cell.column);
      if (game == chosen) cursor = cell;
      if (game >= idea.count() || !picture.painter.shows(rectOf(cell))) continue;
      paintIdeaCell(picture.painter, rectOf(cell), results[game].kind, two ? Text() : numeral(idea.values[0][game]));
    }
  }
  if (two) paintIdeaAxes(picture.painter, *lab, rectOf);
  if (chosen) picture.painter.outline(rectOf(cursor).inset(-2), kInk, 5, 2.5F);
  Grid cells{.name = say("Map of my idea"),
             .rows = lab->rows(),
             .columns = lab->columns(),
             .rectOf = rectOf,
             .nameOf = [&](Cell cell) {
               const int game = lab->gameAt(cell.row, cell.column);
               return game < idea.count() ? lab->verdictOn(game) : Text();
             }};
  if (idea.count() > kMostIdeaCellsMirrored) cells.summaryOf = [&](int row) { return summariseIdeaRow(*lab, row); };
  const GridResponse response = grid(picture, cells, cursor);
  if (const std::optional<Cell> cell = response.moved ? response.moved : response.clicked)
    lab.send(&IdeaLab::pick, std::min(lab->gameAt(cell->row, cell->column), idea.count() - 1));
}

class IdeaScreen final : public LabScreenOf<IdeaLab> {
  using LabScreenOf::LabScreenOf;

  [[nodiscard]] Text formTitle() const override { return say("Rules with letters"); }

  void showForm(KeyForm& form) override {
    form.ui.text(say("Put one or two letters in the rules, like 3 or b, or a to a+2."), kNote.sized(15));
    form.text("take", labelOfRule("take"), {});
    form.lines([&] {
      for (const char* key : {"special", "uses", "avoid"}) form.text(key, labelOfRule(key));
      form.ending();
    });
    form.tick("consecutive", say("Two specials in a row"), "no", true);
    for (const char letter : handle(form)->letters()) showLetter(form, {letter});
  }

  static void showLetter(KeyForm& form, const std::string& letter) {
    const Slot slot{"letter", notation(letter)};
    form.lines([&] {
      form.text(letter, say("Values of {letter}", {slot}));
      form.list(letter + "-is", say("Which {letter}", {slot}),
                {{sayIn("numbers", "all"), ""},
                 {sayIn("numbers", "odd"), "odd"},
                 {sayIn("numbers", "even"), "even"},
                 {sayIn("numbers", "multiples"), "multiples"}});
      if (plainText(form.lab->typed(letter + "-is")) == "multiples")
        form.text(letter + "-of", say("{letter} is a multiple of", {slot}));
    });
  }

  void showOptions(KeyForm& form) override {
    form.ui.row({.pad = {4, 0}, .gap = 8}, [&] {
      const Box box{.grow = 1, .minWidth = 130, .maxWidth = 260};
      form.list("measure", say("I predict the"),
                {{say("Period"), "period"},
                 {sayIn("the part that is L", "Share"), "share"},
                 {sayIn("of a pattern", "Shift"), "shift"}},
                box);
      form.text("predict", say("Number or formula"), box);
    });
  }

  void showResults(KeyForm& form) override {
    Ui& ui = form.ui;
    const Handle<IdeaLab> lab = handle(form);
    if (lab->test() == nullptr) return;
    ui.text(lab->claim(), kNote, {.pad = {4, 0}});
    if (!lab->running()) showVerdict(ui, lab->outcome());
    if (!lab->test()->done()) {
      ui.row({.align = Align::Center}, [&] {
        ui.column({.grow = 1}, [&] { progressBar(ui, say("Work done"), lab->test()->progress()); });
        if (button(ui, lab->running() ? say("Cancel") : say("Continue"), {.height = 36, .textSize = 16, .key = "stop"}))
          lab.send(&IdeaLab::setStopped, lab->running());
      });
    }
    const float below = lab->test()->idea().letters.size() > 1 ? 38 : 2;
    ui.picture(
        {}, {}, [lab](Picture& picture) { paintIdeaMap(picture, lab); },
        [lab, below](float width) { return ideaCellSize(*lab, width).y * static_cast<float>(lab->rows()) + below; });
    ui.text(kIdeaColours, kNote.sized(14), {.pad = {4, 0}});
    const std::optional<int> chosen = lab->chosen();
    if (!chosen) return;
    ui.row({.pad = {4, 0}, .align = Align::Center}, [&] {
      ui.text(lab->explain(*chosen).words(), kBody.sized(16), {.grow = 1, .minWidth = 220});
      const std::optional<Keys> link = lab->patternLink(*chosen);
      if (link && smallButton(ui, say("See its pattern"))) lab.go({*link});
    });
  }
};

}  // namespace

std::unique_ptr<LabScreen> ideaScreen(Context& context) { return std::make_unique<IdeaScreen>(context); }

}  // namespace lm
