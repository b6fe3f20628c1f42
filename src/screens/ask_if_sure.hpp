#pragma once

#include <optional>

#include "ui/ui.hpp"

namespace lm {

/// An "are you sure" dialog. Returns the answer once there is one.
std::optional<bool> askIfSure(Ui& ui, const Text& title, const Text& words, const Text& yes);

}  // namespace lm
