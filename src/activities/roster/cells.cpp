#include "activities/roster/cells.hpp"

namespace lm {

CellRows unpackCells(std::string_view packed) {
  const std::vector<std::string> lines = split(packed, '\x1E');
  CellRows rows;
  rows.reserve(lines.size());
  for (const std::string& line : lines) rows.push_back(split(line, '\x1F'));
  return rows;
}

char separatorOf(std::string_view text) {
  int lines = 0;
  int tabbed = 0;
  int withSemicolon = 0;
  int withComma = 0;
  int commasAlone = 0;
  bool firstHasTab = false;
  for (const std::string& line : split(replaceAll(std::string(text), "\r", "\n"), '\n')) {
    if (line.find_first_not_of(" \t,;") == std::string::npos) continue;
    const bool tab = line.find('\t') != std::string::npos;
    const bool comma = line.find(',') != std::string::npos;
    if (++lines == 1) firstHasTab = tab;
    tabbed += trim(line).find('\t') != std::string_view::npos ? 1 : 0;
    withSemicolon += line.find(';') != std::string::npos ? 1 : 0;
    withComma += comma ? 1 : 0;
    commasAlone += comma && !tab ? 1 : 0;
  }
  const bool strayTabs = commasAlone > tabbed || (commasAlone == tabbed && withComma == lines && !firstHasTab);
  if (tabbed > 0 && tabbed >= withSemicolon && !strayTabs) return '\t';
  return withSemicolon > 0 && (withComma == 0 || withSemicolon * 2 >= lines) ? ';' : ',';
}

}  // namespace lm
