#include "activities/week/this_week.hpp"

#include <algorithm>

#include "activities/codes/codes.hpp"
#include "activities/learn/lesson_sheet.hpp"
#include "activities/learn/meeting.hpp"

namespace lm::unit {
namespace {

void addPlan(paper::Document& document, const Week& week) {
  for (size_t index = 0; index < week.plan.size(); ++index) {
    const Stretch& stretch = week.plan[index];
    document.heading(3, headStretch(week, index));
    document.paragraph(paragraph({stretch.todo, stretch.aboutTracks}));
    if (stretch.easier.empty()) continue;
    document.bullets(
        {say("Easier: {words}", {{"words", stretch.easier}}), say("Harder: {words}", {{"words", stretch.harder}})});
  }
}

void addCues(paper::Document& document, const Text& title, const Text& replies, std::span<const Cue> cues) {
  document.table({title, replies});
  for (const Cue& cue : cues) document.row({cue.words, cue.reply});
}

/// The plan with its answers, and then the worksheet and its key.
void addWeek(paper::Document& document, int number, const learn::LessonSheet& sheet, const Handing& handing) {
  const Week& week = weekOf(number);
  document.newPage();
  document.heading(1, nameWeek(number));
  document.paragraph(week.aim);
  addPlan(document, week);
  document.newPage();
  document.heading(2, nameWeek(number));
  addCues(document, say("Questions to ask"), sayIn("noun", "Answer"), week.questions);
  addCues(document, say("Mistakes to expect"), say("What to show"), week.mistakes);
  Handed work = handing.work();
  work.place.week = number;
  const Text code = learn::describeCode(placeOf(AssignmentPlace{.week = number}).link.link());
  document.heading(2, say("The week’s work"));
  document.paragraph(week.workInWords);
  const Result<std::string> site = handing.address();
  site ? document.qr(*site + "#" + work.link().link(), code, say("Scan it, or pick “Enter a code” in Last Marble."))
       : document.heading(3, code);
  sheet.addTo(document);
}

}  // namespace

Text headStretch(const Week& week, size_t stretch) {
  int start = 0;
  for (const Stretch& earlier : week.plan.first(stretch)) start += earlier.minutes;
  return say("{start} to {end} min: {title}",
             {{"start", start}, {"end", start + week.plan[stretch].minutes}, {"title", week.plan[stretch].title}});
}

ThisWeek::ThisWeek(Context& context, WeekPlace place)
    : Activity(context),
      place_(place),
      handing_(
          context,
          [this] {
            const AssignmentPlace work{.week = number()};
            return Handed{work, codeFor(placeOf(work).link), nameWeek(number())};
          },
          [this] { keepVenue(); }) {
  review();
}

void ThisWeek::keep() {
  if (context_.saves().share<club::Classes>() == classes_) return;
  if (saved<club::Classes>().present != classes_->present) place_.week.reset();
  review();
}

void ThisWeek::review() {
  classes_ = context_.saves().share<club::Classes>();
  const club::ClassSettings& settings = classes_->book().settings;
  handing_.restore(venueWithKey(settings.venue), settings.way);
  tracks_ = club::Tracks::before(number(), club::Register::of(classes_->book()));
}

void ThisWeek::keepVenue() {
  context_.saves().change<club::Classes>([&](club::Classes& classes) {
    classes.book().settings.venue = venues()[*handing_.venue()].key;
    classes.book().settings.way = handing_.way();
  });
}

void ThisWeek::showWeek(int number) {
  place_.week.reset();
  handing_.workChanged();
  context_.saves().change<club::Classes>([&](club::Classes& classes) { classes.book().settings.week = number; });
}

void ThisWeek::printWeeks(const Text& title, int first, int last) {
  if (!printing_.done()) return;
  const auto document = std::make_shared<paper::Document>(title);
  for (int each = first; each <= last; ++each) {
    printing_.add(std::make_shared<learn::SheetWriter>(weekOf(each).lessons),
                  [this, document, each](const learn::SheetWriter& writer) {
                    addWeek(*document, each, writer.sheet(), handing_);
                  });
  }
  printing_.add(nullptr, [this, document] { request(effects::print(*document)); });
}

void ThisWeek::printWorksheet() {
  if (!printing_.done()) return;
  printing_.add(std::make_shared<learn::SheetWriter>(week().lessons), [this](const learn::SheetWriter& writer) {
    paper::Document document(say("{game} worksheet", {{"game", writer.sheet().title}}));
    writer.sheet().addTo(document);
    request(effects::print(document));
  });
}

}  // namespace lm::unit
