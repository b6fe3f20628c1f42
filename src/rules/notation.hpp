#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/keys.hpp"
#include "rules/moves.hpp"
#include "rules/presets.hpp"
#include "rules/rule_reader.hpp"

// Rules and moves as key=value words; docs/rules.md is the reference.
namespace lm {

/// Refuses any key that is not a rule: take `moves`, `seed` and the like out first.
Result<Ruleset> readRuleset(const Keys& keys, Purpose purpose = Purpose::Study);
/// The same, from typed words.
Result<Ruleset> readRuleset(std::string_view words, Purpose purpose = Purpose::Study);

/// A preset's keys, or the defaults, with `overrides` laid over them as `game=` does it.
Keys overridePreset(Keys preset, const Keys& overrides);

/// The family whose size the keys give, or else the first.
const Family& familyOf(const Keys& keys);
/// The keys that only some families have: its size, and then its others.
std::vector<std::string> keysOf(const Family& family);

/// Every key that applies to the game, defaults too.
Keys allKeys(const Ruleset& rules);
/// The keys that differ from the preset, after its `game`; without a preset, from the defaults.
Keys writeRuleset(const Ruleset& rules, const Preset* preset = nullptr);
/// The keys of a game that differ from the defaults, and its amounts in any case. The size of a lone pile is left out.
Keys gameKeys(const Ruleset& rules);
/// The same game with some keys changed.
Result<Ruleset> withKeys(const Ruleset& rules, const Keys& changes, Purpose purpose = Purpose::Study);

std::string writeMove(const Ruleset& rules, const Move& move);
std::string writeMoves(const Ruleset& rules, const std::vector<Move>& moves);
/// Moves played from the start. Refuses the first that is not legal, with its number and the rule it breaks.
Result<std::vector<Move>> readMoves(const Ruleset& rules, std::string_view typed);

}  // namespace lm
