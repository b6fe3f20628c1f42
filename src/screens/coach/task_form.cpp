#include "screens/coach/task_form.hpp"

#include "activities/play/lineup.hpp"
#include "ui/controls.hpp"
#include "ui/fields.hpp"

namespace lm {
namespace {

using namespace theme;

constexpr Box kListBox{.grow = 1, .minWidth = 150};

void showOpponent(Ui& ui, const Ruleset& rules, Terms& terms) {
  std::vector<Text> opponents;
  for (const Level level : kLevels) opponents.emplace_back(levelName(level, rules.players == 2));
  opponents.emplace_back(say("A friend"));
  const int friendly = static_cast<int>(std::size(kLevels));
  const int chosen = terms.opponent ? static_cast<int>(*terms.opponent) : friendly;
  if (const std::optional<int> picked = dropDown(ui, say("Opponent"), opponents, chosen, {.grow = 1, .minWidth = 118}))
    terms.opponent = *picked == friendly ? std::nullopt : std::optional(kLevels[*picked]);
  if (chosen == friendly) return;
  if (const std::optional<int> picked = dropDown(
          ui, say("Who starts"), {say("The student"), say("Computer"), say("Take turns"), say("Student picks")},
          static_cast<int>(terms.first), kListBox))
    terms.first = static_cast<FirstMover>(*picked);
}

void showGoalList(Ui& ui, const Ruleset& rules, Terms& terms) {
  std::vector<Text> goals{say("No goal, just play")};
  for (Terms other = {terms.opponent, terms.first, 1}; other.goal <= kLargestGoal; ++other.goal)
    goals.push_back(other.nameGoal(rules));
  terms.goal = dropDown(ui, say("Goal"), goals, terms.goal, {.grow = 2, .minWidth = 220}).value_or(terms.goal);
}

void showAllowed(Ui& ui, Allowed& allowed) {
  labelled(ui, say("Students may use"), {}, [&] {
    ui.row(Role::Group, say("Students may use"), {.gap = 0}, [&] {
      const auto flag = [&](const Text& label, bool& on) {
        ui.row({.grow = 1, .pad = {3, 0}}, [&] { on = on != checkbox(ui, label, on); });
      };
      flag(say("Hints"), allowed.hints);
      flag(say("Undo"), allowed.undo);
      flag(sayIn("a finished game", "Review"), allowed.review);
      flag(sayIn("a link to a game", "Share"), allowed.share);
      flag(say("Lab"), allowed.lab);
    });
  });
}

void showFinding(Ui& ui, const std::optional<GoalCheck::Finding>& finding, Terms& terms) {
  if (!finding) return ui.text(say("Checking the goal…"), kNote);
  if (!finding->warning) return ui.text(finding->words, kNote.colored(kWin));
  ui.row({.pad = {12, 8}, .gap = 6, .align = Align::Center, .look = kWarning}, [&] {
    ui.column({.grow = 1, .minWidth = 220}, [&] { ui.alert(finding->words, kBody.sized(16)); });
    if (!finding->remedy) return;
    if (button(ui,
               finding->remedy == FirstMover::Student ? say("Let the student start") : say("Let the computer start"),
               {.height = 40, .textSize = 16, .padding = 10}))
      terms.first = *finding->remedy;
  });
}

}  // namespace

OtherTask otherTaskFor(Context& context, NumberedTask task) {
  return {std::string(task.kind->key), task.number, task.kind->open(context, task.number)->task().goal()};
}

void showTaskChoice(Ui& ui, Handle<Coach> coach, Context& context) {
  std::vector<Text> titles{say("A game")};
  int chosen = 0;
  for (const TaskKind& kind : taskKinds()) {
    if (coach->otherTask() && coach->otherTask()->key == kind.key) chosen = static_cast<int>(titles.size());
    titles.emplace_back(kind.title);
  }
  if (titles.size() == 1) return;
  const auto set = [&](int option, int number) {
    coach.send(&Coach::setOtherTask,
               option == 0 ? std::nullopt : std::optional(otherTaskFor(context, {&taskKinds()[option - 1], number})));
  };
  if (const std::optional<int> picked = choice(ui, say("Activity"), titles, chosen, false))
    set(*picked, *picked == 0 ? 0 : taskKinds()[*picked - 1].usual);
  if (chosen == 0) return;

  const TaskKind& kind = taskKinds()[chosen - 1];
  std::vector<Text> options;
  options.reserve(kind.most);
  for (int number = 1; number <= kind.most; ++number) options.push_back(kind.option(number));
  if (const std::optional<int> picked = dropDown(ui, kind.question, options, coach->otherTask()->number - 1))
    set(chosen, *picked + 1);
}

void showTerms(Ui& ui, Handle<Coach> coach) {
  Terms terms = coach->terms();
  ui.row({.gap = 8}, [&] {
    showOpponent(ui, coach->game().rules, terms);
    showGoalList(ui, coach->game().rules, terms);
  });
  showAllowed(ui, terms.allowed);
  if (coach->ready()) showFinding(ui, coach->finding(), terms);
  if (terms != coach->terms()) coach.send(&Coach::setTerms, terms);
}

}  // namespace lm
