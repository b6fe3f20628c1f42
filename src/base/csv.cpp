#include "base/csv.hpp"

#include "base/strings.hpp"

namespace lm {
namespace {

std::string csvCell(std::string cell) {
  const bool negativeNumber =
      cell.size() > 1 && cell[0] == '-' && cell.find_first_not_of("0123456789", 1) == std::string::npos;
  if (cell.find_first_of("=+-@\t\r") == 0 && !negativeNumber) cell.insert(0, "'");
  // Some spreadsheets part cells at semicolons and tabs too.
  const bool plain = cell.find_first_of(",;\t\"\r\n") == std::string::npos && trim(cell).size() == cell.size();
  return plain ? cell : '"' + replaceAll(std::move(cell), "\"", "\"\"") + '"';
}

}  // namespace

std::string csvLine(const std::vector<std::string>& cells, std::string_view lineEnd) {
  std::string line;
  for (size_t index = 0; index < cells.size(); ++index) line.append(index > 0 ? "," : "").append(csvCell(cells[index]));
  return line.append(lineEnd);
}

}  // namespace lm
