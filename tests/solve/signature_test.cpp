#include "solve/research/pattern.hpp"
#include "solve/research/sweep.hpp"
#include "support/games.hpp"

namespace lm::test {
namespace {

/// One number for many answers, so that tuning cannot change any of them unnoticed.
class Signature {
 public:
  void add(int64_t answer) { value_ = Random(value_, answer).next(); }
  [[nodiscard]] uint64_t value() const { return value_; }

 private:
  uint64_t value_ = 0;
};

}  // namespace

TEST_CASE("The signature of whole games on big tables") {
  Signature signature;
  Random random(8);
  for (const char* words : {
           "board=15x15 counters=14:14,14:14,14:14 slides=1:0,0:1 last=loses",
           "board=9x8 counters=8:7,7:7,3:6 slides=1:0,0:1,1:1 steps=2:-1 share=no avoid=2:2",
           "board=7x7 counters=6:6,6:6,5:3 slides=1:0,0:1 jump=no special=0,2:1 consecutive=no",
           "game=coins-on-a-strip board=18x1 counters=2:0,5:0,6:0,9:0,11:0,14:0,16:0,17:0 last=loses",
           "piles=9,14,20,31 take=1,3,4 special=2 uses=2,1",
           "piles=11,12,13 take=2-4 leftover=take players=5 special=1 last=loses",
           "piles=5000 take=any special=0 avoid=1-9 last=loses uses=0,2",
           "piles=12 take=1,2 special=0,3 uses=4 players=4",
       }) {
    Solver solver(game(words));
    solver.finish();
    const Ruleset& rules = solver.rules();
    for (int games = 0; games < 10; ++games) {
      for (Position at = startOf(rules); !isOver(rules, at); at = play(rules, at, random.pick(legalMoves(rules, at)))) {
        signature.add(solver.outcome(at).length.value_or(-1));
        for (const int seat : solver.safeSeats(at)) signature.add(seat);
        signature.add(std::ssize(solver.safeMoves(at)));
      }
    }
  }
  CHECK(signature.value() == 5086002573290397458U);
}

TEST_CASE("The signature of a sweep's patterns") {
  const SweepPlan plan = *SweepPlan::read(*Keys::parse("family=sets most=30 size=4 each-special=0-100 each-uses=1-3"));
  Signature signature;
  for (int64_t index = 0; index < plan.count(); index += 9973) {
    const SweepResult result = runTrial(plan, index);
    for (const int64_t answer : {result.preperiod, result.period, result.share.numerator, result.baseShare.numerator,
                                 result.shift ? result.shift->x : -1}) {
      signature.add(answer);
    }
  }
  CHECK(signature.value() == 7343171324863100178U);
}

}  // namespace lm::test
