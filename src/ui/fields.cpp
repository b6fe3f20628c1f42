#include "ui/fields.hpp"

#include "ui/controls.hpp"

namespace lm {
namespace {

Edit input(Ui& ui, const Text& label, std::string_view value, const FieldOptions& options, Align align) {
  Edit edit{.id = ui.idFor(label)};
  if (const Event* typed = ui.eventFor(edit.id, EventKind::Input); typed != nullptr && !options.readOnly)
    edit.text = typed->text;
  edit.submitted = ui.eventFor(edit.id, EventKind::Submit) != nullptr;
  if (const Event* key = ui.eventFor(edit.id, EventKind::Key)) edit.digit = key->text;

  const bool invalid = !options.problem.empty();
  Look look = kFieldLook;
  if (invalid) look.border = theme::kDanger;
  if (options.readOnly) look.fill = theme::kPaper;
  ui.container(Element::Kind::Column,
               {.role = options.lines > 1 ? Role::TextArea : Role::TextField,
                .name = label,
                .value = std::string(value),
                .description = invalid ? options.problem : options.hint,
                .flags = (invalid ? kInvalid : 0U) | (options.numeric ? kNumeric : 0U) |
                         (options.readOnly ? kReadOnly : 0U) | (options.takesDigits ? kTakesDigits : 0U),
                .radius = look.radius,
                .style = theme::kBody.aligned(align),
                .id = edit.id},
               {.grow = align == Align::Center ? 1.0F : 0.0F,
                .minWidth = 56,
                .minHeight = kFieldHeight + 25 * static_cast<float>(options.lines - 1),
                .look = look},
               [] {});
  return edit;
}

void field(Ui& ui, const Text& label, const FieldOptions& options, Content control) {
  labelled(ui, options.showLabel ? label : Text(), options.box, [&] {
    control();
    ui.scope(label.english(), [&] { ui.alert(options.problem, theme::kNote.colored(theme::kDanger)); });
    if (options.problem.empty()) ui.caption(options.hint, theme::kNote.sized(15));
  });
}

}  // namespace

void labelled(Ui& ui, const Text& label, Box box, Content control) {
  box.gap = 3;
  ui.column(box, [&] {
    ui.caption(label, theme::kNote);
    control();
  });
}

Edit textField(Ui& ui, const Text& label, std::string_view value, const FieldOptions& options) {
  Edit edit;
  field(ui, label, options, [&] { edit = input(ui, label, value, options, Align::Start); });
  return edit;
}

Stepped stepper(Ui& ui, const Text& label, std::string_view value, const FieldOptions& options) {
  Stepped stepped;
  FieldOptions numeric = options;
  numeric.numeric = true;
  const auto step = [&](const Text& sign, Phrase order, int change) {
    const Text name = say(order, {{"label", label}});
    if (button(ui, sign, {.height = 44, .textSize = 22, .padding = 0, .key = name.english(), .name = name}))
      stepped.change = change;
  };
  field(ui, label, options, [&] {
    ui.row({.gap = 6, .wrap = false}, [&] {
      step(symbol("−"), phrase("{label}: less"), -1);
      stepped.edit = input(ui, label, value, numeric, Align::Center);
      step(symbol("+"), phrase("{label}: more"), 1);
    });
  });
  return stepped;
}

}  // namespace lm
