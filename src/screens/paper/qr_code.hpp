#pragma once

#include <string>

#include "activities/paper/drawing.hpp"
#include "screens/screen.hpp"

namespace lm {

/// A QR code of a link, as a square with its white margin. It asks the browser for the modules, and is blank until
/// they come. A link longer than `longest` gets a sentence in its place.
void showQrCode(Ui& ui, Handle<Activity> activity, const std::string& link, float side,
                Phrase description = phrase("QR code of the link"), size_t longest = paper::kLongestQr);

}  // namespace lm
