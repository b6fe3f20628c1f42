#pragma once

#include <ostream>

#include "text/text.hpp"

// Lets a test compare and print Text as its English.
namespace lm {

inline bool operator==(const Text& text, const char* english) { return text.english() == english; }
inline std::ostream& operator<<(std::ostream& out, const Text& text) { return out << text.english(); }

}  // namespace lm
