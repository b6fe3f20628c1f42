#include "screens/pager.hpp"

#include <algorithm>

#include "ui/controls.hpp"

namespace lm {

Pager::Portion Pager::show(Ui& ui, int rows, int most) {
  if (rows <= most) return {0, rows};
  const int lastPage = (rows - 1) / most;
  const int page = std::min(page_, lastPage);
  const Portion portion{page * most, std::min(most, rows - page * most)};
  ui.row({.align = Align::Center}, [&] {
    if (button(ui, sayIn("page of a list", "Previous"), {.enabled = page > 0, .height = 40, .textSize = 16}))
      page_ = page - 1;
    ui.text(say("{first} to {last} of {count}",
                {{"first", portion.first + 1}, {"last", portion.first + portion.count}, {"count", rows}}),
            theme::kNote.centered(), {.grow = 1});
    if (button(ui, sayIn("page of a list", "Next"), {.enabled = page < lastPage, .height = 40, .textSize = 16}))
      page_ = page + 1;
  });
  return portion;
}

}  // namespace lm
