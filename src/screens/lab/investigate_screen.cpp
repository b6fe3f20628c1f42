#include "activities/lab/rule_words.hpp"
#include "activities/lab/sweep_figure.hpp"
#include "activities/lab/sweep_lab.hpp"
#include "rules/values.hpp"
#include "screens/lab/lab_screen.hpp"
#include "screens/pager.hpp"
#include "ui/controls.hpp"
#include "ui/picture.hpp"
#include "ui/table.hpp"

namespace lm {
namespace {

using namespace theme;

constexpr int kPartsOfResults = 3;
constexpr int kFewExamples = 4;
constexpr int kExamplesOnPage = 20;
constexpr const char* kFilterKeys[] = {"sort", "with-take", "with-special", "with-period"};

/// Keys that only a link can bring. Each has a field for as long as it is set.
constexpr std::string_view kRareKeys[] = {"special", "uses",   "avoid",    "consecutive",
                                          "steps",   "slides", "leftover", "sizes"};

void showGames(KeyForm& form, const SweepLab& lab) {
  form.list("family", say("Games"),
            {{say("Ranges m to n"), "ranges"},
             {say("Sets of amounts"), "sets"},
             {say("Steps on a board"), "boards"},
             {say("One game"), "one"}},
            {});
  const std::string family = plainText(lab.typed("family"));
  const bool board = lab.onSquares();
  form.lines([&] {
    if (family != "one") form.text("most", board ? say("Longest step") : say("Largest take"));
    if (family == "sets" || family == "boards") form.text("size", say("Most moves"));
    if ((family == "one" && !board) || !lab.typed("take").empty())
      form.text("take", sayIn("the amounts of a game", "Take"));
    if (board || !lab.typed("board").empty()) form.text("board", say("Board size"));
    form.text("each-special", say("Special moves"));
  });
  form.moreRules();
  form.lines([&] {
    if (form.showsRare("each-uses")) form.text("each-uses", say("Uses each"));
    if (form.showsRare("each-avoid")) form.text("each-avoid", say("Never land on"));
    if (form.showsRare("each-consecutive")) {
      form.list("each-consecutive", say("Two in a row"),
                {{say("yes"), ""}, {say("no"), "no"}, {sayIn("yes and no", "both"), "yes,no"}});
    }
    if (form.showsRare("last")) form.ending();
    for (const std::string_view key : kRareKeys) {
      if (!lab.typed(key).empty()) form.text(key, labelOfRule(key));
    }
  });
  if (!form.showsRare("against")) return;
  form.list(
      "against", say("Compare each game with"),
      {{say("The plain game"), "plain"}, {say("One use each"), "one-use"}, {say("Two in a row allowed"), "in-a-row"}},
      {});
}

void showGuess(KeyForm& form) {
  Ui& ui = form.ui;
  ui.column({.pad = {16, 28}, .gap = 14, .look = kInfo}, [&] {
    ui.text(say("What is your guess?"), kSubtitle.centered());
    ui.text(say("The first player’s share is the part of all starts that the first player can win."), kNote.centered());
    ui.row({.justify = Align::Center}, [&] {
      if (button(ui, say("I guess yes"), {.kind = ButtonKind::Primary})) form.set("guess", "yes");
      if (button(ui, say("I guess no"), {.kind = ButtonKind::Primary})) form.set("guess", "no");
      if (button(ui, say("Just show me"), {.kind = ButtonKind::Quiet})) form.set("guess", "");
    });
  });
}

void showFilters(KeyForm& form, bool board) {
  form.lines([&] {
    form.list("sort", say("Sort by"),
              {{say("Smallest game"), ""},
               {say("Longest period"), "period"},
               {say("Longest preperiod"), "preperiod"},
               {say("Highest share"), "highest-share"},
               {say("Lowest share"), "lowest-share"},
               {say("Biggest shift"), "shift"}},
              kWholeLine);
    const auto field = [&](std::string_view key, const Text& label) {
      if (!board || !form.lab->typed(key).empty()) form.text(key, label);
    };
    field("with-take", say("With amounts"));
    field("with-special", say("With special"));
    field("with-period", say("With period"));
  });
  form.tick("list", say("Every kind of change"), {.on = "all"});
}

void showOutcome(Ui& ui, Handle<SweepLab> lab) {
  const Sweep& sweep = *lab->sweep();
  const Explanation outcome = lab->outcome();
  ui.row({.minHeight = 58, .pad = {12, 6}, .gap = 8, .align = Align::Center, .look = kInfo}, [&] {
    ui.text(paragraph({lab->guessInWords(), outcome.verdict}), kStrong);
    ui.text(outcome.reason, kBody.sized(16), {.grow = 1, .minWidth = 220});
  });
  ui.row({.minHeight = 36, .pad = {4, 0}, .align = Align::Center}, [&] {
    ui.text(sayCount("{done} of {count} game tried", "{done} of {count} games tried", sweep.plan().count(),
                     {{"done", sweep.tally().games()}}),
            kNote, {.minWidth = 210});
    ui.column({.grow = 1}, [&] { progressBar(ui, say("Work done"), lab->progress().value_or(sweep.progress())); });
    if (sweep.done()) return;
    if (button(ui, lab->running() ? say("Cancel") : say("Continue"), {.height = 36, .textSize = 16, .key = "stop"})) {
      lab.send(&SweepLab::setStopped, lab->running());
    }
  });
}

/// A bar for each kind of change, which is also the button that lists its examples.
void showCounts(KeyForm& form, const SweepTally& tally, std::optional<Change> listed) {
  Ui& ui = form.ui;
  ui.row(Role::RadioGroup, say("Examples to list"), {.gap = 6, .columns = ui.narrow() ? 2 : 3}, [&] {
    for (int index = 0; index < kChangeCount; ++index) {
      const auto change = static_cast<Change>(index);
      const Color color = colorOf(change);
      const Response response = ui.responseOf(ui.idFor("count"));
      if (response.clicked) form.set("list", std::string(kChangeIds[index]));
      const bool on = change == listed;
      const Node node{
          .role = Role::Radio,
          .name = say("{change}: {count}", {{"change", nameChange(change)}, {"count", tally.count(change)}}),
          .flags = on ? kChecked : 0U,
          .radius = 12,
          .id = response.id};
      const Look look{.fill = on || response.hovered ? kWhite : kSand,
                      .radius = 12,
                      .border = on || response.hovered ? color : kClear};
      ui.container(Element::Kind::Column, node, {.pad = {10, 7}, .gap = 3, .rigid = true, .look = look}, [&] {
        ui.row({.gap = 5, .align = Align::Center}, [&] {
          ui.icon(shapeOf(change), color, 12);
          ui.caption(nameChange(change), kBody.sized(15), {.grow = 1, .minWidth = 92});
          ui.caption(numeral(tally.count(change)), kStrong);
        });
        const float part =
            static_cast<float>(tally.count(change)) / static_cast<float>(std::max<int64_t>(tally.games(), 1));
        ui.picture({}, {.height = 6}, [=](Picture& picture) {
          Rect bar = picture.rect;
          picture.painter.fill(bar, color.faded(0.15F), 3);
          bar.width = std::max(bar.width * part, 6.0F);
          if (part > 0) picture.painter.fill(bar, color, 3);
        });
      });
    }
  });
}

class InvestigateScreen final : public LabScreenOf<SweepLab> {
  using LabScreenOf::LabScreenOf;

