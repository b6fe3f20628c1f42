#include "activities/tournament/roster.hpp"

#include <algorithm>

#include "activities/tournament/roster_words.hpp"
#include "rules/ruleset.hpp"

namespace lm {
namespace {

constexpr std::string_view kNumberedDivision = "Division ";
constexpr size_t kHeadingsWithin = 12;
// Leaves room for titles and headings, and keeps the refusal of an endless list quick.
constexpr size_t kMostRows = kMostEntrants + 200;

/// A row that is not blank, and what its cells turn out to mean.
struct Row {
  int number = 0;
  CellRow cells;
  std::string name;
  std::string second;
  std::string grade;
  std::string division;
};

using Rows = std::vector<Row>;

size_t filledCells(const Row& row) { return row.cells.size() - std::ranges::count(row.cells, ""); }
const std::string& firstFilled(const Row& row) { return *std::ranges::find_if_not(row.cells, &std::string::empty); }
bool hasGradeCell(const Row& row) { return std::ranges::any_of(row.cells, namesGrades); }

bool hasNumberedGrade(const Row& row) {
  return std::ranges::any_of(row.cells,
                             [](const std::string& cell) { return namesGrades(cell) && gradeOf(cell) != 0; });
}
bool isLabel(const Row& row) { return row.cells.size() == 1 && row.cells[0].ends_with(':'); }

size_t distinct(std::vector<std::string> values) {
  sortAndDropRepeats(values);
  return values.size();
}

/// Where each kind of column stands, by its Heading.
struct Columns {
  explicit Columns(const CellRow& cells) {
    for (const std::string& cell : cells) headings.push_back(headingOf(cell));
    for (const Heading heading : {Heading::Name, Heading::FirstName, Heading::LastName}) named += has(heading) ? 1 : 0;
    known = named + (has(Heading::Grade) ? 1 : 0) + (has(Heading::Division) ? 1 : 0);
  }
  [[nodiscard]] size_t indexOf(Heading heading) const {
    return std::ranges::find(headings, heading) - headings.begin();
  }
  [[nodiscard]] bool has(Heading heading) const { return indexOf(heading) < headings.size(); }
  [[nodiscard]] std::string cell(const Row& row, Heading heading) const {
    return has(heading) && indexOf(heading) < row.cells.size() ? row.cells[indexOf(heading)] : "";
  }

  std::vector<Heading> headings;
  int named = 0;
  int known = 0;
};

class RosterReader {
 public:
  RosterReader(char separator, const RosterOptions& options) : commas_(separator == ','), options_(options) {}

  Result<Roster> read(const CellRows& cells) {
    if (!takeRows(cells)) return Problem{"", tooManyEntrants()};
    spreadSingleLine();
    labelled_ = std::ranges::count_if(rows_, isLabel) > 1;
    const std::optional<CellRow> headings = takeHeadings();
    const bool headed = headings && headings->size() > 1 && Columns(*headings).named > 0;
    takeTitles(headed);
    if (headed) {
      readByHeadings(Columns(*headings));
    } else {
      readByLooks();
      placeSecondColumn();
    }
    splitOffGrades();
    return collect(headings.value_or(CellRow()));
  }

 private:
  bool takeRows(const CellRows& cells) {
    for (size_t index = 0; index < cells.size() && rows_.size() <= kMostRows; ++index) {
      Row row{.number = static_cast<int>(index) + 1};
      for (const std::string& cell : cells[index]) row.cells.push_back(tidyCell(cell));
      while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
      if (!row.cells.empty()) rows_.push_back(std::move(row));
    }
    return rows_.size() <= kMostRows;
  }

  /// "A, B, C" on its own is a list of players.
  void spreadSingleLine() {
    if (rows_.size() != 1 || filledCells(rows_[0]) < (commas_ ? 3 : 2) || hasGradeCell(rows_[0])) return;
    const Row line = std::move(rows_[0]);
    rows_.clear();
    for (const std::string& cell : line.cells) {
      if (!cell.empty() && rows_.size() <= kMostRows) rows_.push_back({line.number, {cell}});
    }
  }

  void leaveOut(const Row& row, Phrase why) {
    roster_.notes.push_back(say(why, {{"row", row.number}, {"text", excerpt(firstFilled(row))}}));
  }

  void dropTitle() {
    leaveOut(rows_[0], phrase("Row {row}, {text}, looks like a title and is left out."));
    rows_.erase(rows_.begin());
  }

  std::optional<CellRow> takeHeadings() {
    size_t best = 0;
    int mostKnown = 0;
    for (size_t index = 0; index < std::min(rows_.size(), kHeadingsWithin); ++index) {
      const Columns columns(rows_[index].cells);
      // Beside a grade, a word such as "Child" or "Last" is somebody's name.
      const bool gradeBeside = std::ranges::any_of(
          rows_[index].cells, [](const std::string& cell) { return namesGrades(cell) && cell.size() <= 2; });
      if (columns.known <= mostKnown || gradeBeside) continue;
      best = index;
      mostKnown = columns.known;
    }
    if (mostKnown == 0) return std::nullopt;
    for (; best > 0; --best) dropTitle();
    CellRow headings = std::move(rows_[0].cells);
    rows_.erase(rows_.begin());
    return headings;
  }

