#pragma once

#include <algorithm>
#include <functional>

namespace lm {

/// As std::ranges::sort, at a fifth of the code for each type that is sorted. For what a first game downloads.
template <class Range, class Less = std::ranges::less, class Key = std::identity>
void heapSort(Range& items, Less less = {}, Key key = {}) {
  std::ranges::make_heap(items, less, key);
  std::ranges::sort_heap(items, less, key);
}

}  // namespace lm
