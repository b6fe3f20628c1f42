#pragma once

#include <string>

#include "activities/roster/cells.hpp"

namespace lm::test {

/// What the CSV library gives, where no cell holds a quotation mark.
inline std::string packedCells(const std::string& text, char separator) {
  std::string packed;
  bool quoted = false;
  for (const char byte : text) {
    if (byte == '"') {
      quoted = !quoted;
    } else if (!quoted && (byte == '\n' || byte == separator)) {
      packed += byte == '\n' ? '\x1E' : '\x1F';
    } else {
      packed += byte;
    }
  }
  return packed;
}

}  // namespace lm::test
