#include "rules/presets.hpp"

#include <vector>

#include "rules/values.hpp"

namespace lm {
namespace {

// Values are in the form that allKeys() writes, so that a link lists only what was changed.
constexpr Preset kPresets[] = {
    {"marble-challenge", 1, phrase("Marble Challenge"), phrase("Take 1 to 4 marbles. Don’t take the last one."),
     "piles=56 take=1-4 last=loses leftover=take", "x20 x19 x18 17 16/15 14 13 12 11/10 9 8 7 6/5 4 3 2 !1"},
    {"pile-of-24", 2, phrase("Pile of 24"), phrase("Take 1 to 4. Last move wins."), "piles=24 take=1-4",
     ". . . . . . . ./. . . . . . . ./. . . . . . . ."},
    {"count-to-21", 3, phrase("Count to 21"), phrase("Add 1 to 4. Don’t reach 21."),
     "piles=21 take=1-4 last=loses leftover=take count=up", "18 19 20 !21"},
    {"nim", 4, phrase("Nim"), phrase("Three piles. Take any number."), "piles=3,5,7 take=any",
     ". . ./. . . . ./. . . . . . ."},
    {"counter-on-a-board", 5, phrase("Counter on a Board"), phrase("Race to the corner."),
     "board=7x7 steps=0:1,1:0,1:1"},
    {"special-moves", 6, phrase("Special Moves"), phrase("Break the rules, once."), "piles=26 take=5-8 special=2",
     ". . . *"},
    {"21-flags", 7, phrase("21 Flags"), phrase("Take 1 to 3. Get the last flag."), "piles=21 take=1-3", "f4 f3 f2 f1",
     Piece::Flag},
    {"rook", 8, phrase("Rook"), phrase("Slide left or down."), "board=8x8 counters=7:5 slides=0:1,1:0"},
    {"queen", 9, phrase("Queen"), phrase("Slide left, down or diagonally."),
     "board=10x10 counters=9:7 slides=0:1,1:0,1:1"},
    {"coins-on-a-strip", 10, phrase("Coins on a Strip"), phrase("Slide left. No jumping."),
     "board=14x1 counters=2:0,5:0,6:0,10:0,13:0 slides=1:0 share=no jump=no"},
};

}  // namespace

std::span<const Preset> presets() { return kPresets; }

Result<const Preset*> findPreset(std::string_view typed) {
  std::vector<std::string_view> ids;
  for (const Preset& preset : kPresets) ids.push_back(preset.id);
  const Result<int> index = readWord("game", typed, ids);
  if (!index) return index.problem();
  return &kPresets[*index];
}

}  // namespace lm
