#pragma once

#include <string>

#include "activities/editor/editor.hpp"
#include "screens/screen.hpp"
#include "ui/controls.hpp"
#include "ui/fields.hpp"

namespace lm {

/// Controls that are each bound to one field of the form, and show its problem.
struct FormControls {
  Ui& ui;
  Handle<Editor> editor;

  [[nodiscard]] const Form& form() const { return editor->form(); }

  void section(const Text& title, Content content) const {
    ui.card({.pad = {16, 14}, .gap = 8}, [&] {
      ui.heading(2, title, theme::kSubtitle);
      content();
    });
  }

  void number(const Text& label, const std::string& field) const {
    const Stepped stepped = stepper(ui, label, editor->form().text(field),
                                    {.problem = editor->problemOf(field), .box = {.grow = 1, .minWidth = 160}});
    if (stepped.edit.text) editor.send(&Editor::set, field, *stepped.edit.text);
    if (stepped.change != 0) editor.send(&Editor::nudge, field, stepped.change);
  }

  void text(const Text& label, const std::string& field, const Text& hint) const {
    const Edit edit =
        textField(ui, label, editor->form().text(field), {.hint = hint, .problem = editor->problemOf(field)});
    if (edit.text) editor.send(&Editor::set, field, *edit.text);
  }

  void tick(const Text& label, const std::string& field) const {
    const bool ticked = editor->form().ticked(field);
    if (checkbox(ui, label, ticked)) editor.send(&Editor::set, field, std::string(ticked ? "no" : "yes"));
  }

  /// The second option ticks the field.
  void either(const Text& label, const std::string& field, const std::vector<Text>& options) const {
    const std::optional<int> picked = choice(ui, label, options, editor->form().ticked(field) ? 1 : 0);
    if (picked) editor.send(&Editor::set, field, std::string(*picked == 1 ? "yes" : "no"));
  }

  void problem(std::string_view field) const {
    ui.scope(field, [&] { ui.alert(editor->problemOf(field), theme::kNote.colored(theme::kDanger)); });
  }
};

/// One family's part of the rules editor. Its members are view state alone, such as a cursor.
class FamilyForm : public FamilyFields {
 public:
  /// In the choice of family: "Piles".
  [[nodiscard]] virtual Text label() const = 0;
  virtual void showStart(const FormControls& controls) = 0;
  virtual void showMoves(const FormControls& /*controls*/) {}
  virtual void showTwists(const FormControls& /*controls*/) {}
  /// The start is edited in a picture of the game, which fills a column and leaves no need for a preview.
  [[nodiscard]] virtual bool startIsPicture() const { return false; }
  /// Whether a special move other than the pass is set.
  [[nodiscard]] virtual bool hasSpecial(const Form& /*form*/) const { return false; }
};

}  // namespace lm
