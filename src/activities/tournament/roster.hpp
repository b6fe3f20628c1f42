#pragma once

#include <optional>
#include <string>
#include <vector>

#include "activities/tournament/cells.hpp"
#include "rules/result.hpp"

// From the cells of a pasted list or a CSV file to players.
namespace lm {

constexpr int kMostEntrants = 1'000;
constexpr int kMostDivisions = 20;
constexpr size_t kLongestEntrantName = 60;
constexpr size_t kLongestDivisionName = 30;
constexpr size_t kLongestRoster = 500'000;
/// For players who were given no division.
constexpr std::string_view kOpenDivision = "Open";

/// What a second column of words holds, where no heading says.
enum class SecondColumn { FirstName, LastName, Division, Other };

struct RosterOptions {
  bool groupGrades = true;
  std::optional<SecondColumn> second;  ///< Left out, it is guessed.
};

struct RosterLine {
  std::string name;
  std::string division;  ///< "" where none is given.

  bool operator==(const RosterLine&) const = default;
};

struct Roster {
  std::vector<RosterLine> lines;
  std::vector<Text> notes;             ///< Every row that was left out, and why.
  std::optional<SecondColumn> second;  ///< How a second column of words was read, if there was one.
  bool hasGrades = false;
};

/// Tabs and semicolons come before commas, which also stand inside "Last, First".
char rosterSeparator(std::string_view text);

Result<Roster> readRoster(const CellRows& cells, char separator, const RosterOptions& options = {});

/// Saves hold the names that the roster's reader makes up, such as "Grade 7", in English. This shows them in the
/// language in use, and any other name as it was typed.
Text nameDivision(std::string_view name);

/// Empty for a name that can be used.
Text whyNotAName(std::string_view name);
Text whyNotADivision(std::string_view name);
Text tooManyEntrants();

}  // namespace lm
