// Table, Pattern and the way in, which all show the marks of one game.
#include "activities/lab/grundy_plot.hpp"
#include "activities/lab/pattern_lab.hpp"
#include "activities/lab/rule_words.hpp"
#include "activities/lab/start_lab.hpp"
#include "activities/lab/table_lab.hpp"
#include "rules/places.hpp"
#include "rules/values.hpp"
#include "screens/chrome.hpp"
#include "screens/felt/tabletop.hpp"
#include "screens/lab/lab_screen.hpp"
#include "screens/lab/sheet_view.hpp"
#include "ui/controls.hpp"
#include "ui/picture.hpp"

namespace lm {
namespace {

using namespace theme;

constexpr float kBesideBoard = 290;
constexpr float kPlotHeight = 120;

void showMarks(Ui& ui, Handle<OneGameLab> lab, float height) {
  const MarkTable& table = lab->table();
  const bool fresh = table.ready();
  showSheet(ui, table.sheet(),
            {.selected = fresh ? table.selected() : std::nullopt,
             .targets = fresh ? table.targets() : std::vector<SheetSpot>(),
             .height = height,
             .stale = !fresh,
             .select = [lab](SheetSpot spot) { lab.send(&OneGameLab::select, spot); },
             .drawn = &table.drawn()});
}

void showGrundyPlot(Ui& ui, const std::vector<int32_t>& values) {
  if (values.empty()) return;
  ui.caption(kGrundyPlotTitle, kStrong.sized(15), {.pad = {4, 0}});
  ui.picture(describeGrundyPlot(values), {.height = kPlotHeight}, [values](Picture& picture) {
    picture.painter.figure(drawGrundyPlot(values, picture.rect.width, picture.rect.height), picture.corner());
  });
}

bool hasWordsBeside(const Ui& ui, const OneGameLab& lab) {
  return lab.answersKeys() && lab.table().sheet().square && resultsWidth(ui) > 800;
}

/// The marks, with the notes and the explanation under a pile or beside a board. There `options` go above them.
void showTable(KeyForm& form, Handle<OneGameLab> lab, const Text& notes, float height, Content options = [] {}) {
  Ui& ui = form.ui;
  const MarkTable& table = lab->table();
  const auto explain = [&] {
    showExplanation(form, table.explanation(), [&] {
      if (table.selectedPosition()) form.positionButtons([&] { return lab->selectedGameLink(); });
    });
  };
  const bool beside = hasWordsBeside(ui, *lab);
  ui.row({.grow = 1, .wrap = false}, [&] {
    ui.column({.grow = 1, .gap = 6, .rigid = true}, [&] {
      const std::vector<int32_t> plot = lab->plot();
      showGrundyPlot(ui, plot);
      showMarks(ui, lab, beside ? height + 80 : height - (plot.empty() ? 0 : kPlotHeight));
      if (beside) return;
      ui.row({.align = Align::Center}, [&] {
        ui.text(notes, kBody.sized(16), {.grow = 1, .minWidth = 240, .pad = {4, 0}});
        const MarkSheet& sheet = table.sheet();
        if (!sheet.wrapped || sheet.rows.empty()) return;
        const int64_t end = sheet.numberAt({static_cast<int>(sheet.rows.size()), 0});
        if (const int turn = showPager(ui, sheet.first, end, table.question().axes.last().x); turn != 0) {
          lab.send(&OneGameLab::turnPage, turn);
        }
      });
      ui.spacer();
      explain();
    });
    if (!beside) return;
    ui.column({.width = kBesideBoard, .pad = {0, 6}}, [&] {
      options();
      explain();
      ui.text(notes, kBody.sized(16), {.pad = {4, 0}});
    });
  });
}

std::vector<KeyChoice> letterChoices(const Ruleset& rules, int first, int without) {
  std::vector<KeyChoice> choices;
  for (int part = 0; part < std::ssize(rules.start); ++part) {
    if (part == without) continue;
    choices.insert(part == first ? choices.begin() : choices.end(),
                   {rules.family->namePart(rules, part), {static_cast<char>('a' + part)}});
  }
  return choices;
}

void showLayerChoice(KeyForm& form, const TableAxes& axes, const Box& box) {
  const SpecialMoves& special = axes.rules().special;
  const Position& layer = axes.layer();
  const bool sided = axes.rules().sided();
  std::vector<Text> counts;
  for (int count = 0; count <= std::ranges::max(special.uses); ++count) counts.push_back(numeral(count));
  const std::optional<int> mover =
      dropDown(form.ui, sided ? say("First player’s uses") : say("Mover’s uses left"), counts, layer.usesLeft[0], box);
  const std::optional<int> other =
      dropDown(form.ui, sided ? say("Second player’s uses") : say("Other’s uses left"), counts, layer.usesLeft[1], box);
  if (mover || other) {
    form.set("left", std::to_string(mover.value_or(layer.usesLeft[0])) + "," +
                         std::to_string(other.value_or(layer.usesLeft[1])));
  }
  if (!special.consecutive)
    form.list("after", say("Move before"), {{sayIn("a move", "regular"), ""}, {sayIn("a move", "special"), "special"}},
              box);
}

void showAgainstChoice(KeyForm& form, const TableLab& lab, Box box) {
  const Ruleset& rules = lab.question()->axes.rules();
  std::vector<KeyChoice> choices = {{say("Nothing"), ""}};
  if (rules.hasSpecial()) choices.push_back({say("No special move"), "special=none"});
  if (!forbiddenPlaces(rules).empty()) choices.push_back({say("Nothing forbidden"), "avoid=none"});
  choices.push_back(rules.last == LastMove::Wins ? KeyChoice{say("Last move loses"), "last=loses"}
                                                 : KeyChoice{say("Last move wins"), "last=wins"});
  choices.push_back({say("The rules now"), lab.presentRules()});
  const std::string chosen = plainText(lab.typed("against"));
  if (std::ranges::find(choices, chosen, &KeyChoice::value) == choices.end()) {
    const Result<Keys> keys = Keys::parse(chosen);
    const Text named = keys ? nameRules(*keys) : Text();
    choices.push_back({named.empty() || chosen.size() > 20 ? say("The earlier rules") : named, chosen});
  }
  box.minWidth = 196;
  form.list("against", say("Highlight changes from"), choices, box);
}

class TableScreen final : public LabScreenOf<TableLab> {
  using LabScreenOf::LabScreenOf;

