#include "screens/unit/unit_screen.hpp"

#include <algorithm>
#include "activities/class/class_desk.hpp"
#include "activities/coach/coach_state.hpp"
#include "activities/learn/places.hpp"
#include "screens/class/class_bar.hpp"
#include "screens/coach/handout_panel.hpp"
#include "ui/controls.hpp"

namespace lm::unit {
namespace {

using namespace theme;

constexpr Padding kUnitPad{16, 12};

void showTrack(Ui& ui, const Text& label, const Text& words, const std::vector<Text>& names) {
  ui.column({.grow = 1, .minWidth = 200, .pad = {12, 6}, .gap = 0, .rigid = true, .look = kWell}, [&] {
    ui.text(label, kStrong.sized(15).colored(kMuted));
    ui.text(words, kBody.sized(16));
    if (!names.empty()) ui.text(allOf(names), kStrong.sized(15).colored(kBlue));
  });
}

void showStretch(Ui& ui, Handle<ThisWeek> unit, size_t index, bool withNames) {
  const Stretch& stretch = unit->week().plan[index];
  const club::Tracks tracks = withNames ? unit->tracks() : club::Tracks();
  const Text title = headStretch(unit->week(), index);
  ui.column(Role::Group, title, {.pad = kUnitPad, .gap = 6, .look = kCard}, [&] {
    ui.row({.gap = 8, .align = Align::Center}, [&] {
      ui.heading(2, title, kStrong.sized(18), {.grow = 1, .minWidth = 220});
      if (stretch.link.empty()) return;
      if (button(ui, stretch.linkName, {.height = 40, .textSize = 16})) unit.go({*Keys::parse(stretch.link)});
    });
    ui.text(paragraph({stretch.todo, stretch.aboutTracks}), kBody.sized(17));
    if (stretch.easier.empty()) return;
    ui.row({.gap = 8}, [&] {
      showTrack(ui, sayIn("track of a plan", "Easier"), stretch.easier, tracks.easier);
      showTrack(ui, sayIn("track of a plan", "Harder"), stretch.harder, tracks.harder);
    });
  });
}

void showCues(Ui& ui, const Text& title, std::span<const Cue> cues, bool withReplies) {
  ui.heading(2, title, kStrong.sized(18));
  ui.column(Role::List, title, {.gap = 6}, [&] {
    for (const Cue& cue : cues) {
      ui.column(Role::ListItem, {}, {.pad = {12, 6}, .gap = 2, .look = kWell}, [&] {
        ui.text(cue.words, kBody.sized(16));
        if (withReplies) ui.text(cue.reply, kStrong.sized(16).colored(kWin));
      });
    }
  });
}

class WeekScreen : public Screen {
 public:
  WeekScreen(Context& context, WeekPlace place) : week_(context, place), bar_(context) {}

  Activity& activity() override { return week_; }

  void show(Ui& ui, Intents& intents) override {
    const Handle<ThisWeek> unit(week_, intents);
    if (handouts_.showProjected(ui, unit.part(week_.handing()))) return;
    ui.announce(nameWeek(week_.number()));
    bar_.show(ui, intents, club::CoachPart::ThisWeek, activity());
    showHead(ui, unit);
    const bool beside = ui.viewport().width >= 1000;
    const auto showSides = [&] {
      ui.column({.width = beside ? 440.0F : 0.0F, .gap = 10}, [&] { showWork(ui, unit); });
      ui.column({.grow = 1, .gap = 10, .rigid = beside}, [&] { showPlan(ui, unit); });
    };
    beside ? ui.row({.gap = 12, .align = Align::Start, .wrap = false}, showSides) : ui.column({.gap = 10}, showSides);
    bar_.showDialog(ui, intents);
  }

