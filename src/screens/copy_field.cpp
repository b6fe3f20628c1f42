#include "screens/copy_field.hpp"

#include "ui/controls.hpp"
#include "ui/fields.hpp"

namespace lm {

void copyField(Ui& ui, Handle<Activity> activity, const Text& label, const std::string& text, const Text& buttonLabel,
               int lines) {
  const Edit field = textField(ui, label, text, {.readOnly = true, .lines = lines});
  const std::optional<bool> copied = activity->context().copied(text);
  ui.row({.align = Align::Center}, [&] {
    const Response copy = button(ui, buttonLabel, {.kind = ButtonKind::Primary});
    if (copy.clicked) {
      activity.request(effects::copy(text));
      ui.focus(field.id);
    }
    if (copied == true) ui.alert(say("Copied."), theme::kStrong.colored(theme::kWin));
  });
  if (copied == false)
    ui.alert(say("This page may not copy. The text is selected: press Ctrl+C, or hold it and pick Copy."),
             theme::kNote);
}

}  // namespace lm
