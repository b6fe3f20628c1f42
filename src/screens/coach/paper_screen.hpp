#pragma once

#include "screens/screen.hpp"

namespace lm {

OpenedScreen openPaper(Context& context, Place place);

}  // namespace lm
