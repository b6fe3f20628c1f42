#pragma once

#include "activities/class/overview.hpp"
#include "activities/paper/document.hpp"

namespace lm::club {

/// A row for each child and assignment, with or without a card.
std::string classCsv(const Register& all);
/// What the screen shows, with every name.
paper::Document classPrintout(const Overview& overview);

}  // namespace lm::club
