#pragma once

#include "rules/keys.hpp"
#include "solve/research/proof/histories.hpp"

namespace lm::proof {

/// From `uses`, `consecutive` and `last`. Any other key is refused.
Result<Variant> readVariant(Keys keys);
/// One of its games, with no size.
Keys gameKeys(Variant variant, Point game);

}  // namespace lm::proof
