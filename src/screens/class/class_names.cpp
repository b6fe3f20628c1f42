// Which cards are whose: names that look alike, and one child's own page.
#include <algorithm>
#include <utility>

#include "activities/cards/result_card.hpp"
#include "activities/class/names.hpp"
#include "activities/learn/places.hpp"
#include "activities/play/game.hpp"
#include "activities/play/match.hpp"
#include "activities/play/narration.hpp"
#include "screens/class/class_parts.hpp"
#include "ui/controls.hpp"

namespace lm::club {
namespace {

using namespace theme;

constexpr size_t kLookalikesAtOnce = 3;

ClassDesk::RowPair rowsOf(const Register& all, const Lookalikes& pair) {
  return {all.children[pair.from].row(), all.children[pair.into].row()};
}

Text askAbout(const Register& all, const Lookalikes& pair) {
  return say(
      pair.clash ? phrase("{name} and {other} each did the same assignment. Are they one child?")
                 : phrase("Is {name} the same child as {other}?"),
      {{"name", UserWords(all.children[pair.from].label())}, {"other", UserWords(all.children[pair.into].label())}});
}

void showMissed(Ui& ui, Desk desk, const Card& card) {
  for (const std::string& position : card.missed) {
    const Result<Keys> keys = Keys::parse(position);
    Result<learn::ProjectorPlace> place =
        keys ? readFields<learn::ProjectorPlace>({*keys}, Reading::Link) : keys.problem();
    const Result<LinkedMatch> match = place ? readMatch(*place, 0) : place.problem();
    if (!match || match->game.rules.players != 2) continue;
    Game game = match->game;
    game.opening = match->played;
    place->match.seats = game.start().mover == 0 ? "human,perfect" : "perfect,human";
    ui.row({.gap = 8, .align = Align::Center, .wrap = false}, [&] {
      const Text words = paragraph({game.startInWords(), game.rulesInWords()});
      ui.text(words, kBody.sized(15), {.grow = 1, .rigid = true});
      if (button(ui, say("Projector"),
                 {.height = 36,
                  .textSize = 16,
                  .padding = 10,
                  .key = position,
                  .name = joined({say("Projector"), words}, ": ")}))
        desk.go(*place);
    });
  }
}

void showCardOf(Ui& ui, Desk desk, const Child& child, const Card& card, const Work& work) {
  ui.column(Role::Group, work.title(), {.pad = {12, 8}, .gap = 4, .look = kWell}, [&] {
    ui.row({.gap = 8, .align = Align::Center}, [&] {
      ui.text(joined({work.week > 0 ? work.title() : Text(), dateOfDay(card.day)}, " · "), kNote,
              {.grow = 1, .minWidth = 160});
      if (child.writers.size() > 1 && smallButton(ui, say("Another child’s card")))
        desk.send(&ClassDesk::separate, child.row(), std::vector{writerOf(card)});
    });
    for (int index = 0; index < std::ssize(card.tasks); ++index) {
      ui.text(work.nameTask(index), kStrong.sized(16));
      ui.text(paragraph({describeProgress(card.tasks[index]), describeTask(card.tasks[index])}), kBody.sized(16));
    }
    ui.text(quoteSentence(card), kStrong.sized(16).colored(kBlue));
    if (!card.missed.empty()) ui.text(say("Positions that went wrong"), kStrong.sized(16).colored(kDanger));
    showMissed(ui, desk, card);
  });
}

void showOtherNames(Ui& ui, Desk desk, const Child& child) {
  std::vector<Text> names;
  std::vector<std::string> writers;
  for (const std::string& writer : child.writers) {
    const std::string& name = desk->book().cards.at(writer)[0].card.name;
    if (keyOfName(name) == keyOfName(child.name)) continue;
    writers.push_back(writer);
    if (std::ranges::count(names, Text(UserWords(name))) == 0) names.emplace_back(UserWords(name));
  }
  if (names.empty()) return;
  ui.row({.align = Align::Center}, [&] {
    ui.text(say("Also has the cards of {names}.", {{"names", allOf(names)}}), kNote, {.grow = 1, .minWidth = 180});
    if (smallButton(ui, say("Separate them"))) desk.send(&ClassDesk::separate, child.row(), writers);
  });
}

void showMerging(Ui& ui, Desk desk, const Child& child, int& twin) {
  std::vector<const Child*> others;
  std::vector<Text> options{say("Nobody else")};
  for (const Child& other : desk->all().children) {
    if (&other == &child || (other.listed && child.listed)) continue;
    others.push_back(&other);
    options.emplace_back(UserWords(other.label()));
  }
  if (others.empty()) return;
  // A list changes its value as the arrow keys pass over it, so a button does the merging.
  ui.row({.align = Align::End}, [&] {
    twin = std::min(twin, static_cast<int>(others.size()));
    twin = dropDown(ui, say("The same child as"), options, twin, {.grow = 1, .minWidth = 160, .rigid = true})
               .value_or(twin);
    if (button(ui, say("Merge"), {.enabled = twin > 0, .height = 42}))
      desk.send(&ClassDesk::merge,
                std::vector<ClassDesk::RowPair>{{child.row(), others[std::exchange(twin, 0) - 1]->row()}});
  });
}

}  // namespace

Answered showLookalikes(Ui& ui, Desk desk) {
  const Register& all = desk->all();
  Answered answered = Answered::No;
  if (all.lookalikes.empty()) return answered;
  const Box box{.pad = {14, 8}, .gap = 6, .look = {.fill = kGold.mixed(kWhite, 0.7F), .radius = 12}};
  ui.column(Role::Group, say("Names that look alike"), box, [&] {
    for (size_t index = 0; index < std::min(all.lookalikes.size(), kLookalikesAtOnce); ++index) {
      const Text question = askAbout(all, all.lookalikes[index]);
      const ClassDesk::RowPair rows = rowsOf(all, all.lookalikes[index]);
      ui.row(Role::Group, question, {.gap = 6, .align = Align::Center}, [&] {
        ui.caption(question, kBody.sized(16), {.grow = 1, .minWidth = 220, .rigid = true});
        ui.row({.gap = 6}, [&] {
          const bool same = smallButton(ui, say("Yes, merge")).clicked;
          const bool two = smallButton(ui, say("No, two children")).clicked;
          if (same) desk.send(&ClassDesk::merge, std::vector{rows});
          if (two) desk.send(&ClassDesk::keepApart, rows);
          if (same || two) answered = Answered::One;
        });
      });
    }
    if (all.lookalikes.size() <= kLookalikesAtOnce) return;
    ui.row({.justify = Align::End}, [&] {
      if (smallButton(ui, say("See all {count} pairs of names", {{"count", std::ssize(all.lookalikes)}})))
        answered = Answered::WantsAll;
    });
  });
  return answered;
}

bool showAllLookalikes(Ui& ui, Desk desk, std::set<ClassDesk::RowPair>& flipped) {
  const Register& all = desk->all();
  std::vector<ClassDesk::RowPair> ticked;
  ui.text(say("Tick each pair that is one child. You can undo it."), kNote);
  ui.column({.gap = 0}, [&] {
    for (const Lookalikes& pair : all.lookalikes) {
      const ClassDesk::RowPair rows = rowsOf(all, pair);
      const bool on = pair.likely != flipped.contains(rows);
      if (on) ticked.push_back(rows);
      if (checkbox(ui, askAbout(all, pair), on) && flipped.erase(rows) == 0) flipped.insert(rows);
    }
  });
  if (!button(ui, say("Merge the ticked names"), {.kind = ButtonKind::Primary, .enabled = !ticked.empty()}))
    return false;
  desk.send(&ClassDesk::merge, ticked);
  return true;
}

bool showChild(Ui& ui, Desk desk, const Row& row, int& twin) {
  const Overview& overview = desk->overview();
  std::vector<Text> skills;
  for (const Skill skill : overview.skills) {
    const FirstTries tries = row.evidence.skills[static_cast<int>(skill)];
    if (tries.asked > 0) skills.push_back(withFullStop(joined({nameSkill(skill), describeTries(tries)}, ": ")));
  }
  const bool pooled = overview.work == nullptr && row.child->cards.size() > 1;
  ui.text(pooled ? say("All the cards together: {verdict}.", {{"verdict", nameVerdict(row.verdict)}})
                 : withFullStop(nameVerdict(row.verdict)),
          kStrong);
  ui.text(paragraph(skills), kBody.sized(16));
  if (const std::optional<WrongIdea> idea = mainWrongIdea(row.evidence))
    ui.text(paragraph({describeWrongIdea(*idea), remedyFor(*idea)}), kBody.sized(16));
  const std::vector<Work>& works = desk->all().works;
  for (auto work = works.rbegin(); work != works.rend(); ++work) {
    const auto card = row.child->cards.find(work->id);
    if (card != row.child->cards.end() && (overview.work == nullptr || overview.work == &*work))
      showCardOf(ui, desk, *row.child, card->second->card, *work);
  }
  showOtherNames(ui, desk, *row.child);
  showMerging(ui, desk, *row.child, twin);
  return !row.child->cards.empty() &&
         button(ui, say("Remove this child’s cards"), {.kind = ButtonKind::Quiet, .height = 38, .textSize = 16});
}

}  // namespace lm::club
