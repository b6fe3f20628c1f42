#include "solve/methods/layers.hpp"
#include "base/sort.hpp"

namespace lm {

Layers::Layers(const Ruleset& rules) : players_(rules.players), consecutive_(rules.special.consecutive) {
  if (rules.hasSpecial()) base_ = std::ranges::max(rules.special.uses) + 1;
  for (int seat = 1; seat < players_; ++seat) lastPlace_ *= base_;
  layerOfCode_.assign(size_t{2} * lastPlace_ * base_, kNone);

  // The high half of an entry orders the layers: by the uses left in all, and then the barred ones last.
  std::vector<int64_t> found;
  const auto reach = [&](int code) {
    if (code == kNone || layerOfCode_[code] != kNone) return;
    layerOfCode_[code] = 0;
    found.push_back(int64_t{usesIn(code) * 2 + code % 2} << 32 | code);
  };
  reach(codeOf(startOf(rules)));
  for (size_t next = 0; next < found.size();) {
    const Exits codes = exitCodes(static_cast<int>(found[next++]));
    reach(codes.regular);
    reach(codes.special);
  }
  heapSort(found);

  for (int layer = 0; layer < std::ssize(found); ++layer) layerOfCode_[static_cast<int>(found[layer])] = layer;
  exits_.reserve(found.size());
  for (const int64_t entry : found) {
    const Exits codes = exitCodes(static_cast<int>(entry));
    exits_.push_back({layerOfCode_[codes.regular], codes.special == kNone ? kNone : layerOfCode_[codes.special]});
  }
}

int64_t Layers::atLeast(const Ruleset& rules) {
  int64_t count = 1;
  for (const int uses : rules.special.uses) count *= uses + 1;
  return rules.hasSpecial() ? count : 1;
}

int Layers::codeOf(const Position& position) const {
  if (base_ == 1) return 0;
  int digits = 0;
  for (int turn = players_ - 1; turn >= 0; --turn) {
    digits = digits * base_ + position.usesLeft[(position.mover + turn) % players_];
  }
  return digits * 2 + (position.afterSpecial && !consecutive_ && digits % base_ > 0 ? 1 : 0);
}

Layers::Exits Layers::exitCodes(int code) const {
  const int own = code / 2 % base_;
  const int turned = code / 2 / base_ + own * lastPlace_;
  if (own == 0 || code % 2 == 1) return {turned * 2, kNone};
  const int spent = turned - lastPlace_;
  return {turned * 2, spent * 2 + (!consecutive_ && spent % base_ > 0 ? 1 : 0)};
}

int Layers::usesIn(int code) const {
  int total = 0;
  for (int digits = code / 2; digits > 0; digits /= base_) total += digits % base_;
  return total;
}

}  // namespace lm
