#pragma once

#include "screens/screen.hpp"

namespace lm {

OpenedScreen openHome(Context& context);
/// "More games". Only the whole engine has it.
OpenedScreen openGallery(Context& context, Place place);

}  // namespace lm
