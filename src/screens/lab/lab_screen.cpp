#include "screens/lab/lab_screen.hpp"

#include "screens/copy_field.hpp"
#include "screens/lab/lab.hpp"
#include "screens/lab/lab_tabs.hpp"
#include "ui/controls.hpp"
#include "ui/fields.hpp"

namespace lm {
namespace {

using namespace theme;

constexpr float kFormWidth = 258;
constexpr float kPad = 14;
constexpr float kBetweenCards = 12;
constexpr float kOneLineHeader = 1290;

void showNoginsButton(KeyForm& form) {
  const auto isOpen = [&] {
    return (form.lab->linkTo(LabPart::Compare).link() + "&").starts_with(noginsTableLink().link() + "&");
  };
  if (form.lab->part() == LabPart::Compare && isOpen()) return;
  const ButtonOptions options{.kind = ButtonKind::Gold, .height = 40, .textSize = 16, .padding = 12};
  if (button(form.ui, say("The Nogins' table"), options)) form.lab.go({noginsTableLink()});
}

/// For a game that this part can't study, though no field is at fault.
void showWayToTable(KeyForm& form) {
  Ui& ui = form.ui;
  ui.column({.pad = {4, 50}, .align = Align::Center}, [&] {
    ui.alert(form.lab->problem()->cause, kBody.centered());
    if (button(ui, say("See its table"), {.kind = ButtonKind::Primary}))
      form.lab.go({form.lab->linkTo(LabPart::Table)});
  });
}

}  // namespace

OpenedScreen openLab(Context& context, LabPlace place) {
  const LabPart part = settlePart(place);
  constexpr std::unique_ptr<LabScreen> (*kMakers[])(Context&) = {
      tableScreen,    patternScreen, compareScreen, investigateScreen, ideaScreen,  mapScreen,
      findingsScreen, proofScreen,   startScreen,   theoremsScreen,    winnerScreen};
  std::unique_ptr<Screen> screen = kMakers[static_cast<int>(part)](context);
  if (std::optional<Problem> refusal = static_cast<Lab&>(screen->activity()).open(std::move(place))) return *refusal;
  return screen;
}

float resultsWidth(const Ui& ui) {
  const float page = std::min(ui.viewport().width, 1900.0F) - 48 - 2 * kPad;
  return ui.narrow() ? page : page - kFormWidth - kBetweenCards;
}

void LabScreen::show(Ui& ui, Intents& intents) {
  KeyForm form(ui, Handle<Lab>(lab(), intents), rareRules_, whyNoGame_);
  const Box results{.grow = 1, .pad = {ui.narrow() ? 10 : kPad, 12}, .gap = 6, .rigid = true};
  if (!hasForm()) {
    ui.card(results, [&] {
      showHeader(form);
      showAnswer(form);
    });
  } else if (ui.narrow()) {
    // A form that is closed could not show its mistake.
    formOpen_ = formOpen_ || (lab().problem() && !lab().problem()->key.empty());
    ui.card(results, [&] {
      showHeader(form);
      ui.row({.gap = 6}, [&] {
        if (button(ui, formTitle(), {.grow = 1, .height = 40, .textSize = 16, .padding = 6, .toggled = formOpen_}))
          formOpen_ = !formOpen_;
        if (lab().studiesRules()) showNoginsButton(form);
      });
      formOpen_ ? showControls(form) : ui.text(lab().keysInBrief(), kNote.sized(15), {.pad = {4, 0}});
      showAnswer(form);
      showKeepButtons(form);
    });
  } else {
    ui.row({.grow = 1, .gap = kBetweenCards, .wrap = false}, [&] {
      ui.card({.width = kFormWidth, .pad = {kPad, 12}}, [&] { showControls(form); });
      ui.card(results, [&] {
        showHeader(form);
        showAnswer(form);
        if (ui.viewport().width < kOneLineHeader) showKeepButtons(form);
      });
    });
  }
  showDialogs(form);
  if (!lab().problem()) ui.announce(lab().status());
}

void LabScreen::showAnswer(KeyForm& form) {
  showOptions(form);
  if (lab().answersKeys()) {
    showResults(form);
  } else if (lab().problem()->key.empty()) {
    return showWayToTable(form);
  } else {
    form.ui.text(say("The answer will show here when every field can be read."), kNote.centered(), {.pad = {4, 60}});
  }
  form.showOtherProblem();
}

void LabScreen::showControls(KeyForm& form) {
  Ui& ui = form.ui;
  ui.column(Role::Group, formTitle(), {.gap = 5}, [&] {
    showForm(form);
    if (!lab().studiesRules()) return;
    form.playButton(say("Play this game"), true, [&] { return form.lab->gameLink(); });
    if (!ui.narrow()) showNoginsButton(form);
  });
}

void LabScreen::showHeader(KeyForm& form) {
  Ui& ui = form.ui;
  ui.row({.gap = 6, .align = Align::Center}, [&] {
    showLabTabs(form);
    if (ui.viewport().width < kOneLineHeader || !hasForm()) return;
    ui.spacer();
    showKeepButtons(form);
  });
  ui.namePage(std::to_string(static_cast<int>(lab().part())));
  if (lab().part() == LabPart::Start) return;
  if (ui.narrow()) ui.row({}, [&] { showLabViews(form); });
  ui.row({.gap = 6, .align = Align::Center}, [&] {
    ui.column({.grow = 1, .minWidth = 260, .pad = {4, 0}, .gap = 0}, [&] {
      ui.heading(1, lab().heading(), kTitle.sized(ui.narrow() ? 21 : 24));
      ui.text(lab().underHeading(), kNote.sized(15));
    });
    if (!ui.narrow()) showLabViews(form);
  });
}

void LabScreen::showKeepButtons(KeyForm& form) {
  Ui& ui = form.ui;
  ButtonOptions options{.enabled = lab().hasResults() && !lab().problem(),
                        .grow = ui.narrow() ? 1.0F : 0.0F,
                        .height = 40,
                        .textSize = 16,
                        .padding = ui.narrow() ? 7.0F : 12.0F};
  ui.row({.gap = 6}, [&] {
    if (button(ui, say("Save table"), options)) form.lab.send(&Lab::saveTable);
    if (button(ui, say("Save picture"), options)) form.lab.send(&Lab::savePicture);
    options.kind = ButtonKind::Quiet;
    if (button(ui, sayIn("a finding", "Keep"), options)) keeping_ = true;
    options.enabled = true;
    if (button(ui, sayIn("a link", "Share"), options)) sharing_ = true;
  });
}

void LabScreen::showKeeping(KeyForm& form) {
  Ui& ui = form.ui;
  ui.text(lab().report(), kBody.sized(16));
  const Edit edit = textField(ui, say("My note"), lab().note(), {.problem = lab().whyNotKept(), .lines = 3});
  if (edit.text) form.lab.send(&Lab::typeNote, *edit.text);
  const bool kept = lab().keptNote() == lab().note();
  if (kept) {
    ui.alert(lab().context().saves().storageWorks() ? say("Kept on this device.")
                                                    : say("Kept until this page is closed. Print it from Findings."),
             kStrong.colored(kWin));
  }
  if (!button(ui, kept ? say("See my findings") : say("Keep this finding"),
              {.kind = ButtonKind::Primary, .key = "keep"}))
    return;
  kept ? form.lab.go({lab().linkTo(LabPart::Findings)}) : form.lab.send(&Lab::keepAsFinding);
}

void LabScreen::showDialogs(KeyForm& form) {
  Ui& ui = form.ui;
  if (keeping_ && lab().hasResults()) {
    if (ui.dialog(say("Keep a finding"), 560, [&] { showKeeping(form); })) keeping_ = false;
  } else if (sharing_) {
    sharing_ = !ui.dialog(say("Share this view"), 560, [&] {
      copyField(ui, form.lab, say("Link"), lab().context().device().address + "#" + lab().place().link.link(),
                say("Copy link"), 3);
    });
  } else if (!whyNoGame_.empty() && ui.dialog(say("This can’t be played"), 460, [&] { ui.alert(whyNoGame_, kBody); })) {
    whyNoGame_ = {};
  }
}

Response smallButton(Ui& ui, const Text& label, const Text& name) {
  return button(ui, label, {.height = 36, .textSize = 16, .padding = 10, .name = name});
}

void showArgument(Ui& ui, const std::vector<Text>& steps) {
  if (steps.empty()) return;
  ui.column(Role::List, say("Why that settles it"), {.pad = 12, .gap = 6, .look = kInfo}, [&] {
    for (int step = 0; step < std::ssize(steps); ++step) {
      ui.row(Role::ListItem, {}, {.wrap = false}, [&] {
        ui.caption(numeral(step + 1), kStrong.sized(17).colored(kBlue));
        ui.text(steps[step], kBody.sized(17), {.grow = 1});
      });
    }
  });
}

void showVerdict(Ui& ui, const Explanation& why, Content buttons) {
  ui.column({.pad = {12, 8}, .gap = 3, .look = kInfo}, [&] {
    ui.text(why.verdict, kStrong);
    ui.row({.gap = 6, .align = Align::Center}, [&] {
      ui.text(why.reason, kBody.sized(16), {.grow = 1, .minWidth = 220});
      buttons();
    });
  });
}

void showExplanation(KeyForm& form, const Explanation& why, Content buttons) {
  Ui& ui = form.ui;
  ui.row({.minHeight = 50, .pad = {12, 3}, .gap = 8, .align = Align::Center, .look = kInfo}, [&] {
    if (const std::optional<float> progress = form.lab->progress()) {
      ui.text(say("Working…"), kStrong.sized(16));
      ui.column({.grow = 1}, [&] { progressBar(ui, say("Work done"), *progress); });
    } else if (why.verdict.empty()) {
      ui.text(say("Select a cell to see the reason for its mark."), kBody.sized(16));
    } else {
      ui.text(why.verdict, kStrong.sized(16));
      ui.text(why.reason, kBody.sized(16), {.grow = 1, .minWidth = 220});
      ui.row({.pad = {0, 4}, .gap = 6}, [&] {
        if (!why.smallerSize.empty() && smallButton(ui, say("Try {size}", {{"size", notation(why.smallerSize)}})))
          form.set(form.lab->family().keys.size, why.smallerSize);
        buttons();
      });
    }
  });
}

}  // namespace lm
