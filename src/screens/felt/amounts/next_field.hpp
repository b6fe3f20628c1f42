#pragma once

#include "rules/amounts/amounts.hpp"
#include "screens/felt/family_form.hpp"

namespace lm {

/// A drop-down list for a field that holds one of `words`.
inline void showWordField(const FormControls& controls, const Text& label, const std::string& field,
                          std::span<const std::string_view> words, const std::vector<Text>& options) {
  const auto chosen = static_cast<size_t>(std::ranges::find(words, controls.form().text(field)) - words.begin());
  if (const std::optional<int> picked = dropDown(controls.ui, label, options, static_cast<int>(chosen % words.size())))
    controls.editor.send(&Editor::set, field, std::string(words[*picked]));
}

inline void showNextField(const FormControls& controls, const std::string& field) {
  showWordField(controls, say("Compared with the move before"), field, kNextWords,
                {say("Any amount"), say("Not the same"), say("No more"), say("At most twice as many"),
                 say("A number that divides it")});
}

}  // namespace lm
