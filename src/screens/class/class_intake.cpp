// Bringing cards in, and putting their names right.
#include <utility>
#include "activities/cards/result_card.hpp"
#include "screens/class/class_parts.hpp"
#include "ui/controls.hpp"
#include "ui/fields.hpp"

namespace lm::club {
namespace {

using namespace theme;

constexpr int kFaultsAtOnce = 5;
constexpr size_t kLookalikesAtOnce = 3;

Response smallButton(Ui& ui, const Text& label) {
  return button(ui, label, {.height = 36, .textSize = 16, .padding = 10, .repeats = false});
}

void showCardOf(Ui& ui, const Card& card, const Work& work) {
  ui.column({.pad = {12, 8}, .gap = 4, .look = kWell}, [&] {
    ui.text(dateOfDay(card.day), kNote);
    for (int index = 0; index < std::ssize(card.tasks); ++index) {
      ui.text(work.nameTask(index), kStrong.sized(16));
      ui.text(paragraph({describeProgress(card.tasks[index]), describeTask(card.tasks[index])}), kBody.sized(16));
    }
    ui.text(quoteSentence(card), kStrong.sized(16).colored(kBlue));
  });
}

void showMerging(Ui& ui, Desk desk, const Child& child, int& twin) {
  if (!child.alsoCalled.empty()) {
    std::vector<Text> names;
    names.reserve(child.alsoCalled.size());
    for (const std::string& name : child.alsoCalled) names.emplace_back(UserWords(name));
    ui.row({.align = Align::Center}, [&] {
      ui.text(say("Also has the cards of {names}.", {{"names", allOf(names)}}), kNote, {.grow = 1, .minWidth = 180});
      if (smallButton(ui, say("Separate them"))) desk.send(&ClassDesk::separate, child.key);
    });
  }
  std::vector<const Child*> others;
  std::vector<Text> options{say("Nobody else")};
  for (const Child& other : desk->all().children) {
    if (&other == &child || (other.listed && child.listed)) continue;
    others.push_back(&other);
    options.emplace_back(UserWords(other.name));
  }
  if (others.empty()) return;
  // A list changes its value as the arrow keys pass over it, so a button does the merging.
  ui.row({.align = Align::End}, [&] {
    twin = std::min(twin, static_cast<int>(others.size()));
    twin = dropDown(ui, say("The same child as"), options, twin, {.grow = 1, .minWidth = 160, .rigid = true})
               .value_or(twin);
    if (button(ui, say("Merge"), {.enabled = twin > 0, .height = 42}))
      desk.send(&ClassDesk::merge, child.key, others[std::exchange(twin, 0) - 1]->key);
  });
}

}  // namespace

bool showWaysIn(Ui& ui, Desk desk) {
  bool used = false;
  const auto way = [&](const Text& label, const ButtonOptions& options, void (ClassDesk::*intent)()) {
    if (!button(ui, label, options)) return;
    desk.send(intent);
    used = true;
  };
  const Edit edit = textField(
      ui, say("Paste any text that holds cards"), desk->pasted(),
      {.hint = say("A column of a form’s answers, or a heap of comments. Other words do no harm."), .lines = 4});
  if (edit.text) desk.send(&ClassDesk::paste, *edit.text);
  way(say("Add the pasted cards"), {.kind = ButtonKind::Primary, .enabled = !desk->pasted().empty()},
      &ClassDesk::addPasted);
  ui.row({.gap = 8}, [&] {
    way(say("Open card pictures"), {.grow = 1}, &ClassDesk::readPictures);
    way(say("Open a CSV or class file"), {.grow = 1}, &ClassDesk::openFile);
    way(say("Use the camera"), {.grow = 1}, &ClassDesk::useCamera);
  });
  ui.text(say("Names and pictures stay on this device. The table holds {children} children and {cards} cards.",
              {{"children", kMostChildren}, {"cards", kMostCards}}),
          kNote.sized(15));
  return used;
}

void showReport(Ui& ui, Desk desk, Pager& pager) {
  const std::vector<Text>& faults = desk->faults();
  if (desk->news().empty() && faults.empty()) return;
  ui.row({.pad = {14, 8}, .align = Align::Center, .look = faults.empty() ? kInfo : kWarning}, [&] {
    ui.column({.grow = 1, .minWidth = 220, .gap = 4, .rigid = true}, [&] {
      ui.alert(desk->news(), kStrong.sized(16));
      ui.scope("faults", [&] {
        const Pager::Portion portion = pager.show(ui, static_cast<int>(faults.size()), kFaultsAtOnce);
        for (int index = 0; index < portion.count; ++index) ui.alert(faults[portion.first + index], kBody.sized(16));
      });
      if (desk->faultsLeftOut() > 0)
        ui.text(say("Further problems, not listed: {count}.", {{"count", desk->faultsLeftOut()}}), kBody.sized(16));
    });
    if (smallButton(ui, say("Hide this"))) desk.send(&ClassDesk::dismissNews);
  });
}

void showLookalikes(Ui& ui, Desk desk) {
  const Register& all = desk->all();
  if (all.lookalikes.empty()) return;
  ui.column(Role::Group, say("Names that look alike"),
            {.pad = {14, 8}, .gap = 6, .look = {.fill = kGold.mixed(kWhite, 0.7F), .radius = 12}}, [&] {
              for (size_t index = 0; index < std::min(all.lookalikes.size(), kLookalikesAtOnce); ++index) {
                const Child& from = all.children[all.lookalikes[index].from];
                const Child& into = all.children[all.lookalikes[index].into];
                const Text question = say("Is {name} the same child as {other}?",
                                          {{"name", UserWords(from.name)}, {"other", UserWords(into.name)}});
                ui.row(Role::Group, question, {.gap = 6, .align = Align::Center}, [&] {
                  ui.caption(question, kBody.sized(16), {.grow = 1, .minWidth = 220, .rigid = true});
                  ui.row({.gap = 6}, [&] {
                    if (smallButton(ui, say("Yes, merge"))) desk.send(&ClassDesk::merge, from.key, into.key);
                    if (smallButton(ui, say("No, two children"))) desk.send(&ClassDesk::keepApart, from.key, into.key);
                  });
                });
              }
              const auto clear = std::ranges::count(all.lookalikes, true, &Lookalikes::only);
              if (all.lookalikes.size() <= kLookalikesAtOnce || clear < 2) return;
              ui.row({.justify = Align::End}, [&] {
                if (smallButton(ui, say("Merge all {count} names that have just one match", {{"count", clear}})))
                  desk.send(&ClassDesk::mergeLookalikes);
              });
            });
}

bool showChild(Ui& ui, Desk desk, const Row& row, int& twin) {
  const Overview& overview = desk->overview();
  std::vector<Text> skills;
  for (const Skill skill : overview.skills) {
    const FirstTries tries = row.evidence.skills[static_cast<int>(skill)];
    if (tries.asked > 0) skills.push_back(withFullStop(joined({nameSkill(skill), describeTries(tries)}, ": ")));
  }
  ui.text(withFullStop(nameVerdict(row.verdict)), kStrong);
  ui.text(paragraph(skills), kBody.sized(16));
  if (const std::optional<WrongIdea> idea = mainWrongIdea(row.evidence))
    ui.text(paragraph({describeWrongIdea(*idea), remedyFor(*idea)}), kBody.sized(16));
  for (const Work& work : desk->all().works) {
    const auto card = row.child->cards.find(work.id);
    if (card != row.child->cards.end() && (overview.work == nullptr || overview.work == &work))
      showCardOf(ui, card->second->card, work);
  }
  showMerging(ui, desk, *row.child, twin);
  return !row.child->cards.empty() &&
         button(ui, say("Remove this child’s cards"), {.kind = ButtonKind::Quiet, .height = 38, .textSize = 16});
}

}  // namespace lm::club
