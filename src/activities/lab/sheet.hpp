#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/callback.hpp"

namespace lm {

constexpr char kNoMark = ' ';

struct MarkCell {
  char mark = kNoMark;   ///< W, L or #.
  bool changed = false;  ///< The rules that it is set against mark it otherwise.
  int32_t number = -1;   ///< A length or a Grundy value, where one is shown.
};

/// Its colour as 0xRRGGBB, on the screen and on a poster.
uint32_t inkOf(const MarkCell& cell);

struct SheetSpot {
  int row = 0;  ///< From the top.
  int column = 0;

  bool operator==(const SheetSpot&) const = default;
};

struct MarkRow {
  std::string label;
  std::vector<MarkCell> cells;
  std::vector<std::string> facts;  ///< One for each of the sheet's factTitles.
  std::string summary;             ///< What a screen reader hears of a row too long to have an element for each cell.
};

/// A page of marks, as the screen draws it and a poster prints it.
struct MarkSheet {
  std::string name;
  std::string corner;      ///< The title of the row labels.
  std::string numberName;  ///< Of MarkCell::number.
  std::vector<std::string> factTitles;
  std::vector<MarkRow> rows;
  int columns = 0;
  int64_t first = 0;     ///< The number of the first column, or with `wrapped` of the first cell.
  bool wrapped = false;  ///< One run of sizes, row after row.
  bool square = false;   ///< Its cells are.
  /// The subject of a cell's name: "13", "3:2".
  Callback<std::string(SheetSpot)> placeOf;

  [[nodiscard]] int64_t numberAt(SheetSpot spot) const {
    return first + spot.column + (wrapped ? int64_t{spot.row} * columns : 0);
  }
  [[nodiscard]] const MarkCell& at(SheetSpot spot) const { return rows[spot.row].cells[spot.column]; }
  [[nodiscard]] std::string columnLabel(int column) const;
  /// "13 is W, length 4"; "" where there is no cell.
  [[nodiscard]] std::string nameOf(SheetSpot spot) const;
  [[nodiscard]] int changedCount() const;

  /// Adds the row with its summary.
  void add(MarkRow row);
};

}  // namespace lm
