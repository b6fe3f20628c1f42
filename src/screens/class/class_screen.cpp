#include "screens/class/class_screen.hpp"

#include <utility>
#include "screens/ask_if_sure.hpp"
#include "screens/class/class_bar.hpp"
#include "screens/class/class_parts.hpp"
#include "screens/roster/roster_preview.hpp"
#include "ui/controls.hpp"
#include "ui/fields.hpp"

namespace lm::club {
namespace {

using namespace theme;

class ClassScreen : public Screen {
 public:
  ClassScreen(Context& context, std::unique_ptr<ClassDesk> desk) : desk_(std::move(desk)), bar_(context) {}

  Activity& activity() override { return *desk_; }

  void show(Ui& ui, Intents& intents) override {
    bar_.show(ui, intents, CoachPart::MyClass, activity());
    view(ui, {*desk_, intents});
    bar_.showDialog(ui, intents);
  }

 private:
  enum class Dialog { None, Add, Roster, More, Delete, Child, Remove, Names };

  void view(Ui& ui, Desk desk) {
    const bool begun = !desk->all().works.empty();
    ui.column({.maxWidth = begun ? 0.0F : 860.0F, .gap = 12}, [&] {
      showTools(ui, desk, begun);
      // The button that was pressed has gone with its question, so the focus goes to what came of it.
      showReport(ui, desk, faults_, std::exchange(answered_, false));
      const Answered answered = showLookalikes(ui, desk);
      answered_ = answered == Answered::One;
      if (answered == Answered::WantsAll) {
        flipped_.clear();
        dialog_ = Dialog::Names;
      }
      const bool weeks = !desk->overview().columns.empty();
      if (!weeks) begun ? showFindings(ui, desk) : showWelcome(ui, desk);
      if (!desk->book().empty())
        ui.card({.pad = {ui.narrow() ? 8.0F : 16.0F, 12}, .gap = 6}, [&] { showTable(ui, desk); });
      if (weeks) showFindings(ui, desk);
    });
    showDialog(ui, desk);
  }

  void showTools(Ui& ui, Desk desk, bool begun) {
    ui.row({.gap = 8, .align = Align::End}, [&] {
      ui.heading(1, say("Class table"), kTitle, {.grow = 1, .minWidth = 170});
      if (desk->all().works.size() > 1) {
        std::vector<Text> titles;
        for (const Work& work : desk->all().works)
          titles.push_back(say("{number}. {title}", {{"number", std::ssize(titles) + 1}, {"title", work.title()}}));
        titles.push_back(say("All the work"));
        if (const auto picked =
                dropDown(ui, say("Assignment"), titles, desk->shownWork(), {.grow = 3, .minWidth = 260, .rigid = true}))
          desk.send(&ClassDesk::showWork, *picked);
      }
      if (begun && button(ui, say("Add cards"), {.kind = ButtonKind::Primary, .height = 42})) dialog_ = Dialog::Add;
      if (button(ui, say("Class list"), {.height = 42})) {
        desk.send(&ClassDesk::editRoster);
        roster_ = {};
        dialog_ = Dialog::Roster;
      }
      if (desk->context().saves().text<Classes>() && button(ui, say("More"), {.height = 42})) dialog_ = Dialog::More;
    });
  }

  static void showWelcome(Ui& ui, Desk desk) {
    ui.card({.pad = {18, 14}}, [&] {
      ui.heading(2, say("See who understood"), kSubtitle);
      ui.text(say("At any point in an assignment, a child can press My work and make a card. Bring the cards here to "
                  "see who "
                  "knew the secret, who is stuck, and what to assign next."),
              kBody.sized(17));
      showWaysIn(ui, desk);
    });
  }

  void showTable(Ui& ui, Desk desk) {
    const Overview& overview = desk->overview();
    ui.heading(2, desk->all().works.empty() ? say("Class list") : overview.title(), kSubtitle.sized(19));
    ui.text(overview.counts(), kBody.sized(16));
    if (!overview.columns.empty()) {
      const int64_t leftOut = overview.works - std::ssize(overview.columns);
      ui.text(
          paragraph(
              {say("Press a name for every week, and for the positions that went wrong."),
               leftOut == 0
                   ? Text()
                   : sayCount("{count} assignment that few children handed in has no column. It is in the list.",
                              "{count} assignments that few children handed in have no column. They are in the list.",
                              leftOut)}),
          kNote.sized(15));
    } else if (!overview.skills.empty())
      ui.text(say("Skills count answers that were right at the first try. Press a name to see more."), kNote.sized(15));
    if (const std::optional<std::string> key = showChildren(ui, overview, children_)) {
      child_ = *key;
      twin_ = 0;
      dialog_ = Dialog::Child;
    }
  }