  [[nodiscard]] Text formTitle() const override { return say("Games to try"); }

  void showForm(KeyForm& form) override {
    std::vector<KeyChoice> questions = {{say("My own"), ""}};
    for (const SweepQuestion& question : sweepQuestions()) {
      questions.push_back({wordsOf(question).label, std::string(question.id)});
    }
    form.list("question", say("The Nogins' question"), questions, {});
    showGames(form, *handle(form));
  }

  void showResults(KeyForm& form) override {
    const Handle<SweepLab> lab = handle(form);
    if (lab->sweep() == nullptr) return;
    lab->awaitsGuess() ? showGuess(form) : showSweep(form, lab);
  }

  /// They stand apart from the results, which hide while a field is wrong.
  void showOptions(KeyForm& form) override {
    for (const char* key : kFilterKeys) filtering_ = filtering_ || !form.lab->typed(key).empty();
    if (filtering_ && !handle(form)->awaitsGuess()) showFilters(form, handle(form)->onSquares());
  }

  void showSweep(KeyForm& form, Handle<SweepLab> lab) {
    Ui& ui = form.ui;
    const SweepTally& tally = lab->sweep()->tally();
    showOutcome(ui, lab);
    if (tally.games() == 0) return;
    // Code is slow the first time that it runs, so the counts, the examples and the plot arrive in a frame each.
    partsShown_ = lab->running() ? std::min(partsShown_ + 1, kPartsOfResults) : kPartsOfResults;
    const bool beside = resultsWidth(ui) > 800;
    const auto plot = [&] {
      const float width = std::min(350.0F, resultsWidth(ui));
      if (partsShown_ < kPartsOfResults) return ui.column({.width = width}, [] {});
      ui.picture(describeSweepPlot(tally), {.width = width, .height = width + kSweepPlotExtra},
                 [&tally, lab](Picture& picture) {
                   picture.painter.figure(drawSweepPlot(tally, picture.rect.width, lab->listed()), picture.corner());
                 });
    };
    ui.row({.gap = 14, .align = Align::Start, .wrap = false}, [&] {
      ui.column({.grow = 1, .gap = 4, .rigid = true}, [&] {
        showCounts(form, tally, lab->list().filter().change);
        if (partsShown_ > 1) showExamples(ui, lab);
        if (!beside) plot();
      });
      if (beside) plot();
    });
  }

