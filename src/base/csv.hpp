#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lm {

/// One line of RFC 4180, for the page and the command alike. A cell that a spreadsheet would run as a formula gets an
/// apostrophe before it.
std::string csvLine(const std::vector<std::string>& cells, std::string_view lineEnd = "\r\n");

}  // namespace lm
