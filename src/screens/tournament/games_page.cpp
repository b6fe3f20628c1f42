// The list that each division's games are drawn from.
#include "activities/learn/lesson.hpp"
#include "activities/tournament/printouts.hpp"
#include "screens/copy_field.hpp"
#include "screens/tournament/desk_view.hpp"
#include "ui/controls.hpp"
#include "ui/fields.hpp"

namespace lm {
namespace {

using namespace theme;

/// Returns true when it is to be flipped.
bool explainedCheckbox(Ui& ui, const Text& title, const Text& words, bool checked) {
  bool flipped = false;
  ui.column({.gap = -4}, [&] {
    flipped = checkbox(ui, title, checked);
    ui.row({.gap = 0, .wrap = false}, [&] {
      ui.column({.width = 38}, [] {});
      ui.text(words, kNote.sized(14), {.grow = 1});
    });
  });
  return flipped;
}

void showListed(Ui& ui, Desk desk, const ListedEntry& listed, const Text& title, const Text& words, bool checked) {
  if (explainedCheckbox(ui, title, words, checked)) desk.send(&TournamentDesk::toggleListed, listed);
  showRefusal(ui, desk->problem(listed));
}

void showPostedPart(Ui& ui, Desk desk, int division, const PostedPart& part) {
  ui.column(Role::Group, part.title, {.grow = 1, .minWidth = 260, .gap = 2}, [&] {
    ui.heading(3, part.title, kStrong);
    for (size_t index = 0; index < part.entries.size(); ++index) {
      showListed(ui, desk, {division, &part, index}, part.entries[index].title, part.entries[index].words,
                 part.isListed(desk->tournament().divisions[division].list, index));
    }
  });
}

void showLessonList(Ui& ui, Desk desk, int division, int columns) {
  const std::vector<int64_t> ticked = lessonsIn(desk->tournament().divisions[division].list);
  ui.row(Role::Group, say("Games from these lessons"), {.gap = 4, .columns = columns}, [&] {
    for (const int lesson : lessonsWithGames()) {
      ui.column({.gap = 2}, [&] {
        showListed(ui, desk, {division, nullptr, static_cast<size_t>(lesson)}, learn::nameLesson(lesson),
                   describeGamesOfLesson(lesson), std::ranges::count(ticked, lesson) > 0);
      });
    }
  });
}

void showPractice(Ui& ui, Desk desk, const Keys& list) {
  const Keys link = practiceLink(list);
  ui.row({.pad = 12, .gap = 16, .look = kWell}, [&] {
    ui.column({.grow = 1, .minWidth = 240, .gap = 6}, [&] {
      if (const std::string address = addressOf(desk->context(), link); !address.empty())
        copyField(ui, desk, say("Practice link: it draws a game from this list"), address, say("Copy link"));
    });
    ui.column({.gap = 6, .justify = Align::End}, [&] {
      if (button(ui, say("Try a game"))) desk.go({link});
      if (button(ui, say("Practice alone"))) desk.go(PracticePlace{list});
    });
  });
}

}  // namespace

void DeskScreen::showGames(Ui& ui, Desk desk) {
  const Tournament& tournament = desk->tournament();
  const auto side = [&] {
    ui.card({}, [&] {
      ui.heading(2, say("Post the list"), kSubtitle);
      ui.text(say("Players see this list beforehand. The exact game stays a surprise until its round."), kNote);
      const Edit title = textField(ui, say("Name of the day"), tournament.titleOrDefault().shown(),
                                   {.problem = desk->problem(Concern::Title)});
      if (title.text) desk.send(&TournamentDesk::setTitle, *title.text);
      showDivisionChoice(ui, desk);
      if (button(ui, say("Print the list"))) desk.request(effects::print(postedListPages(desk->context(), tournament)));
    });
    if (button(ui, say("Next: the rounds"), {.kind = ButtonKind::Primary, .height = 54}))
      desk.send(&TournamentDesk::showPage, DeskPage::Rounds);
  };
  showColumns(ui, side, [&] {
    for (const int division : desk->shownDivisions()) {
      const Text title = tournament.divisions[division].title();
      ui.column(Role::Group, title, {.pad = ui.narrow() ? 14.0F : 18.0F, .look = kCard}, [&] {
        if (hasDivisions(tournament)) ui.heading(2, title, kSubtitle);
        const Keys& list = tournament.divisions[division].list;
        const bool byLessons = !lessonsIn(list).empty();
        if (const std::optional<int> picked =
                choice(ui, say("Draw from"), {say("Kinds of game"), say("Lessons we did")}, byLessons ? 1 : 0, false))
          desk.send(&TournamentDesk::listByLessons, division, *picked == 1);
        if (explainedCheckbox(ui, say("Gentle games"), kGentleWords, isGentle(list)))
          desk.send(&TournamentDesk::toggleGentle, division);
        if (byLessons) {
          showLessonList(ui, desk, division, mainWidth(ui) > 560 ? 2 : 1);
        } else {
          ui.row({.gap = 16}, [&] {
            for (const PostedPart* part : {&kPostedKinds, &kPostedSurprises}) showPostedPart(ui, desk, division, *part);
          });
        }
        showPractice(ui, desk, list);
      });
    }
  });
}

}  // namespace lm
