#include "screens/assignment/work_dialog.hpp"

#include "activities/assignment/result_card.hpp"
#include "screens/copy_field.hpp"
#include "ui/controls.hpp"
#include "ui/fields.hpp"

namespace lm {
namespace {

using namespace theme;

constexpr int kCardPixels = 1200;

/// Returns whether one was chosen.
bool showTasks(Ui& ui, Handle<TaskList> tasks) {
  bool chosen = false;
  for (int index = 0; index < tasks->size() && tasks->size() > 1; ++index) {
    const Task& task = (*tasks)[index];
    if (button(ui, say("{number}. {title}", {{"number", index + 1}, {"title", task.listed()}}),
               {.height = 42, .textSize = 16, .icon = task.done() ? std::optional(Shape::Check) : std::nullopt})) {
      tasks.send(&TaskList::turnTo, index);
      chosen = true;
    }
  }
  return chosen;
}

void showWork(Ui& ui, const Assignment& assignment) {
  const Task& task = assignment.tasks();
  ui.column({.pad = 14, .gap = 4, .look = kInfo}, [&] {
    ui.text(say("Goal: {goal}.", {{"goal", task.goal()}}), kStrong);
    for (const Text& line : task.work()) ui.text(line, kBody.sized(16));
  });
  ui.text(assignment.keeper() == Assignment::Keeper::Lms ? say("Your score goes to your class site as you work.")
                                                         : say("Meet the goal to get a result card to hand in."));
}

void showCardFace(Ui& ui, const ResultCard& card) {
  ui.column({.pad = {14, 10}, .gap = 0, .look = {.fill = {0x1B5A54}, .radius = 14}}, [&] {
    ui.row({.gap = 8, .align = Align::Center, .wrap = false}, [&] {
      ui.icon(Shape::Star, kGold, 24);
      ui.caption(card.name.empty() ? say("Well done!") : card.name, kSubtitle.colored(kWhite).onOneLine(),
                 {.grow = 1, .rigid = true});
    });
    ui.caption(card.goal, kStrong.colored(kGold));
    ui.caption(card.date, kNote.colored(kOnFelt));
  });
}

void showCard(Ui& ui, Handle<Assignment> assignment) {
  const ResultCard card = resultCardOf(*assignment);
  if (assignment->keeper() == Assignment::Keeper::Lms)
    ui.text(say("Your score went to your class site. This card is yours to keep."));
  ui.row({.gap = 16, .columns = ui.narrow() ? 1 : 2}, [&] {
    ui.column({}, [&] {
      const Edit name =
          textField(ui, say("Your name"), assignment->name(), {.hint = say("It goes on the card, and nowhere else.")});
      if (name.text) assignment.send(&Assignment::setName, *name.text);
      showCardFace(ui, card);
      const Response save =
          button(ui, say("Save as a picture"), {.kind = ButtonKind::Primary, .enabled = !card.name.empty()});
      if (save.clicked) assignment.request(effects::savePng("last-marble-result.png", card.drawing(), kCardPixels));
      if (save.refused) ui.focus(name.id);
      if (assignment->context().device().framed)
        ui.text(say("If no picture is saved, hand in the text."), kNote.sized(15));
    });
    ui.column({}, [&] {
      copyField(ui, assignment, say("Or hand it in as text"), card.text().shown(), say("Copy the text"), 7);
    });
  });
}

}  // namespace

void WorkDialog::show(Ui& ui, Handle<Assignment> assignment) {
  if (stage_ == Stage::Closed) return;
  if (stage_ == Stage::Confirming) return showStartAgain(ui, assignment);
  const bool closed =
      ui.dialog(assignment->met() ? say("Your result card") : say("Your work"), assignment->met() ? 760 : 560, [&] {
        if (!assignment->met() && showTasks(ui, assignment.part(assignment->tasks()))) stage_ = Stage::Closed;
        assignment->met() ? showCard(ui, assignment) : showWork(ui, *assignment);
        if (!assignment->canStartAgain()) return;
        ui.row({.align = Align::Center, .wrap = false}, [&] {
          ui.text(assignment->keeper() == Assignment::Keeper::Device
                      ? say("Someone else’s turn? They can tap the marble at the top, and your work stays.")
                      : say("Is it someone else’s turn?"),
                  kNote, {.grow = 1});
          if (button(ui, say("Start again"), {.height = 40, .textSize = 16})) stage_ = Stage::Confirming;
        });
      });
  if (closed) stage_ = Stage::Closed;
}

void WorkDialog::showStartAgain(Ui& ui, Handle<Assignment> assignment) {
  const bool closed = ui.dialog(say("Start again?"), 440, [&] {
    ui.text(say("This clears the work and the name. Hand in the result card first."));
    ui.row({}, [&] {
      if (button(ui, say("Keep my work"), {.kind = ButtonKind::Primary, .grow = 1})) stage_ = Stage::Work;
      if (button(ui, say("Clear it"), {.grow = 1})) {
        assignment.send(&Assignment::startAgain);
        stage_ = Stage::Closed;
      }
    });
  });
  if (closed) stage_ = Stage::Work;
}

}  // namespace lm
