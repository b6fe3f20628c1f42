#include "ui/table.hpp"

namespace lm {

void Table::show(Ui& ui, const Text& name, const std::vector<TableColumn>& columns, int rows,
                 Borrowed<void(Table&, int)> declareRow) {
  Table table(ui, columns);
  const float space = ui.viewport().width < 360 ? 3 : 8;
  ui.column(Role::Table, name, {.gap = 0}, [&] {
    for (int row = -1; row < rows; ++row) {
      table.column_ = 0;
      const Look stripe{.fill = row % 2 == 0 ? theme::kPaper : theme::kClear, .radius = 8};
      ui.row(Role::Row, {}, {.minHeight = 34, .pad = {space, 3}, .gap = space, .wrap = false, .look = stripe}, [&] {
        if (row >= 0) return declareRow(table, row);
        for (const TableColumn& column : columns) {
          table.addCell(Role::ColumnHeader, column.title, [&] {
            ui.caption(column.title, theme::kStrong.sized(15).colored(theme::kMuted).aligned(column.align));
          });
        }
      });
    }
  });
}

void Table::addCell(Role role, const Text& name, Content content) {
  const TableColumn& column = columns_[column_++];
  const Box box{.grow = column.grow,
                .width = column.width,
                .gap = 6,
                .align = Align::Center,
                .justify = column.align,
                .rigid = true};
  ui_.container(Element::Kind::Row, {.role = role, .name = name, .id = ui_.idFor("cell")}, box, content);
}

void Table::cell(const Text& text, const TextStyle& style) {
  const Align align = columns_[column_].align;
  addCell(Role::Cell, text, [&] { ui_.caption(text, style.aligned(align)); });
}

void Table::cellOf(Content content) { addCell(Role::Cell, {}, content); }

}  // namespace lm