  void showForm(KeyForm& form) override { showRulesForm(form); }

  void showResults(KeyForm& form) override {
    const Handle<TableLab> lab = handle(form);
    if (lab->question() == nullptr) return;
    const float height = mainHeight(form.ui) - (hasWordsBeside(form.ui, *lab) ? 215 : 310);
    showTable(form, form.lab.part<OneGameLab>(*lab), lab->notes(), height, [&] { showRowOfChoices(form); });
  }

  void showOptions(KeyForm& form) override {
    if (!hasWordsBeside(form.ui, *handle(form))) showRowOfChoices(form);
  }

  void showRowOfChoices(KeyForm& form) {
    form.ui.row({.pad = {4, 0}, .gap = 8, .align = Align::End}, [&] { showChoices(form, *handle(form)); });
  }

  void showChoices(KeyForm& form, const TableLab& lab) {
    const Box box{.grow = 1, .minWidth = 130, .maxWidth = 200};
    const Box small{.grow = 0.6F, .minWidth = 92, .maxWidth = 200};
    form.list("show", sayIn("what the cells show", "Show"),
              {{say("W and L"), ""}, {say("Lengths"), "lengths"}, {say("Grundy values"), "grundy"}},
              {.grow = 1, .minWidth = 160, .maxWidth = 200});
    const TableAxes* axes = lab.question() != nullptr ? &lab.question()->axes : nullptr;
    if (axes != nullptr && axes->ofBar())
      form.list("shapes", say("Shapes"), {{say("Whole bars"), ""}, {say("Two rows"), "two-rows"}}, box);
    if (axes != nullptr) {
      showAgainstChoice(form, lab, box);
    } else if (!lab.typed("against").empty()) {
      form.text("against", say("Highlight changes from"), box);
    }
    more_.showButton(form.ui, say("More"));
    if (axes != nullptr) showAxisChoices(form, *axes, box);
    if ((axes == nullptr || axes->kind() == TableAxes::Kind::Line) && more_.shows(lab, "wrap"))
      form.text("wrap", say("Row width"), small);
    if (more_.showsIfWrong(lab, "at")) form.text("at", say("Go to"), small);
  }

