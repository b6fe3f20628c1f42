#include "rules/moves.hpp"

namespace lm {
namespace {

bool isMultiple(Step step, Step of) {
  const int64_t times = of.left != 0 ? step.left / of.left : step.down / of.down;
  return times >= 1 && of * times == step;
}

bool isLeftover(const Ruleset& rules, Square from, Step step) {
  return rules.takeLeftover && !rules.steps.empty() && step == Step{from.x, 0} && from.x > 0 &&
         from.x < rules.steps.front().left;
}

bool isRegularShape(const Ruleset& rules, Square from, Step step) {
  return std::ranges::binary_search(rules.steps, step) || isLeftover(rules, from, step) ||
         std::ranges::any_of(rules.slides, [&](Step slide) { return isMultiple(step, slide); });
}

bool jumpsACounter(const Position& position, Square from, Step step) {
  return std::ranges::any_of(position.counters, [&](Square other) { return liesOnTheWay(from - other, step); });
}

/// The restrictions that bind regular and special moves alike. Regular means that none applies.
Ruling judgePath(const Ruleset& rules, const Position& position, Square from, Step step) {
  const Square to = from - step;
  if (!rules.contains(to)) return Ruling::OffTheEdge;
  if (rules.avoids(to)) return Ruling::Avoided;
  if (!rules.share && std::ranges::find(position.counters, to) != position.counters.end()) return Ruling::Occupied;
  if (!rules.jump && jumpsACounter(position, from, step)) return Ruling::Blocked;
  return Ruling::Regular;
}

Ruling judgeSpending(const Ruleset& rules, const Position& position) {
  if (position.usesLeft[position.mover] == 0) return Ruling::NoUsesLeft;
  if (position.afterSpecial && !rules.special.consecutive) return Ruling::TwoSpecialsInARow;
  return Ruling::Special;
}

bool forEachRegularMove(const Ruleset& rules, const Position& position, Borrowed<bool(const Move&)> visit) {
  for (int counter = 0; counter < std::ssize(position.counters); ++counter) {
    const Square from = position.counters[counter];
    const auto offer = [&](Step step) {
      return judgePath(rules, position, from, step) != Ruling::Regular || visit({counter, step});
    };
    if (isLeftover(rules, from, {from.x, 0}) && !offer({from.x, 0})) return false;
    for (const Step step : rules.steps) {
      if (step.left > from.x) break;
      if (!offer(step)) return false;
    }
    for (auto slide = rules.slides.begin(); slide != rules.slides.end(); ++slide) {
      for (int64_t times = 1; rules.contains(from - *slide * times); ++times) {
        const Step step = *slide * times;
        const bool offered =
            std::ranges::binary_search(rules.steps, step) ||
            std::any_of(rules.slides.begin(), slide, [&](Step other) { return isMultiple(step, other); });
        if (!offered && !offer(step)) return false;
      }
    }
  }
  return true;
}

constexpr auto kStopAtOnce = [](const Move&) { return false; };

}  // namespace

Position startOf(const Ruleset& rules) {
  Position position{.counters = rules.start, .usesLeft = {}};
  if (rules.hasSpecial()) std::ranges::copy(rules.special.uses, position.usesLeft.begin());
  return position;
}

Ruling judge(const Ruleset& rules, const Position& position, const Move& move) {
  if (move.counter < 0 || move.counter >= std::ssize(position.counters)) return Ruling::NotAMove;
  const Square from = position.counters[move.counter];
  if (isRegularShape(rules, from, move.step)) return judgePath(rules, position, from, move.step);
  if (!std::ranges::binary_search(rules.special.steps, move.step)) return Ruling::NotAMove;
  if (!move.isPass()) {
    const Ruling path = judgePath(rules, position, from, move.step);
    return path == Ruling::Regular ? judgeSpending(rules, position) : path;
  }
  const Ruling spending = judgeSpending(rules, position);
  const bool stuck = spending == Ruling::Special && forEachRegularMove(rules, position, kStopAtOnce);
  return stuck ? Ruling::PassNeedsAMove : spending;
}

bool isSpecialShape(const Ruleset& rules, const Position& position, const Move& move) {
  return std::ranges::binary_search(rules.special.steps, move.step) &&
         !isRegularShape(rules, position.counters[move.counter], move.step);
}

Position play(const Ruleset& rules, Position position, const Move& move) {
  Square& counter = position.counters[move.counter];
  position.afterSpecial = isSpecialShape(rules, position, move);
  if (position.afterSpecial) --position.usesLeft[position.mover];
  counter = counter - move.step;
  position.mover = (position.mover + 1) % rules.players;
  return position;
}

bool forEachMove(const Ruleset& rules, const Position& position, Borrowed<bool(const Move&)> visit) {
  if (!forEachRegularMove(rules, position, visit)) return false;
  if (judgeSpending(rules, position) != Ruling::Special) return true;
  for (const Step step : rules.special.steps) {
    const int counters = step == Step{} ? 1 : static_cast<int>(position.counters.size());
    for (int counter = 0; counter < counters; ++counter) {
      const Move move{counter, step};
      if (judge(rules, position, move) == Ruling::Special && !visit(move)) return false;
    }
  }
  return true;
}

bool listedBefore(const Move& first, const Move& second) {
  if (first.isPass() || second.isPass()) return !first.isPass();
  return first.counter != second.counter ? first.counter < second.counter : first.step < second.step;
}

std::vector<Move> legalMoves(const Ruleset& rules, const Position& position) {
  std::vector<Move> moves;
  forEachMove(rules, position, [&](const Move& move) {
    moves.push_back(move);
    return true;
  });
  std::ranges::sort(moves, listedBefore);
  return moves;
}

bool isOver(const Ruleset& rules, const Position& position) { return forEachMove(rules, position, kStopAtOnce); }

int lastMover(const Ruleset& rules, const Position& position) {
  return (position.mover + rules.players - 1) % rules.players;
}

}  // namespace lm