  /// A line such as "Grade 7", or one of several such as "Owls:", is the division of the names below it.
  /// A bare 7 is a row without a name.
  [[nodiscard]] bool headsSection(const Row& row) const {
    return row.cells.size() == 1 && row.cells[0].size() > 2 &&
           (namesGrades(row.cells[0]) || (labelled_ && isLabel(row)));
  }

  /// Below true headings, a row that lacks a grade is still a player.
  void takeTitles(bool headed) {
    while (rows_.size() > 1 && !headsSection(rows_[0])) {
      const Row& row = rows_[0];
      const bool othersGraded = rows_.size() > 2 && std::all_of(rows_.begin() + 1, rows_.end(), hasGradeCell);
      const bool setApart = filledCells(row) == 1 && rows_[1].number > row.number + 1;
      // Words above a column of grades are headings, in whatever language.
      const bool aboveGrades = row.cells.size() == rows_[1].cells.size() && namesGrades(rows_[1].cells.back());
      const bool title = !hasGradeCell(row) && ((filledCells(row) <= 2 && soundsLikeTitle(firstFilled(row))) ||
                                                (!headed && othersGraded && (setApart || aboveGrades)));
      if (!title) return;
      dropTitle();
    }
  }

  void readByHeadings(const Columns& columns) {
    const size_t nameAt = columns.indexOf(Heading::Name);
    for (Row& row : rows_) {
      // An unquoted "Last, First" has made one cell too many.
      if (commas_ && row.cells.size() > columns.headings.size() && nameAt + 1 < row.cells.size() &&
          couldBeName(row.cells[nameAt + 1])) {
        row.cells[nameAt].append(", ").append(row.cells[nameAt + 1]);
        row.cells.erase(row.cells.begin() + static_cast<int>(nameAt) + 1);
      }
      const std::string whole = columns.cell(row, Heading::Name);
      const std::string first = columns.has(Heading::FirstName) ? columns.cell(row, Heading::FirstName) : whole;
      const std::string last = columns.has(Heading::LastName) ? columns.cell(row, Heading::LastName) : whole;
      row.name = columns.named == 1 && columns.has(Heading::Name) ? whole : std::string(trim(first + " " + last));
      if (row.name.empty()) row.name = whole;
      row.grade = columns.cell(row, Heading::Grade);
      row.division = columns.cell(row, Heading::Division);
    }
  }

  /// The first words of a row are its name, and a grade follows them. Numbers before them count the rows.
  void readByLooks() {
    const bool graded = std::ranges::any_of(rows_, hasNumberedGrade);
    for (Row& row : rows_) {
      const bool anyName = std::ranges::any_of(row.cells, couldBeName);
      for (const std::string& cell : row.cells) {
        // K is kindergarten where others have a grade and this child has no other. Elsewhere it is an initial.
        const bool initial = lowerCase(cell).starts_with('k') && cell.size() <= 2 && (!graded || hasNumberedGrade(row));
        if (row.name.empty()) {
          if (anyName ? couldBeName(cell) : cell.starts_with('=')) row.name = cell;
        } else if (namesGrades(cell) && !initial) {
          if (row.grade.empty()) row.grade = cell;
        } else if (isNameSuffix(cell)) {
          row.name.append(", ").append(cell);
        } else if ((initial || couldBeName(cell)) && row.second.empty()) {
          row.second = cell;
        }
      }
    }
    takeLeadingGrades();
  }

  /// A column before the names that repeats itself does not count the rows.
  void takeLeadingGrades() {
    std::vector<std::string> leading;
    for (const Row& row : rows_) {
      if (!row.grade.empty() || !namesGrades(row.cells[0])) return;
      leading.push_back(row.cells[0]);
    }
    if (leading.empty() || (leading[0] == "1" && distinct(leading) == leading.size())) return;
    for (Row& row : rows_) row.grade = row.cells[0];
  }

  void placeSecondColumn() {
    std::vector<std::string> seconds;
    for (const Row& row : rows_) {
      if (!row.second.empty()) seconds.push_back(lowerCase(row.second));
    }
    if (seconds.empty()) return;
    const bool repeats = seconds.size() >= 4 && distinct(seconds) * 2 <= seconds.size();
    const bool graded = std::ranges::any_of(rows_, [](const Row& row) { return !row.grade.empty(); });
    const SecondColumn group = graded ? SecondColumn::Other : SecondColumn::Division;
    const SecondColumn part = commas_ ? SecondColumn::FirstName : SecondColumn::LastName;
    roster_.second = options_.second.value_or(repeats ? group : part);
    for (Row& row : rows_) {
      if (row.second.empty()) continue;
      if (roster_.second == SecondColumn::FirstName) row.name.append(", ").append(row.second);
      if (roster_.second == SecondColumn::LastName) row.name.append(" ").append(row.second);
      if (roster_.second == SecondColumn::Division) row.division = row.second;
    }
  }

