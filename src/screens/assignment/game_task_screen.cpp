#include "screens/assignment/game_task_screen.hpp"

#include "screens/play/match_view.hpp"
#include "ui/controls.hpp"

namespace lm {
namespace {

class GameTaskScreen : public TaskScreen {
 public:
  explicit GameTaskScreen(std::unique_ptr<GameTask> task) : task_(std::move(task)) {}

  Task& task() override { return *task_; }

  void show(Ui& ui, Intents& intents, Content showGoal) override {
    const Handle<GameTask> games(*task_, intents);
    view_.show(
        ui, games.part(games->match()),
        {.underTitle = showGoal, .ending = [&] { showEnding(ui, games); }, .more = [&] { showLab(ui, *games); }});
    if (games->asksWhoStarts()) askWhoStarts(ui, games);
  }

 private:
  void showEnding(Ui& ui, Handle<GameTask> games) const {
    const bool done = games->required() > 0 && games->achieved() == games->required();
    const Response again = button(ui, say("Play again"),
                                  {.kind = done ? ButtonKind::Outline : ButtonKind::Primary, .grow = 1, .height = 50});
    if (again.clicked) games.send(&GameTask::playAgain);
    view_.focusAtEnd(ui, again);
  }

  /// In a tab of its own, since a frame has no Back button to return by.
  static void showLab(Ui& ui, const GameTask& games) {
    if (!games.terms().allowed.lab) return;
    Keys keys{{"view", "lab"}};
    keys.setAll(games.match().game().keys());
    link(ui, say("Open the Lab"), games.context().device().address + "#" + keys.link());
  }

  static void askWhoStarts(Ui& ui, Handle<GameTask> games) {
    const Game& game = games->match().game();
    const bool closed = ui.dialog(say("Who goes first?"), 480, [&] {
      ui.text(paragraph({game.startInWords(), game.rulesInWords()}));
      ui.text(games->goal().empty() ? Text() : say("Goal: {goal}", {{"goal", games->goal()}}), theme::kStrong);
      ui.row({}, [&] {
        const ButtonOptions options{.kind = ButtonKind::Primary, .grow = 1, .height = 56};
        if (button(ui, say("I go first"), options)) games.send(&GameTask::chooseStarter, true);
        if (button(ui, say("Computer goes first"), options)) games.send(&GameTask::chooseStarter, false);
      });
    });
    if (closed) games.send(&GameTask::chooseStarter, true);
  }

  std::unique_ptr<GameTask> task_;
  MatchView view_;
};

}  // namespace

std::unique_ptr<TaskScreen> gameTaskScreen(std::unique_ptr<GameTask> task) {
  return std::make_unique<GameTaskScreen>(std::move(task));
}

}  // namespace lm
