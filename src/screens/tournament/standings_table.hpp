#pragma once

#include <span>

#include "activities/tournament/standings.hpp"
#include "ui/ui.hpp"

namespace lm {

/// Each round gets a column where `width` has room for it.
void showStandingsTable(Ui& ui, const Text& name, std::span<const Standing> standings, int rounds, float width,
                        Borrowed<Text(int player)> nameOf);

}  // namespace lm
