#pragma once

#include <cstdlib>

namespace lm::test {

/// How long a seeded random run is: `quick` in ./dev test, and `full` in ./dev soak.
inline int rounds(int quick, int full) { return std::getenv("LAST_MARBLE_SOAK") != nullptr ? full : quick; }

}  // namespace lm::test
