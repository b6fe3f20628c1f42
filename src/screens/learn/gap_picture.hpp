#pragma once

#include "screens/felt/tabletop.hpp"

namespace lm::learn {

/// Coins on a strip, with a bar over each pair and its gap in gold.
void paintStripWithGaps(Picture& picture, const Tabletop& tabletop);

/// "Gaps: 1, 2 and 5."
Text describeGaps(const Position& position);

}  // namespace lm::learn
