#pragma once

namespace lm {

/// Puts every family, preset, shortcut and Field Day draw on offer. Call it as a program starts, unless that must stay
/// small: piles and boards need no call.
void offerAllGames();

}  // namespace lm
