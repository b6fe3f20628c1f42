// Each test starts with every game on offer, as the command and the whole engine do.
#include "solve/all_games.hpp"

#include <catch_amalgamated.hpp>

namespace {

class AllGames : public Catch::EventListenerBase {
 public:
  using EventListenerBase::EventListenerBase;
  void testCasePartialStarting(const Catch::TestCaseInfo& /*test*/, uint64_t /*part*/) override { lm::offerAllGames(); }
};

}  // namespace

CATCH_REGISTER_LISTENER(AllGames)