  void showAxisChoices(KeyForm& form, const TableAxes& axes, const Box& box) {
    const Ruleset& rules = axes.rules();
    const Lab& lab = *form.lab;
    if (rules.hasSpecial() && (more_.shows(lab, "left") || more_.shows(lab, "after"))) showLayerChoice(form, axes, box);
    if (rules.start.size() == 1 || axes.ofBar() || (!more_.shows(lab, "across") && !more_.shows(lab, "up"))) return;
    const bool pair = axes.kind() == TableAxes::Kind::Pair;
    form.list("across",
              pair ? sayIn("the sideways axis of a table", "Across") : sayIn("the counter that varies", "Moving"),
              letterChoices(rules, 0, -1), box);
    if (pair)
      form.list("up", sayIn("the upward axis of a table", "Up"),
                letterChoices(rules, axes.across() == 1 ? 0 : 1, axes.across()), box);
  }

  Fold more_;
};

class PatternScreen final : public LabScreenOf<PatternLab> {
  using LabScreenOf::LabScreenOf;

  void showForm(KeyForm& form) override {
    // The pattern of a pile does not depend on its size.
    const Family& family = form.lab->family();
    showRulesForm(form, studiedOnSquares(family) || handle(form)->bySize() ? "" : family.keys.size);
  }

  void showResults(KeyForm& form) override {
    Ui& ui = form.ui;
    const Handle<PatternLab> lab = handle(form);
    const PatternStudy* study = lab->patternStudy();
    if (study != nullptr && !study->done()) {
      showSearch(ui, lab, *study);
      if (study->comesFirst()) return;
    }
    const bool board = lab->table().sheet().square;
    ui.row({.align = Align::Center}, [&] {
      if (!board) ui.text(lab->finding(), kSubtitle.sized(20).colored(kWin), {.grow = 1, .minWidth = 220, .pad = 4});
      if (lab->hasProofPage() && smallButton(ui, say("Show the proof"))) lab.go({lab->linkTo(LabPart::Proof)});
    });
    if (study != nullptr) showFigures(ui, study->figures());
    showTable(form, form.lab.part<OneGameLab>(*lab), paragraph({board ? lab->finding() : Text(), lab->grounds()}),
              mainHeight(ui) - (board ? 330 : 410));
    if (study != nullptr) showArgument(ui, study->argument());
  }

  static void showSearch(Ui& ui, Handle<PatternLab> lab, const PatternStudy& study) {
    ui.row({.pad = {4, 0}, .align = Align::Center}, [&] {
      ui.text(study.soFar(), kStrong, {.minWidth = study.comesFirst() ? 280.0F : 0.0F});
      ui.column({.grow = 1, .minWidth = 80}, [&] { progressBar(ui, say("Sizes searched"), study.progress()); });
      if (study.comesFirst()) return;
      if (button(ui, lab->searching() ? say("Cancel") : say("Continue"), {.height = 36, .textSize = 16, .key = "stop"}))
        lab.send(&OneGameLab::setStopped, lab->searching());
    });
  }

