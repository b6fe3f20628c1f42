#pragma once

#include <string>

#include "screens/screen.hpp"

namespace lm {

/// Text to take elsewhere, with a button that copies it. Where the browser refuses, the text is selected instead.
void copyField(Ui& ui, Handle<Activity> activity, const Text& label, const std::string& text, const Text& buttonLabel,
               int lines = 1);

}  // namespace lm