  void showExamples(Ui& ui, Handle<SweepLab> lab) {
    const std::vector<int32_t>& games = lab->list().games();
    const auto count = static_cast<int>(games.size());
    if (listed_ != lab->list().filter()) pager_.rewind();
    listed_ = lab->list().filter();
    const Pager::Portion shown =
        all_ ? pager_.show(ui, count, kExamplesOnPage) : Pager::Portion{0, std::min(count, kFewExamples)};
    const Text title = listed_.order == SweepFilter::Order::Smallest ? say("Smallest examples") : say("Examples");
    const std::vector<TableColumn> columns = {
        {title}, {say("What happens"), 1.2F}, {.title = sayIn("of W and L", "Table"), .width = 60}};
    const auto showRow = [&](Table& table, int row) {
      const SweepResult& result = lab->result(games[shown.first + row]);
      const Text game = nameGame(lab->sweep()->plan().game(result.index));
      const Text period =
          say("Period {period}, from size {size}.", {{"period", result.period}, {"size", result.preperiod}});
      table.cell(game, kStrong.sized(15));
      table.cell(paragraph({describeResult(result, lab->sweep()->plan().onBoards()),
                            filtering_ && result.period > 0 ? period : Text()}),
                 kBody.sized(15));
      table.cellOf([&] {
        const Text name = say("Open {game}", {{"game", game}});
        if (button(ui, sayIn("a game in Table", "Open"), {.height = 30, .textSize = 15, .padding = 10, .name = name}))
          lab.go({lab->tableLink(result)});
      });
    };
    games.empty() ? ui.text(say("No game so far is of this kind."), kNote, {.pad = 8})
                  : Table::show(ui, title, columns, shown.count, showRow);
    ui.row({}, [&] {
      ButtonOptions options{.kind = ButtonKind::Quiet, .height = 32, .textSize = 15, .padding = 8, .key = "more"};
      if (count > kFewExamples && button(ui, all_ ? say("Fewer examples") : say("More examples"), options))
        all_ = !all_;
      options.key = "filter";
      options.toggled = filtering_;
      if (!button(ui, say("Filter and sort"), options)) return;
      filtering_ = !filtering_;
      for (const char* key : kFilterKeys) lab.send(&Lab::set, std::string(key), std::string());
    });
  }

  int partsShown_ = 0;
  bool all_ = false;
  bool filtering_ = false;
  Pager pager_;
  SweepFilter listed_;
};

}  // namespace

std::unique_ptr<LabScreen> investigateScreen(Context& context) { return std::make_unique<InvestigateScreen>(context); }

}  // namespace lm
