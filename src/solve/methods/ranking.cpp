#include "solve/methods/ranking.hpp"

namespace lm {

Ranking::Ranking(const std::vector<int64_t>& bounds, bool share, int64_t most) : gap_(share ? 0 : 1) {
  for (const int64_t bound : bounds) {
    Slot slot{.offsets = {0}, .lastListed = slots_.empty() ? 0 : slots_.back().bound};
    slot.stride = static_cast<int>(count_);
    count_ = 0;
    for (int cell = 0; cell < slot.lastListed && count_ <= most; ++cell) {
      count_ += offset(slots() - 1, cell + 1 - gap_);
      slot.offsets.push_back(static_cast<int>(count_));
    }
    count_ += std::min(bound - slot.lastListed, most + 1) * slot.stride;
    if (count_ > most) return;
    slot.bound = static_cast<int>(bound);
    slots_.push_back(std::move(slot));
  }
}

int Ranking::rank(const Placing& placing) const {
  int sum = 0;
  for (int slot = 0; slot < slots(); ++slot) sum += offset(slot, placing[slot]);
  return sum;
}

Placing Ranking::placing(int rank) const {
  Placing cells{};
  for (int slot = slots() - 1; slot >= 0; --slot) {
    for (int above = slots_[slot].bound; above - cells[slot] > 1;) {
      const int middle = (cells[slot] + above) / 2;
      (offset(slot, middle) <= rank ? cells[slot] : above) = middle;
    }
    rank -= offset(slot, cells[slot]);
  }
  return cells;
}

int Ranking::nextRun(Placing& placing) const {
  placing[0] = 0;
  int slot = 1;
  while (slot + 1 < slots() && (placing[slot] + 1 == slots_[slot].bound || placing[slot] + gap_ == placing[slot + 1])) {
    placing[slot] = slot * gap_;
    ++slot;
  }
  ++placing[slot];
  return slot;
}

}  // namespace lm
