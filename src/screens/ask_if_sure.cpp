#include "screens/ask_if_sure.hpp"

#include "ui/controls.hpp"

namespace lm {

std::optional<bool> askIfSure(Ui& ui, const Text& title, const Text& words, const Text& yes) {
  std::optional<bool> answer;
  const bool closed = ui.dialog(title, 520, [&] {
    ui.text(words);
    ui.row({}, [&] {
      if (button(ui, say("Cancel"), {.grow = 1})) answer = false;
      if (button(ui, yes, {.kind = ButtonKind::Primary, .grow = 1, .color = theme::kOrange})) answer = true;
    });
  });
  return closed ? false : answer;
}

}  // namespace lm
