#include "solve/research/proof/blocks.hpp"

#include <algorithm>

namespace lm::proof {

int Blocks::sign(Form form) {
  ++work_;
  const std::optional<int> found = cone_.signOf(form);
  if (!found && !undecided_) undecided_ = form;
  return found.value_or(0);
}

void Blocks::add(Event event) {
  if (sign(event.at - kPeriod) >= 0) return;
  if (sign(event.at) < 0) event.at = {};
  const auto place = std::ranges::find_if(events_, [&](const Event& other) { return sign(other.at - event.at) <= 0; });
  events_.insert(place, event);
}

/// Makes L what can reach a block's runs of W: each run [a, b) gives [a + startBy, b + endBy).
void Blocks::cover(int layer, int runs, Form startBy, Form endBy, Form from) {
  const Block& ends = blocks_[runs];
  for (size_t index = 0; index < ends.size(); index += 2) {
    const Form start = ends[index] + startBy;
    const Form end = ends[index + 1] + endBy;
    if (sign(end - from) <= 0) continue;
    add({sign(start - from) < 0 ? from : start, layer, 1});
    add({end, layer, -1});
  }
}

std::array<Block, 2> Blocks::sweep(bool leadToEachOther) {
  std::array<Block, 2> made;
  std::array<int, 2> inReach{};
  for (Form at; !undecided_; at = events_.back().at) {
    for (; !events_.empty() && sign(events_.back().at - at) == 0; events_.pop_back())
      inReach[events_.back().layer] += events_.back().change;
    for (int layer = 0; layer < 2; ++layer) {
      const bool winning = inReach[layer] == 0;
      if (winning == (made[layer].size() % 2 == 1)) continue;
      made[layer].push_back(at);
      if (leadToEachOther) add({at + (winning ? kM : kN), 1 - layer, winning ? 1 : -1});
    }
    if (events_.empty()) break;
  }
  events_.clear();
  for (Block& ends : made) {
    if (ends.size() % 2 == 1) ends.push_back(kPeriod);
  }
  return made;
}

int Blocks::numberOf(Block made) {
  const auto same = [&](Form one, Form other) { return cone_.signOf(one - other) == 0; };
  const auto found =
      std::ranges::find_if(blocks_, [&](const Block& old) { return std::ranges::equal(old, made, same); });
  const auto number = static_cast<int>(found - blocks_.begin());
  work_ += number;
  if (found == blocks_.end()) blocks_.push_back(std::move(made));
  return number;
}

std::array<int, 2> Blocks::next(const std::array<Inputs, 2>& inputs) {
  ++work_;
  const auto [entry, fresh] = known_.try_emplace(inputs);
  if (!fresh) return entry->second;
  for (int layer = 0; layer < 2; ++layer) {
    const Inputs& own = inputs[layer];
    add({{}, layer, 1});
    add({own.stuckBelow, layer, -1});
    cover(layer, own.otherBefore, kM - kPeriod, kN - kPeriod);
    cover(layer, own.farSpecial, kP - kPeriod, kP - kPeriod);
    cover(layer, own.nearSpecial, kP, kP, own.passFrom);
  }
  std::array<Block, 2> made = sweep(true);
  return entry->second = {numberOf(std::move(made[0])), numberOf(std::move(made[1]))};
}

int Blocks::follow(int otherBefore, int other, Form stuckBelow) {
  ++work_;
  const auto [entry, fresh] = followed_.try_emplace({otherBefore, other, stuckBelow});
  if (!fresh) return entry->second;
  add({{}, 0, 1});
  add({stuckBelow, 0, -1});
  cover(0, otherBefore, kM - kPeriod, kN - kPeriod);
  cover(0, other, kM, kN);
  return entry->second = numberOf(std::move(sweep(false)[0]));
}

}  // namespace lm::proof
