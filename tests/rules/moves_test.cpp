#include "rules/describe_moves.hpp"
#include "rules/places.hpp"
#include "support/games.hpp"

using namespace lm;
using namespace lm::test;

namespace {

std::string movesAfter(const std::string& words, const std::string& played = "") {
  const Ruleset rules = game(words);
  return writeMoves(rules, legalMoves(rules, after(rules, played)));
}

}  // namespace

TEST_CASE("pile moves follow the conventions") {
  CHECK(movesAfter("piles=3") == "a1,a2,a3");
  CHECK(movesAfter("piles=2,1 take=any") == "a1,a2,b1");
  CHECK(movesAfter("piles=1 take=2-5").empty());
  CHECK(movesAfter("piles=1 take=2-5 leftover=take") == "a1");
  CHECK(movesAfter("piles=1 take=2-5 leftover=take avoid=0").empty());
  CHECK(movesAfter("piles=14 avoid=13,14") == "a2,a3,a4");
}

TEST_CASE("special moves follow the conventions") {
  CHECK(movesAfter("piles=20 take=5,6 special=0,2,9") == "a2,a5,a6,a9,pass");
  CHECK(movesAfter("piles=20 take=5 special=2", "a2,a5") == "a5");
  CHECK(movesAfter("piles=20 take=5 special=2 uses=0,1") == "a5");
  CHECK(movesAfter("piles=20 take=5 special=2 consecutive=no", "a2") == "a5");
  CHECK(movesAfter("piles=20 take=5 special=2 avoid=18") == "a5");
  // With no regular move, a special one is forced and a pass is barred.
  CHECK(movesAfter("piles=3 take=5 special=0,2") == "a2");

  const Ruleset overlap = game("piles=7 take=5 special=2,5 leftover=take");
  CHECK(after(overlap, "a5,a2").usesLeft == startOf(overlap).usesLeft);
}

TEST_CASE("board moves follow the conventions") {
  CHECK(movesAfter("board=3x3 steps=2:-1,1:0 counters=2:1") == "a1:0,a2:-1");
  CHECK(movesAfter("board=5x1 slides=1:0,2:0 steps=3:0 avoid=2:0") == "a1:0,a3:0,a4:0");
  CHECK(movesAfter("board=5x1 slides=1:0 counters=4:0,2:0 share=no") == "a1:0,a3:0,a4:0,b1:0,b2:0");
  CHECK(movesAfter("board=5x1 slides=1:0 counters=4:0,2:0 jump=no") == "a1:0,a2:0,b1:0,b2:0");
  CHECK(movesAfter("board=2x1 steps=1:0 counters=1:0,0:0 share=no").empty());
  CHECK(movesAfter("board=3x3 steps=2:2,2:1 counters=2:2,1:1 jump=no") == "a2:1");
}

TEST_CASE("the generator lists exactly the moves that are judged legal") {
  Random random(21);
  for (int round = 0; round < 200; ++round) {
    const std::string words = randomGameWords(random, 4);
    CAPTURE(words);
    const Ruleset rules = game(words);
    for (Position position = startOf(rules);;) {
      std::vector<Move> judged;
      const int reach = hasSquares(rules) ? 6 : 0;
      for (int counter = 0; counter < std::ssize(rules.start); ++counter) {
        for (int left = -reach; left <= (hasSquares(rules) ? 6 : 41); ++left) {
          for (int down = -reach; down <= reach; ++down) {
            const Move move{counter, {left, down}};
            if (!move.isPass() && isLegal(judge(rules, position, move))) judged.push_back(move);
          }
        }
      }
      if (isLegal(judge(rules, position, kPass))) judged.push_back(kPass);
      REQUIRE(legalMoves(rules, position) == judged);
      REQUIRE(isOver(rules, position) == judged.empty());
      if (judged.empty()) break;
      position = play(rules, position, random.pick(judged));
    }
  }
}

TEST_CASE("an illegal move is answered by its rule") {
  const auto why = [](const std::string& words, const std::string& played, Move move) {
    return whyIllegal(game(words), after(game(words), played), move);
  };
  CHECK(why("piles=20 special=9 consecutive=no", "a9", {0, {9, 0}}) == "Two special moves can’t come in a row.");
  CHECK(why("piles=30 special=9", "a9,a1", {0, {9, 0}}) == "You have no special moves left.");
  CHECK(why("piles=3", "", {0, {4, 0}}) == "You can’t take 4 from a pile of 3.");
  CHECK(why("piles=14 avoid=13", "", {0, {1, 0}}) == "No move may leave exactly 13.");
  CHECK(why("game=count-to-21 avoid=20", "", {0, {1, 0}}) == "No move may land on 1.");
  CHECK(why("game=coins-on-a-strip", "", {2, {1, 0}}) == "Two counters can’t share a square.");
  CHECK(why("game=coins-on-a-strip", "", {2, {2, 0}}) == "A counter can’t jump over another one.");
  CHECK(why("piles=3", "", {0, {1, 0}}).empty());
}

TEST_CASE("a game that ends with marbles left says why") {
  const auto why = [](const std::string& words) {
    return game(words).family->whyOver(game(words), startOf(game(words)));
  };
  CHECK(why("piles=0").empty());
  CHECK(why("piles=3 take=5-8") == "Only 3 are left, too few to take 5.");
  CHECK(why("piles=1 avoid=0") == "Every move from here would land on a forbidden number.");
}
