#include "screens/assignment/work_dialog.hpp"

#include "activities/cards/result_card.hpp"
#include "activities/paper/document.hpp"
#include "screens/copy_field.hpp"
#include "screens/paper/qr_code.hpp"
#include "ui/controls.hpp"
#include "ui/fields.hpp"

namespace lm {
namespace {

using namespace theme;

constexpr int kCardPixels = 1600;

void showFacts(Ui& ui, const ResultCard& card) {
  ui.column({.pad = {14, 10}, .gap = 4, .look = {.fill = kFelt, .radius = 14}}, [&] {
    ui.row({.gap = 8, .align = Align::Center, .wrap = false}, [&] {
      if (card.met()) ui.icon(Shape::Star, kGold, 24);
      ui.text(say("Goal: {goal}", {{"goal", card.goal}}), kStrong.colored(kGold), {.grow = 1});
    });
    for (const Text& line : card.work) ui.text(line, kBody.sized(15).colored(kWhite));
  });
}

/// Nothing goes to the form until this is pressed.
Response showHandIn(Ui& ui, Handle<Assignment> assignment, const ResultCard& card) {
  const Result<HandInForm> form = assignment->form();
  if (!form) return {};
  const Response pressed = button(ui, say("Hand in with {service}", {{"service", form->service}}),
                                  {.kind = ButtonKind::Primary, .enabled = !card.facts.name.empty(), .height = 52});
  if (pressed.clicked) assignment.request(effects::openTab(form->filledWith(card.brief())));
  ui.text(say("Your coach’s form opens with your card in it. Press Submit there."), kNote.sized(15));
  return pressed;
}

}  // namespace

void WorkDialog::show(Ui& ui, Handle<Assignment> assignment) {
  if (stage_ == Stage::Closed) return;
  if (stage_ == Stage::Confirming) return showStartAgain(ui, assignment);
  const ResultCard card = resultCardOf(*assignment);
  if (stage_ == Stage::QrCode) return showToCamera(ui, card);
  const bool handsIn = assignment->met() || stage_ == Stage::Card;
  const bool closed = ui.dialog(handsIn ? say("Your result card") : say("Your work"), handsIn ? 860 : 560, [&] {
    handsIn ? showCard(ui, assignment, card) : showWork(ui, assignment, card);
    if (!assignment->canStartAgain()) return;
    ui.row({.align = Align::Center, .wrap = false}, [&] {
      ui.text(assignment->keeper() == Assignment::Keeper::Device
                  ? say("Someone else’s turn? They can tap the marble at the top, then their name or “I’m someone "
                        "new”. Your work stays, unless you start again.")
                  : say("Is it someone else’s turn?"),
              kNote, {.grow = 1});
      if (button(ui, say("Start again"), {.height = 40, .textSize = 16})) stage_ = Stage::Confirming;
    });
  });
  if (closed) stage_ = Stage::Closed;
}

void WorkDialog::showWork(Ui& ui, Handle<Assignment> assignment, const ResultCard& card) {
  const TaskList& tasks = assignment->tasks();
  if (tasks.size() == 1) showFacts(ui, card);
  for (int index = 0; index < tasks.ownTasks() && tasks.size() > 1; ++index) {
    const Text title = say("{number}. {title}", {{"number", index + 1}, {"title", tasks[index].listed()}});
    const Text progress = describeProgress(card.facts.tasks[index]);
    const bool done = tasks[index].done();
    const Look look{.fill = done ? kWin.mixed(kWhite, 0.86F) : kSky,
                    .radius = 12,
                    .border = index == tasks.index() ? kBlue : kClear};
    if (!tile(ui, title, progress, {.pad = {14, 8}, .gap = 0, .look = look}, [&] {
          ui.caption(title, kStrong.colored(done ? kWin : kBlue));
          ui.caption(progress, kNote);
        }))
      continue;
    assignment.part(tasks).send(&TaskList::turnTo, index);
    stage_ = Stage::Closed;
  }
  if (tasks.ownTasks() < tasks.size() &&
      button(ui, say("Play with a partner"), {.kind = ButtonKind::Quiet, .height = 38})) {
    assignment.part(tasks).send(&TaskList::turnTo, tasks.ownTasks());
    stage_ = Stage::Closed;
  }
  ui.text(assignment->keeper() == Assignment::Keeper::Lms
              ? say("Your score goes to your class site as you work.")
              : say("Stuck, or out of time? You can hand in a card now, and another one later."));
  if (!card.facts.name.empty()) showHandIn(ui, assignment, card);
  if (button(ui, say("Make a card now"))) stage_ = Stage::Card;
}

void WorkDialog::showCard(Ui& ui, Handle<Assignment> assignment, const ResultCard& card) {
  if (assignment->keeper() == Assignment::Keeper::Lms)
    ui.text(say("Your score went to your class site. This card is yours to keep."));
  const bool named = !card.facts.name.empty();
  ui.row({.gap = 16, .columns = ui.narrow() ? 1 : 2}, [&] {
    NodeId nameField = 0;
    ui.column({.gap = 8}, [&] {
      const Edit name =
          textField(ui, say("Your name"), assignment->name(), {.hint = say("It goes on the card, and nowhere else.")});
      if (name.text) assignment.send(&Assignment::setName, *name.text);
      nameField = name.id;
      const Edit sentence = textField(
          ui, say("What is the secret? Say it your way."), assignment->sentence(),
          {.hint = say("One sentence, up to {most} letters. Not sure is fine too.", {{"most", kLongestSentence}}),
           .lines = 2});
      if (sentence.text) assignment.send(&Assignment::setSentence, *sentence.text);
      showFacts(ui, card);
    });
    ui.column({.gap = 8}, [&] {
      const Response handIn = showHandIn(ui, assignment, card);
      const Response save =
          button(ui, say("Save as a picture"),
                 {.kind = assignment->form() ? ButtonKind::Outline : ButtonKind::Primary, .enabled = named});
      if (save.clicked) assignment.request(effects::savePng(card.fileName(), card.figure(), kCardPixels));
      const Response show = button(ui, say("Show it to the coach’s camera"), {.enabled = named});
      if (show.clicked) stage_ = Stage::QrCode;
      if (handIn.refused || save.refused || show.refused) ui.focus(nameField);
      if (!named) return ui.text(say("Type your name first."), kNote);
      if (assignment->context().device().framed)
        ui.text(say("If no picture is saved, hand in the text."), kNote.sized(15));
      copyField(ui, assignment, say("Or hand it in as text"), card.text().shown(), say("Copy the text"),
                assignment->form() ? 2 : 6);
    });
  });
}

void WorkDialog::showToCamera(Ui& ui, const ResultCard& card) {
  const float side = std::clamp(std::min(ui.viewport().width - 70, ui.viewport().height - 150), 240.0F, 520.0F);
  const bool closed = ui.dialog(say("Hold this up to the camera"), 600, [&] {
    ui.column({.align = Align::Center},
              [&] { showQrCode(ui, writeCard(card.facts), side, phrase("QR code of your card"), kLongestCardQr); });
  });
  if (closed) stage_ = Stage::Card;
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