 private:
  static void showHead(Ui& ui, Handle<ThisWeek> unit) {
    ui.row({.pad = {16, 8}, .gap = 8, .align = Align::Center, .look = kInfo}, [&] {
      ui.column({.grow = 9, .minWidth = 240, .gap = 0}, [&] {
        ui.heading(1, nameWeek(unit->number()), kTitle.sized(24));
        ui.text(unit->week().aim, kBody.sized(16));
      });
      std::vector<Text> titles;
      for (int number = 1; number <= kWeeks; ++number) titles.push_back(nameWeek(number));
      if (const auto picked =
              dropDown(ui, say("Week"), titles, unit->number() - 1, {.grow = 6, .minWidth = 250, .rigid = true}))
        unit.send(&ThisWeek::showWeek, *picked + 1);
    });
  }

  void showWork(Ui& ui, Handle<ThisWeek> unit) {
    const ButtonOptions small{.grow = 1, .height = 40, .textSize = 16, .padding = 8};
    const Handed work = unit->handing().work();
    ui.card({.pad = kUnitPad, .gap = 6}, [&] {
      ui.row({.align = Align::Center}, [&] {
        ui.heading(2, say("One link for the week"), kStrong.sized(18), {.grow = 1});
        ui.text(say("Code {code}", {{"code", notation(work.code.value_or(""))}}), kStrong.sized(20).colored(kBlue));
      });
      ui.text(paragraph({unit->week().pairGame.empty() ? Text() : say("The game for pairs comes first."),
                         unit->week().workInWords}),
              kBody.sized(16));
      handouts_.showInBrief(ui, unit.part(unit->handing()));
      ui.row({.gap = 8}, [&] {
        if (work.place.form.empty() && button(ui, say("Add a Hand in button"), small)) bar_.openSettings();
        if (button(ui, say("See who understood"), small)) unit.go(club::ClassPlace());
      });
      ui.row({.gap = 8}, [&] {
        if (button(ui, say("Print this week"), small)) unit.send(&ThisWeek::printWeek);
        if (button(ui, say("More"), {.grow = 1, .height = 40, .textSize = 16, .toggled = more_})) more_ = !more_;
        if (!more_) return;
        if (button(ui, say("Print the worksheet"), small)) unit.send(&ThisWeek::printWorksheet);
        if (button(ui, say("Print all twelve"), small)) unit.send(&ThisWeek::printAll);
        if (button(ui, say("Change this work"), small)) unit.go(CoachPlace{*Keys::parse(unit->week().work)});
        if (button(ui, say("Meeting plan"), small)) unit.go(learn::MeetingPlace());
      });
    });
  }

  void showPlan(Ui& ui, Handle<ThisWeek> unit) {
    const Week& week = unit->week();
    if (!unit->tracks().after.empty() &&
        checkbox(ui, say("Show who needs which track, from the cards of {work}", {{"work", unit->tracks().after}}),
                 names_))
      names_ = !names_;
    const auto first = std::ranges::find_if(week.plan, [](const Stretch& stretch) { return !stretch.easier.empty(); });
    for (size_t index = 0; index < week.plan.size(); ++index)
      showStretch(ui, unit, index, names_ && &week.plan[index] == &*first);
    ui.card({.pad = kUnitPad, .gap = 8}, [&] {
      showCues(ui, say("Questions to ask"), week.questions, answers_);
      showCues(ui, say("Mistakes to expect"), week.mistakes, answers_);
      if (checkbox(ui, say("Show the answers here (the printed plan always has them)"), answers_)) answers_ = !answers_;
    });
  }

  ThisWeek week_;
  club::ClassBar bar_;
  HandoutPanel handouts_;
  bool more_ = false;
  // Both are off at first, since the screen may be on the projector.
  bool names_ = false;
  bool answers_ = false;
};

}  // namespace

OpenedScreen openThisWeek(Context& context, WeekPlace place) {
  return std::unique_ptr<Screen>(std::make_unique<WeekScreen>(context, place));
}

}  // namespace lm::unit
