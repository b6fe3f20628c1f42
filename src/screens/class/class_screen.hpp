#pragma once

#include "screens/screen.hpp"

namespace lm::club {

OpenedScreen openClassTable(Context& context, Place place);

}  // namespace lm::club