  static void showFigures(Ui& ui, const std::vector<PatternFigure>& figures) {
    ui.row({.gap = 8, .columns = resultsWidth(ui) < 700 ? 2 : static_cast<int>(figures.size())}, [&] {
      for (const PatternFigure& figure : figures) {
        ui.column(Role::Group, figure.title, {.pad = {12, 8}, .gap = 0, .look = kWell}, [&] {
          ui.unseen(Role::Text, say("{title}: {value}. {meaning}",
                                    {{"title", figure.title}, {"value", figure.value}, {"meaning", figure.meaning}}));
          ui.caption(figure.title, kStrong.sized(15).colored(kMuted));
          ui.caption(figure.value, kTitle.sized(figure.value.shown().size() > 8 ? 18 : 30));
          ui.caption(figure.meaning, kNote.sized(14));
        });
      }
    });
  }
};

class StartScreen final : public LabScreenOf<StartLab> {
  using LabScreenOf::LabScreenOf;

  [[nodiscard]] bool hasForm() const override { return false; }

  void showOptions(KeyForm& form) override {
    form.ui.heading(1, form.lab->heading(), kTitle.centered(), {.pad = {4, 10}});
  }

  void showResults(KeyForm& form) override {
    Ui& ui = form.ui;
    const Handle<StartLab> lab = handle(form);
    ui.row({.justify = Align::Center}, [&] {
      ui.column({.grow = 1, .maxWidth = 780, .gap = 12, .rigid = true}, [&] {
        ui.text(lab->rulesInWords(), kBody.sized(20).centered());
        lab->guessed() ? showWhy(form, lab) : showQuestion(form, lab->rules());
        ui.row({.gap = 8, .justify = Align::Center}, [&] {
          form.playButton(say("Play this game"), false, [&] { return lab->gameLink(); });
          if (lab->guessed() && smallButton(ui, say("Add a special move"))) lab.go({lab->linkTo(LabPart::Compare)});
          if (button(ui, say("The Nogins' table"), {.kind = ButtonKind::Gold, .height = 36, .textSize = 16}))
            lab.go({noginsTableLink()});
        });
      });
    });
  }

  static void showQuestion(KeyForm& form, const Ruleset& rules) {
    Ui& ui = form.ui;
    ui.picture(rules.family->describeStart(rules, Piece::Marble), {.height = 190},
               [&rules](Picture& picture) { paintTabletop(picture, {.rules = &rules, .position = startOf(rules)}); });
    ui.text(say("You want to win. Make a guess, and the Lab will show you why."), kNote.sized(18).centered());
    ui.row({.pad = {0, 16}}, [&] {
      const ButtonOptions options{.kind = ButtonKind::Primary, .grow = 1, .height = 64, .textSize = 22};
      if (button(ui, say("I’d go first"), options)) form.set("guess", "first");
      if (button(ui, say("I’d go second"), options)) form.set("guess", "second");
    });
  }

  static void showWhy(KeyForm& form, Handle<StartLab> lab) {
    Ui& ui = form.ui;
    ui.text(paragraph({lab->verdict(), lab->finding()}), kSubtitle.colored(kWin).centered());
    ui.text(lab->underHeading(), kNote.centered());
    ui.row({.justify = Align::Center}, [&] {
      ui.column({.grow = 1, .maxWidth = 400, .rigid = true},
                [&] { showMarks(ui, form.lab.part<OneGameLab>(*lab), 170); });
    });
    showExplanation(form, lab->table().explanation(), [] {});
  }
};

}  // namespace

std::unique_ptr<LabScreen> startScreen(Context& context) { return std::make_unique<StartScreen>(context); }
std::unique_ptr<LabScreen> tableScreen(Context& context) { return std::make_unique<TableScreen>(context); }
std::unique_ptr<LabScreen> patternScreen(Context& context) { return std::make_unique<PatternScreen>(context); }

}  // namespace lm
