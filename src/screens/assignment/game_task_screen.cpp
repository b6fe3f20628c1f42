#include "screens/assignment/game_task_screen.hpp"

#include "activities/play/narration.hpp"
#include "screens/copy_field.hpp"
#include "screens/felt/tabletop.hpp"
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
    if (games->asksWhoStarts()) return askWhoStarts(ui, games, showGoal);
    view_.show(ui, games.part(games->match()),
               {.underTitle = showGoal, .ending = [&] { showEnding(ui, games); }, .more = [&] { showLab(ui, games); }});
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
  static void showLab(Ui& ui, Handle<GameTask> games) {
    if (!games->terms().allowed.lab) return;
    Keys keys{{"view", "lab"}};
    keys.setAll(games->match().game().keys());
    const std::string address = games->context().device().address + "#" + keys.link();
    link(ui, say("Open the Lab"), address);
    // A host can forbid new tabs, and the page is not told.
    if (games->context().device().framed)
      copyField(ui, games, say("If the Lab does not open, paste this into a new tab"), address,
                say("Copy the address"));
  }

  /// Not a dialog, since closing one would have to choose a seat.
  static void askWhoStarts(Ui& ui, Handle<GameTask> games, Content showGoal) {
    const Game& game = games->match().game();
    ui.announce(paragraph({game.startInWords(), say("Who goes first?")}));
    const auto showSides = [&] {
      ui.picture(
          describeFelt(game, startOf(game.rules), nullptr), {.grow = 1},
          [&game](Picture& picture) {
            paintTabletop(picture, {.rules = &game.rules, .position = startOf(game.rules), .piece = game.piece()});
          },
          [&game](float width) { return leastFeltHeight(game.rules, width); });
      ui.card({.width = ui.narrow() ? 0.0F : 350.0F, .pad = {18, 14}, .gap = 8}, [&] {
        ui.heading(1, game.title(), theme::kSubtitle);
        showGoal();
        ui.text(paragraph({game.startInWords(), game.rulesInWords()}));
        ui.heading(2, say("Who goes first?"), theme::kSubtitle.colored(theme::kBlue));
        ui.row({.gap = 8}, [&] {
          const ButtonOptions options{.kind = ButtonKind::Primary, .grow = 1, .height = 56, .padding = 10};
          if (button(ui, say("I go first"), options)) games.send(&GameTask::chooseStarter, true);
          if (button(ui, say("Computer goes first"), options)) games.send(&GameTask::chooseStarter, false);
        });
      });
    };
    ui.narrow() ? ui.column({.grow = 1}, showSides) : ui.row({.grow = 1, .gap = 16, .wrap = false}, showSides);
  }

  std::unique_ptr<GameTask> task_;
  MatchView view_;
};

}  // namespace

std::unique_ptr<TaskScreen> gameTaskScreen(std::unique_ptr<GameTask> task) {
  return std::make_unique<GameTaskScreen>(std::move(task));
}

}  // namespace lm
