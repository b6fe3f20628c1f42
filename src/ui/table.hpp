#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ui/ui.hpp"

namespace lm {

struct TableColumn {
  Text title;
  float grow = 1;
  float width = 0;  ///< Fixed, in place of growing.
  Align align = Align::Start;
};

/// A real table of words and controls. For a field of small marks, see grid.hpp.
class Table {
 public:
  /// `declareRow` calls cell() once for each column.
  static void show(Ui& ui, const Text& name, const std::vector<TableColumn>& columns, int rows,
                   Borrowed<void(Table&, int row)> declareRow);

  void cell(const Text& text, const TextStyle& style = theme::kBody.sized(17));
  /// A cell that holds controls, in a row.
  void cellOf(Content content);

 private:
  Table(Ui& ui, const std::vector<TableColumn>& columns) : ui_(ui), columns_(columns) {}
  void addCell(Role role, const Text& name, Content content);

  Ui& ui_;
  const std::vector<TableColumn>& columns_;
  size_t column_ = 0;
};

}  // namespace lm
