#include "activities/tournament/cells.hpp"

namespace lm {

CellRows unpackCells(std::string_view packed) {
  const std::vector<std::string> lines = split(packed, '\x1E');
  CellRows rows;
  rows.reserve(lines.size());
  for (const std::string& line : lines) rows.push_back(split(line, '\x1F'));
  return rows;
}

}  // namespace lm
