#include "activities/tournament/computer_match.hpp"

#include "activities/tournament/tournament.hpp"

namespace lm {

ComputerMatch::ComputerMatch(Ruleset rules, std::array<Level, 2> levels, uint64_t seed)
    : solver_(std::move(rules)), levels_(levels), seed_(seed), position_(startOf(solver_.rules())) {}

bool ComputerMatch::work(int64_t& budget) {
  const Ruleset& rules = solver_.rules();
  for (; gamesPlayed_ < kGamesInAMatch && budget > 0; --budget) {
    const int mover = (position_.mover + gamesPlayed_) % 2;
    if (isOver(rules, position_)) {
      const bool moverWon = rules.last == LastMove::Loses;
      if (moverWon == (mover == 0)) ++firstWins_;
      ++gamesPlayed_;
      position_ = startOf(rules);
      continue;
    }
    if (!thinking_) thinking_ = std::make_unique<Thinking>(solver_, position_, levels_[mover], seed_++);
    if (!thinking_->run(budget)) return false;
    position_ = play(rules, position_, *thinking_->move());
    thinking_.reset();
  }
  return gamesPlayed_ == kGamesInAMatch;
}

}  // namespace lm
