#include "solve/reasons/gaps.hpp"

#include "base/sort.hpp"
#include "rules/board/board.hpp"

namespace lm {

bool isCoinStrip(const Ruleset& rules) {
  if (rules.family != &kBoard) return false;
  const CounterRules& own = counterRules(rules);
  return own.height == 1 && own.steps.empty() && own.slides == std::vector<Step>{{1, 0}} && !own.share && !own.jump;
}

std::vector<Gap> gapsOf(const Position& position) {
  std::vector<int64_t> places(position.parts.size() % 2, -1);
  for (const Coords counter : position.parts) places.push_back(counter.x);
  heapSort(places);
  std::vector<Gap> gaps;
  for (size_t near = 0; near < places.size(); near += 2)
    gaps.push_back({places[near] + 1, places[near + 1] - places[near] - 1});
  return gaps;
}

}  // namespace lm
