#include "screens/coach/game_picker.hpp"

#include "activities/editor/editor.hpp"
#include "screens/editor/editor_screen.hpp"
#include "ui/controls.hpp"
#include "ui/fields.hpp"

namespace lm {

void GamePicker::show(Ui& ui, Handle<GameChooser> chooser, Intents& intents) {
  const GameChoice& choice = chooser->choice();
  ui.row({.gap = 8, .align = Align::End}, [&] {
    if (const std::optional<int> picked =
            dropDown(ui, say("Game"), choice.options(), choice.option(), {.grow = 3, .minWidth = 200}))
      chooser.send(&GameChooser::pickGame, *picked);
    if (choice.drawn()) {
      if (button(ui, say("Draw again"), {.height = kFieldHeight, .textSize = 16, .padding = 10}))
        chooser.send(&GameChooser::pickGame, choice.option());
    } else if (isOneNumber(choice.game().rules)) {
      const Edit total = textField(ui, sayIn("the size of the pile", "Total"), choice.total(), {.box = {.width = 96}});
      if (total.text) chooser.send(&GameChooser::setTotal, *total.text);
    }
    if (button(ui, say("Change rules"), {.grow = 1, .height = kFieldHeight, .textSize = 16, .padding = 10})) {
      intents.emplace_back(
          [this, keys = choice.game().keys()] { editor_ = std::move(*openEditorWithin(context_, {keys})); });
    }
  });
  ui.alert(choice.totalProblem(), theme::kNote.colored(theme::kDanger));
}

bool GamePicker::showEditor(Ui& ui, Handle<GameChooser> chooser, Intents& intents) {
  if (!editor_) return false;
  const auto& editor = static_cast<const Editor&>(editor_->activity());
  ui.row({.pad = {14, 6}, .align = Align::Center, .look = theme::kInfo}, [&] {
    ui.text(say("Set the rules for your class, then use them."), theme::kBody, {.grow = 1, .minWidth = 220});
    const bool used =
        button(ui, say("Use these rules"), {.kind = ButtonKind::Primary, .enabled = !editor.problem()}).clicked;
    if (used) chooser.send(&GameChooser::setGame, editor.game());
    if (button(ui, say("Cancel")).clicked || used) intents.emplace_back([this] { editor_.reset(); });
  });
  editor_->show(ui, intents);
  return true;
}

}  // namespace lm
