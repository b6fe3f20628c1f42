#include "rules/board/board.hpp"
#include "rules/family.hpp"
#include "rules/piles/piles.hpp"

namespace lm {

std::span<const Family* const> families() {
  static constexpr const Family* kFamilies[] = {&kPiles, &kBoard};
  return kFamilies;
}

}  // namespace lm
