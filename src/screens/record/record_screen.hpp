#pragma once

#include "screens/screen.hpp"

namespace lm::record {

OpenedScreen openRecord(Context& context, Place place);

}  // namespace lm::record
