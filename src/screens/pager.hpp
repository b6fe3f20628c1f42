#pragma once

#include "ui/ui.hpp"

namespace lm {

/// Shows a long list a part at a time.
class Pager {
 public:
  struct Portion {
    int first = 0;
    int count = 0;
  };

  /// Shows Previous and Next where the list has over `most` rows.
  Portion show(Ui& ui, int rows, int most);
  void rewind() { page_ = 0; }

 private:
  int page_ = 0;
};

}  // namespace lm
