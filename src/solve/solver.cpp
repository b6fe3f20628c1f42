#include "solve/solver.hpp"

#include "base/sort.hpp"
#include "solve/methods/shortcuts.hpp"
#include "solve/search.hpp"

namespace lm {

Solver::Solver(Ruleset rules, Wanted wanted) : rules_(std::move(rules)) {
  // A game that is too big for the table would be too big for the search as well.
  const bool searchable = !understands(kTableRules, rules_) && fitsSearch(rules_);
  method_ = solveByShortcut(rules_, searchable && wanted == Wanted::Lengths);
  if (!method_ && searchable) method_ = solveBySearch(rules_);
  setDone(!method_);
}

Solver::~Solver() = default;

bool Solver::work(int64_t& budget) {
  if (!method_->run(budget)) return false;
  if (method_->gaveUp()) method_.reset();
  return true;
}

float Solver::partDone() const { return method_->progress(); }

SolveState Solver::state() const {
  if (!done()) return SolveState::Working;
  return method_ ? SolveState::Solved : SolveState::TooBig;
}

Outcome Solver::outcome(const Position& position) const {
  const Solution verdict = method_->verdict(position);
  return {.moverWins = (verdict.safe & 1U) != 0, .length = verdict.length};
}

std::vector<Move> Solver::winningMoves(const Position& position) const { return safeMoves(position); }

std::vector<int> Solver::safeSeats(const Position& position) const {
  const unsigned safe = method_->verdict(position).safe;
  const int players = rules().players;
  std::vector<int> seats;
  for (int seat = 0; seat < players; ++seat) {
    if ((safe >> (seat - position.mover + players) % players & 1U) != 0) seats.push_back(seat);
  }
  return seats;
}

std::vector<Move> Solver::safeMoves(const Position& position) const {
  std::vector<Move> moves;
  const auto keepIfSafe = [&](const Move& move) {
    const unsigned safe = method_->verdict(play(rules(), position, move)).safe;
    if (safe >> (rules().players - 1) != 0) moves.push_back(move);
    return true;
  };
  if (const auto shortlist = method_->shortlist(position)) {
    for (const Move& move : *shortlist) keepIfSafe(move);
  } else {
    forEachMove(rules(), position, keepIfSafe);
  }
  heapSort(moves, listedBefore);
  return moves;
}

}  // namespace lm
