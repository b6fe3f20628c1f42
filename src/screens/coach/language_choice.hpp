#pragma once

#include <optional>
#include <string>

#include "activities/language.hpp"
#include "ui/controls.hpp"

namespace lm {

/// A list of the languages, after one choice for none, whose code is "". Returns the newly chosen code.
inline std::optional<std::string> languageChoice(Ui& ui, const Language& language, const Text& none,
                                                 const std::string& chosen) {
  std::vector<Text> names{none};
  int index = 0;
  for (const Language::Option& option : language.options()) {
    if (option.code == chosen) index = static_cast<int>(names.size());
    names.emplace_back(UserWords(option.name));
  }
  const std::optional<int> picked = dropDown(ui, say("Language"), names, index, {.grow = 1, .minWidth = 180});
  if (!picked) return std::nullopt;
  return *picked == 0 ? "" : language.options()[*picked - 1].code;
}

}  // namespace lm
