#include <utility>

#include "activities/learn/lesson.hpp"
#include "activities/learn/meeting.hpp"
#include "screens/learn/learn.hpp"
#include "ui/controls.hpp"

namespace lm::learn {
namespace {

using namespace theme;

constexpr float kWidest = 1100;

struct Meeting : Activity {
  using Activity::Activity;
  [[nodiscard]] Place place() const override { return {{{"view", "meeting"}}}; }
};

void showPoint(Ui& ui, const Text& label, const Text& words) {
  if (words.empty()) return;
  ui.column({.grow = 1, .minWidth = 220, .pad = {12, 8}, .gap = 0, .look = kWell}, [&] {
    ui.text(label, kStrong.sized(15).colored(kMuted));
    ui.text(words, kBody.sized(16));
  });
}

class MeetingScreen : public ScreenOf<Meeting> {
  using ScreenOf::ScreenOf;

  void view(Ui& ui, Handle<Meeting> meeting) override {
    ui.column({.maxWidth = kWidest, .gap = 12}, [&] {
      ui.row({.align = Align::Center}, [&] {
        ui.heading(1, say("The Marble Challenge in 45 minutes"), kTitle, {.grow = 1, .minWidth = 260});
        if (button(ui, say("Print the plan and a board"), {.kind = ButtonKind::Primary}))
          meeting.request(effects::print(meetingDocument(meeting->context().device().address)));
      });
      ui.text(meetingPreparation());
      if (checkbox(ui, say("Show the answers here (the printed plan always has them)"), answers_)) answers_ = !answers_;
      for (size_t index = 0; index < meetingParts().size(); ++index)
        showPart(ui, meeting, headPart(index), meetingParts()[index]);
      for (const MeetingPart& part : meetingExtensions())
        showPart(ui, meeting, say("Extension: {title}", {{"title", part.title}}), part);
    });
  }

  void showPart(Ui& ui, Handle<Meeting> meeting, const Text& title, const MeetingPart& part) const {
    ui.card({.gap = 8}, [&] {
      ui.row({.align = Align::Center}, [&] {
        ui.heading(2, title, kSubtitle, {.grow = 1, .minWidth = 240});
        ui.text(describeCode(part.link), kStrong.colored(kMuted));
        if (button(ui, part.linkName, {.height = 40, .textSize = 16})) meeting.go({*Keys::parse(part.link)});
      });
      ui.text(part.todo, kBody.sized(17));
      ui.row({.gap = 8}, [&] {
        showPoint(ui, sayIn("what the coach asks", "Ask"), part.ask);
        if (!answers_) return;
        showPoint(ui, say("Children notice"), part.notice);
        showPoint(ui, sayIn("noun", "Answer"), part.answer);
      });
    });
  }

  /// Off at first, since the screen may be on the projector.
  bool answers_ = false;
};

}  // namespace

OpenedScreen openMeeting(Context& context, Place place) {
  if (const std::optional<Problem> problem = strayKey(std::exchange(place.link, {}))) return *problem;
  return std::unique_ptr<Screen>(std::make_unique<MeetingScreen>(std::make_unique<Meeting>(context)));
}

}  // namespace lm::learn
