#pragma once

#include "activities/cards/card.hpp"

namespace lm {

struct DamagedCard {
  std::string name;  ///< "" where that is lost too.
  int line = 1;
  Text cause;
};

struct FoundCards {
  std::vector<Card> cards;
  std::vector<DamagedCard> damaged;
};

/// Every card in any text, in any encoding that keeps ASCII, or in UTF-16. Letter case, line breaks, spaces, quotation
/// marks and a web page's line breaks make no difference.
FoundCards findCards(std::string_view text);

}  // namespace lm
