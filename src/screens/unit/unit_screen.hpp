#pragma once

#include "screens/screen.hpp"

namespace lm::unit {

OpenedScreen openUnit(Context& context, Place place);

}  // namespace lm::unit
