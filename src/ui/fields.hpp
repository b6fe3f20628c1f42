#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ui/ui.hpp"

// Places to type. The browser draws their text, so on-screen keyboards, paste and every script work.
namespace lm {

constexpr Look kFieldLook{.fill = theme::kWhite, .radius = 10, .border = theme::kOutline};
constexpr float kFieldHeight = 42;

struct FieldOptions {
  Text hint;     ///< A line under the field, such as an example.
  Text problem;  ///< Takes the hint's place, as an alert.
  bool numeric = false;
  bool readOnly = false;  ///< Its text is selected on focus, ready to copy.
  int lines = 1;
  bool showLabel = true;
  Box box;
  bool takesDigits = false;  ///< It hears the digits that are pressed outside any field.
};

struct Edit {
  NodeId id = 0;
  std::optional<std::string> text;  ///< The new text. Keep it as typed, and pass it back in the next frame.
  bool submitted = false;           ///< Enter was pressed.
  std::string digit;                ///< Pressed elsewhere, for a field that takes digits.
};

Edit textField(Ui& ui, const Text& label, std::string_view value, const FieldOptions& options = {});

struct Stepped {
  Edit edit;
  int change = 0;  ///< -1 or 1 when a button was pressed.
};

/// A number field between a minus and a plus button.
Stepped stepper(Ui& ui, const Text& label, std::string_view value, const FieldOptions& options = {});

/// A small label above a control whose own name already says it.
void labelled(Ui& ui, const Text& label, Box box, Content control);

}  // namespace lm
