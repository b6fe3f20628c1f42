#include "solve/portable_job.hpp"

#include <catch_amalgamated.hpp>
#include <vector>

#include "solve/research/errands.hpp"
#include "solve/research/proof/prover.hpp"
#include "solve/research/sweep.hpp"
#include "solve/solver.hpp"
#include "support/games.hpp"

using namespace lm;

namespace {

/// Does its errands between slices, the newest first, so that answers come out of order.
struct StandInWorkers final : Workers {
  explicit StandInWorkers(bool failing = false) : fails(failing) {
    patience = 1;
    useWorkers(this);
  }
  ~StandInWorkers() { useWorkers(nullptr); }
  StandInWorkers(const StandInWorkers&) = delete;
  StandInWorkers& operator=(const StandInWorkers&) = delete;

  [[nodiscard]] int count() const override { return 2; }
  void start(Errand& errand) override { out.push_back(&errand); }
  void forget(Errand& errand) override { std::erase(out, &errand); }

  void seeThrough(Job& job) {
    for (int64_t budget = 10; !job.run(budget); budget = 1000) {
      if (!std::exchange(awaited, false)) continue;
      REQUIRE_FALSE(out.empty());
      Errand& errand = *out.back();
      out.pop_back();
      const std::unique_ptr<PortableJob> copy = openAnyErrand(*Keys::parse(errand.order));
      REQUIRE(copy != nullptr);
      copy->finish();
      errand.answer = fails ? "" : copy->answer();
      errand.state = fails ? Errand::State::Failed : Errand::State::Answered;
      ++returned;
    }
  }

  bool fails;
  std::vector<Errand*> out;
  int returned = 0;
};

}  // namespace

TEST_CASE("a solver gives the same answers from a worker, and when the worker fails", "[workers]") {
  const Ruleset rules = test::game(GENERATE("piles=9,11,14 take=1,3,4 special=2 last=loses", "chomp=5x4 special=0",
                                            "rows=12 take=1,2 special=3", "piles=8,9 take=1-3 players=3"));
  Solver alone(rules);
  alone.finish();
  StandInWorkers workers(GENERATE(false, true));
  Solver sent(rules);
  workers.seeThrough(sent);
  CHECK(workers.returned == 1);
  for (Position position = startOf(rules); !legalMoves(rules, position).empty();) {
    CHECK(sent.outcome(position) == alone.outcome(position));
    CHECK(sent.safeMoves(position) == alone.safeMoves(position));
    position = play(rules, position, legalMoves(rules, position).front());
  }
}

TEST_CASE("a sweep gives the same results in the same order from workers", "[workers]") {
  const SweepPlan plan = *SweepPlan::read({{"most", "5"}, {"each-special", "1-12"}});
  StandInWorkers workers(GENERATE(false, true));
  Sweep sweep(plan);
  std::vector<SweepResult> results;
  sweep.onResult = [&](const SweepResult& result) { results.push_back(result); };
  workers.seeThrough(sweep);
  CHECK(workers.returned > 20);
  REQUIRE(std::ssize(results) == plan.count());
  for (int64_t index = 0; index < plan.count(); ++index) CHECK(results[index] == runTrial(plan, index));
}

TEST_CASE("a theorem comes back whole from a worker", "[workers]") {
  const proof::Variant variant{.uses = 1, .consecutive = false, .lastLoses = true};
  proof::Prover alone(variant);
  alone.finish();
  StandInWorkers workers;
  proof::Prover sent(variant);
  workers.seeThrough(sent);
  CHECK(workers.returned == 1);
  REQUIRE(sent.theorem().regions.size() == alone.theorem().regions.size());
  for (const proof::Region& region : alone.theorem().regions) {
    const proof::Region& twin = sent.theorem().regionOf(alone.theorem().smallestGame(region));
    CHECK(twin.cones.back().corners == region.cones.back().corners);
    CHECK(twin.when.size() == region.when.size());
    CHECK(twin.outcome.effect == region.outcome.effect);
    CHECK(twin.outcome.losing == region.outcome.losing);
    CHECK(twin.outcome.shift == region.outcome.shift);
  }
}

TEST_CASE("a job that is cancelled or finished at once takes back its errands", "[workers]") {
  StandInWorkers workers;
  auto solver = std::make_unique<Solver>(test::game("piles=9,11,14 take=1,3,4 special=2"));
  for (int64_t budget : {10, 10}) solver->run(budget);
  REQUIRE(workers.out.size() == 1);
  SECTION("cancelled") { solver.reset(); }
  SECTION("finished") {
    solver->finish();
    CHECK(solver->state() == SolveState::Solved);
  }
  CHECK(workers.out.empty());
}