  /// A bare number at the end is a grade only where most rows have one, and it is not what tells them apart.
  void splitOffGrades() {
    std::vector<std::string> stems;
    for (const Row& row : rows_) {
      if (const std::optional<NameAndGrade> parted = splitOffGrade(row.name)) stems.push_back(parted->name);
    }
    const bool bareGrades = distinct(stems) * 2 > rows_.size() && rows_.size() > 1;
    for (Row& row : rows_) {
      const std::optional<NameAndGrade> parted = splitOffGrade(row.name);
      if (!parted || !row.grade.empty() || (parted->bare && !bareGrades)) continue;
      row.name = parted->name;
      row.grade = parted->grade;
    }
  }

  std::string divisionOf(const Row& row) {
    // Divisions 1 and 2 are not grades 1 and 2.
    const bool numbered = row.division.size() == 1 && gradeOf(row.division).value_or(0) < 6;
    if (numbered) return std::string(kNumberedDivision) + row.division;
    const std::string& cell = row.division.empty() ? row.grade : row.division;
    roster_.hasGrades = roster_.hasGrades || gradeOf(cell);
    return divisionFor(cell, options_.groupGrades);
  }

  Result<Roster> collect(const CellRow& headings) {
    std::string section;
    for (const Row& row : rows_) {
      const std::string& first = firstFilled(row);
      const bool heads = headsSection(row);
      if (heads) section = divisionOf({.division = first.substr(0, first.size() - (isLabel(row) ? 1 : 0))});
      if (heads || row.cells == headings) continue;
      if (isTotal(first) || row.name.empty()) {
        leaveOut(row, phrase("Row {row}, {text}, has no name and is left out."));
        continue;
      }
      RosterLine line{personName(row.name), divisionOf(row)};
      if (line.division.empty()) line.division = section;
      const Text cause = paragraph({whyNotAName(line.name), whyNotADivision(line.division)});
      if (!cause.empty()) return Problem{"", say("Row {row}: {cause}", {{"row", row.number}, {"cause", cause}})};
      roster_.lines.push_back(std::move(line));
    }
    if (std::ssize(roster_.lines) > kMostEntrants) return Problem{"", tooManyEntrants()};
    if (roster_.lines.empty()) return Problem{"", say("No names were found. Put each player on a line of their own.")};
    return std::move(roster_);
  }

  bool commas_;
  bool labelled_ = false;
  RosterOptions options_;
  Rows rows_;
  Roster roster_;
};

}  // namespace

char rosterSeparator(std::string_view text) {
  int lines = 0;
  int tabbed = 0;
  int withSemicolon = 0;
  for (const std::string& line : split(replaceAll(std::string(text), "\r", "\n"), '\n')) {
    if (line.find_first_not_of(" \t,;") == std::string::npos) continue;
    ++lines;
    tabbed += trim(line).find('\t') != std::string_view::npos ? 1 : 0;
    withSemicolon += line.find(';') != std::string::npos ? 1 : 0;
  }
  if (tabbed > 0 && tabbed >= withSemicolon) return '\t';
  const bool commas = text.find(',') != std::string_view::npos;
  return withSemicolon > 0 && (!commas || withSemicolon * 2 >= lines) ? ';' : ',';
}

Result<Roster> readRoster(const CellRows& cells, char separator, const RosterOptions& options) {
  return RosterReader(separator, options).read(cells);
}

Text nameDivision(std::string_view name) {
  if (name == kOpenDivision) return sayIn("the division for everyone", "Open");
  if (const std::optional<int> grade = gradeOf(name); grade && divisionFor(name, false) == name)
    return *grade == 0 ? say("Kindergarten") : say("Grade {grade}", {{"grade", *grade}});
  if (name.size() == kNumberedDivision.size() + 1 && name.starts_with(kNumberedDivision))
    return say("Division {name}", {{"name", UserWords(name.substr(kNumberedDivision.size()))}});
  return UserWords(name);
}

Text whyNotAName(std::string_view name) {
  if (name.empty()) return say("Type a name.");
  if (firstCharacters(name, kLongestEntrantName) == name) return {};
  return sayCount("{name} is too long. A name can have {count} letter at most.",
                  "{name} is too long. A name can have {count} letters at most.", kLongestEntrantName,
                  {{"name", excerpt(name)}});
}

Text whyNotADivision(std::string_view name) {
  if (firstCharacters(name, kLongestDivisionName) == name) return {};
  return sayCount("A division’s name can have {count} letter at most.",
                  "A division’s name can have {count} letters at most.", kLongestDivisionName);
}

Text tooManyEntrants() {
  return say("That is too many players. A tournament holds {most} at most.", {{"most", kMostEntrants}});
}

}  // namespace lm
