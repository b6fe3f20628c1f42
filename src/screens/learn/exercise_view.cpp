#include "screens/learn/exercise_view.hpp"

#include <utility>

#include "activities/learn/chart.hpp"
#include "activities/learn/duel.hpp"
#include "ui/controls.hpp"

namespace lm::learn {
namespace {

using namespace theme;

// Whatever is to be pressed next, on the felt or on the card, is in a group of this name, so the focus can follow it.
constexpr Phrase kActionGroup = phrase("Your turn");

std::unique_ptr<Panel> panelFor(Exercise::Kind kind) {
  switch (kind) {
    case Exercise::Kind::Duel: return duelPanel();
    case Exercise::Kind::Marking: return markingPanel();
    case Exercise::Kind::LineUp: return lineUpPanel();
    case Exercise::Kind::Split: return splitPanel();
    case Exercise::Kind::Question: break;
  }
  return questionPanel();
}

void showRemark(Ui& ui, const Remark& remark) {
  if (remark.words.empty()) return;
  const bool right = remark.tone == Remark::Tone::Right;
  const Color fill = right ? Color{0xDFF5E7} : (remark.tone == Remark::Tone::Wrong ? Color{0xFFEFD9} : kSky);
  ui.row({.pad = {12, spacious(ui) ? 10.0F : 6.0F},
          .gap = 8,
          .align = Align::Center,
          .wrap = false,
          .look = {.fill = fill, .radius = 12}},
         [&] {
           if (right) ui.icon(Shape::Check, kWin, 20);
           ui.text(remark.words, kBody.sized(spacious(ui) ? 18 : 16), {.grow = 1});
         });
}

bool awaitsAnotherGame(const Exercise& exercise) {
  return exercise.kind() == Exercise::Kind::Duel && static_cast<const Duel&>(exercise).settled();
}

Response showAgain(Ui& ui, Handle<Duel> duel) {
  const Response again = mainButton(ui, duel->winsNeeded() > 1 ? say("Next game") : say("Try again"));
  if (again.clicked) duel.send(&Duel::playAgain);
  return again;
}

}  // namespace

bool spacious(const Ui& ui) { return ui.viewport().width >= 1000 && ui.viewport().height >= 600; }

Response mainButton(Ui& ui, const Text& label) {
  return button(ui, label,
                {.kind = ButtonKind::Primary, .grow = 1, .height = spacious(ui) ? 58.0F : 48.0F, .padding = 8});
}

Response toolButton(Ui& ui, const Text& label, std::string_view key) {
  return button(ui, label,
                {.grow = 1,
                 .height = spacious(ui) ? 44.0F : 38.0F,
                 .textSize = spacious(ui) ? 17.0F : 15.0F,
                 .padding = 5,
                 .key = std::string(key)});
}

void ExerciseView::follow(const Ui& ui, const Exercise& exercise, int serial) {
  if (!panel_ || serial != serial_) {
    panel_ = panelFor(exercise.kind());
    serial_ = serial;
    wasDone_ = exercise.done();
    wasSettled_ = awaitsAnotherGame(exercise);
    begun_ = false;
    firstStatus_ = paragraph({panel_->remark(exercise).words, panel_->status(exercise)});
  }
  justDone_ = !std::exchange(wasDone_, exercise.done()) && exercise.done();
  justSettled_ = !std::exchange(wasSettled_, awaitsAnotherGame(exercise)) && wasSettled_;
  if (justDone_) panel_->cheeredAt = ui.now();
}

void ExerciseView::show(Ui& ui, Handle<Exercise> exercise, const Surround& surround) {
  if (!exercise->ready()) {
    ui.heading(1, surround.title, kTitle);
    ui.caption(say("Working it out…"), kNote);
    return progressBar(ui, say("Working it out"), exercise->progress());
  }
  follow(ui, *exercise, surround.serial);
  ui.namePage("exercise " + std::to_string(surround.serial));
  panel_->prepare(exercise);
  const Text prompt = exercise->prompt();
  const Text remark = panel_->remark(*exercise).words;
  const Text status = panel_->status(*exercise);
  begun_ = begun_ || paragraph({remark, status}) != firstStatus_;
  ui.announce(paragraph(
      {begun_ ? Text() : paragraph({surround.introduction, prompt}), remark, exercise->done() ? Text() : status}));
  const std::vector<Text> answers = panel_->answers(*exercise);
  const Text choice = answers.empty() ? Text() : say("Your choices: {answers}.", {{"answers", joined(answers, "; ")}});
  ui.readAloud(exercise->done()
                   ? remark
                   : paragraph({remark, prompt, remark.empty() ? exercise->rulesInWords() : Text(), status, choice}));

  const bool full = spacious(ui);
  const auto showTitle = [&] {
    ui.heading(1, surround.title, full ? kTitle : kSubtitle);
    if (surround.underTitle) surround.underTitle();
  };
  // On a short screen, the buttons of several piles and a remark leave no room for the prompt.
  const bool crowded = !full && !ui.narrow() && !remark.empty() && exercise->kind() == Exercise::Kind::Duel &&
                       exercise->rules().start.size() > 1;
  const bool rulesOnCard =
      surround.newRules && (ui.narrow() || (remark.empty() && (full || exercise->rules().start.size() == 1)));
  const auto showPrompt = [&] {
    if (!crowded) ui.text(prompt, kStrong.sized(full ? 20 : 17).colored(exercise->done() ? kMuted : kInk));
    if (rulesOnCard) showRules(ui, *exercise);
  };
  if (ui.narrow()) {
    return ui.column({.grow = 1, .gap = 7}, [&] {
      showTitle();
      showPrompt();
      showFelt(ui, exercise);
      showWork(ui, exercise, surround);
      if (!rulesOnCard) showRules(ui, *exercise);
    });
  }
  const Padding pad = full ? Padding(18, 14) : Padding(12, 9);
  ui.row({.grow = 1, .gap = full ? 20.0F : 12.0F, .wrap = false}, [&] {
    ui.column({.grow = 1, .minWidth = 200, .gap = full ? 10.0F : 6.0F, .rigid = true}, [&] {
      showFelt(ui, exercise);
      if (!rulesOnCard) showRules(ui, *exercise);
    });
    ui.column({.width = full ? 420.0F : 350.0F, .gap = full ? 10.0F : 6.0F}, [&] {
      ui.card({.pad = pad, .gap = full ? 6.0F : 2.0F}, showTitle);
      ui.card({.grow = 1, .pad = pad, .gap = full ? 10.0F : 6.0F}, [&] {
        showPrompt();
        showWork(ui, exercise, surround);
      });
    });
  });
}

void ExerciseView::showFelt(Ui& ui, Handle<Exercise> exercise) {
  const Box box{.grow = 1, .gap = 6};
  const auto felt = [&] { panel_->showFelt(ui, exercise); };
  panel_->actsOnFelt(*exercise) ? ui.column(Role::Group, kActionGroup, box, felt) : ui.column(box, felt);
}

void ExerciseView::showRules(Ui& ui, const Exercise& exercise) const {
  const bool full = spacious(ui);
  ui.column({.pad = {full ? 16.0F : 10.0F, full ? 8.0F : 5.0F}, .gap = 0, .look = kWell}, [&] {
    ui.text(exercise.rulesInWords(), kStrong.sized(full ? 17 : 14));
    if (panel_->showsMarks(exercise) || exercise.step().speaksOfMarks)
      ui.text(explainMarks(exercise.rules()), kNote.sized(full ? 16 : 14));
  });
}

void ExerciseView::showWork(Ui& ui, Handle<Exercise> exercise, const Surround& surround) {
  // The remark takes its room from the space above the buttons or from the felt, so that they stay put.
  showRemark(ui, panel_->remark(*exercise));
  if (!ui.narrow()) ui.column({.grow = 0.1F}, [] {});
  panel_->showStanding(ui, exercise);
  if (!panel_->actsOnFelt(*exercise)) {
    ui.column(Role::Group, kActionGroup, {.gap = 6}, [&] {
      if (exercise->done()) {
        ui.row({}, [&] {
          const Response onward = surround.onward();
          if (justDone_) ui.focus(onward.id);
        });
      } else if (awaitsAnotherGame(*exercise)) {
        ui.row({}, [&] {
          const Response again = surround.again ? surround.again() : showAgain(ui, as<Duel>(exercise));
          // The last move may have been made on the felt, which has no controls now.
          if (justSettled_) ui.focus(again.id);
        });
      } else {
        panel_->showControls(ui, exercise);
      }
    });
  }
  ui.row({.gap = 6}, [&] {
    if (!exercise->done() && !awaitsAnotherGame(*exercise) &&
        toolButton(ui, exercise->helpAsked() > 0 ? say("More help") : say("Help"), "help"))
      exercise.send(&Exercise::pressHelp);
    if (!surround.again) panel_->showTools(ui, exercise);
    if (surround.tools) surround.tools();
  });
}

}  // namespace lm::learn
