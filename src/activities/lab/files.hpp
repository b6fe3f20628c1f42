#pragma once

#include <string>
#include <string_view>

#include "activities/message.hpp"
#include "base/csv.hpp"
#include "rules/keys.hpp"
#include "rules/notation.hpp"
#include "solve/research/pattern.hpp"

// A spreadsheet reads 1-4, 8/13 and 2:1 as dates and times, even in quotes. So a rule keeps its key, as in take=1-4,
// and a share is "8 of 13".
namespace lm {

/// Empty for no mark.
std::string markInCsv(Mark mark);
std::string shareInWords(const Share& share);

/// "take=5-8 special=2"
std::string keysInWords(const Keys& keys);

/// "table-take-5-8.csv"
std::string labFileName(std::string_view kind, const Keys& keys, std::string_view extension);
Message saveCsv(std::string_view kind, const Keys& keys, std::string text);

}  // namespace lm