  void showDialog(Ui& ui, Desk desk) {
    const auto open = [&](const Text& title, float width, Content content) {
      if (ui.dialog(title, width, content)) dialog_ = Dialog::None;
    };
    const auto ask = [&](const Text& title, const Text& words, const Text& yes) {
      const std::optional<bool> sure = askIfSure(ui, title, words, yes);
      if (sure) dialog_ = Dialog::None;
      return sure == true;
    };
    const auto row = std::ranges::find(desk->overview().rows, desk->all().find(child_), &Row::child);
    if ((dialog_ == Dialog::Child || dialog_ == Dialog::Remove) && row == desk->overview().rows.end())
      dialog_ = Dialog::None;
    switch (dialog_) {
      case Dialog::None: break;
      case Dialog::Add:
        return open(say("Add cards"), 720, [&] {
          if (showWaysIn(ui, desk)) dialog_ = Dialog::None;
        });
      case Dialog::Roster: return open(say("Class list"), 720, [&] { showRoster(ui, desk); });
      case Dialog::Names:
        return open(say("Names that look alike"), 620, [&] {
          answered_ = showAllLookalikes(ui, desk, flipped_);
          if (answered_) dialog_ = Dialog::None;
        });
      case Dialog::More: return open(say("More"), 420, [&] { showMore(ui, desk); });
      case Dialog::Child:
        return open(row->name(), 640, [&] {
          if (showChild(ui, desk, *row, twin_)) dialog_ = Dialog::Remove;
        });
      case Dialog::Remove:
        if (ask(row->name(), say("This removes the child’s cards, for every assignment."), say("Remove them")))
          desk.send(&ClassDesk::removeCardsOf, child_);
        break;
      case Dialog::Delete:
        if (ask(say("Delete the class table?"),
                say("Every name and card of this class will be gone from this device. Files that you saved stay."),
                say("Erase it")))
          desk.send(&ClassDesk::erase);
        break;
    }
  }

  void showMore(Ui& ui, Desk desk) {
    const auto offer = [&](const Text& label, void (ClassDesk::*intent)()) {
      if (!button(ui, label)) return;
      desk.send(intent);
      dialog_ = Dialog::None;
    };
    offer(say("Print the table"), &ClassDesk::print);
    offer(say("Save as CSV"), &ClassDesk::saveCsv);
    offer(say("Save to file"), &ClassDesk::saveFile);
    ui.text(say("The file keeps the class, or takes it to another device. It holds names, so keep it safe."),
            kNote.sized(15));
    if (button(ui, say("Delete the table"), {.kind = ButtonKind::Quiet})) dialog_ = Dialog::Delete;
  }

  void showRoster(Ui& ui, Desk desk) {
    const Handle<RosterEditor> roster = desk.part(desk->roster());
    const auto& preview = roster->intake().preview();
    const Text problem = roster->problem();
    const Edit names = textField(
        ui, say("Names, one on each line"), roster->text(),
        {.hint = say("With a list, the table shows who has handed in nothing."), .problem = problem, .lines = 4});
    if (names.text) roster.send(&RosterEditor::type, *names.text);
    ui.row({.gap = 8}, [&] {
      if (button(ui, say("Open a CSV file"), {.grow = 1})) roster.send(&RosterEditor::openFile);
      if (!button(ui, say("Use this list"), {.kind = ButtonKind::Primary, .enabled = roster->ready(), .grow = 1}))
        return;
      desk.send(&ClassDesk::useRoster);
      dialog_ = Dialog::None;
    });
    if (preview && *preview) roster_.show(ui, desk.part(roster->intake()), {.divisions = false}, [] {});
  }

  std::unique_ptr<ClassDesk> desk_;
  ClassBar bar_;
  bool answered_ = false;
  std::set<ClassDesk::RowPair> flipped_;
  Dialog dialog_ = Dialog::None;
  std::string child_;
  int twin_ = 0;
  Pager children_;
  Pager faults_;
  RosterPreview roster_;
};

}  // namespace

OpenedScreen openClassTable(Context& context, const ClassPlace& place) {
  Result<std::unique_ptr<ClassDesk>> desk = ClassDesk::open(context, place);
  if (!desk) return desk.problem();
  return std::unique_ptr<Screen>(std::make_unique<ClassScreen>(context, std::move(*desk)));
}

}  // namespace lm::club
