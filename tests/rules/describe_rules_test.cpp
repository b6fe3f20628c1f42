#include "rules/describe_rules.hpp"

#include "support/games.hpp"

using namespace lm;
using namespace lm::test;

TEST_CASE("rules are told in plain sentences") {
  const auto [words, told] = GENERATE(table<std::string, std::string>({
      {"game=marble-challenge", "Take 1, 2, 3 or 4 marbles. Whoever takes the last marble loses."},
      {"game=marble-challenge take=2-5",
       "Take 2, 3, 4 or 5 marbles. A pile of fewer than 2 is taken whole. Whoever takes the last marble loses."},
      {"game=count-to-21", "Add 1, 2, 3 or 4 to the total. Whoever reaches 21 loses."},
      {"game=nim", "Take as many marbles as you like from one pile. Whoever takes the last marble wins."},
      {"game=special-moves",
       "Take 5, 6, 7 or 8 marbles. Once per game you may take 2 instead. Whoever moves last wins."},
      {"piles=50 take=1-20,25 avoid=13 special=0,30 uses=2,0 consecutive=no",
       "Take 1 to 20 or 25 marbles. Never leave exactly 13. The special move is to take 30, or pass. In turn order, "
       "the players get 2 and 0 of them. Two special moves can’t come in a row. Whoever moves last wins."},
      {"game=counter-on-a-board avoid=2:2 special=2:1",
       "Move one square left, down, or diagonally left and down. Never land on the striped square. Once per game you "
       "may move 2 left and 1 down instead. Whoever moves last wins."},
      {"game=coins-on-a-strip players=3",
       "3 players take turns. Slide any one counter left, as far as you like. Counters may not share a square. They "
       "may "
       "not jump over each other. Whoever moves last wins."},
  }));
  CHECK(describeRules(game(words)).english() == told);
}

TEST_CASE("a very long list is cut short and says how much is left") {
  std::vector<int64_t> evens;
  for (int64_t number = 2; number <= 40; number += 2) evens.push_back(number);
  CHECK(describeNumbers(evens) == "2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24 or one of 8 others");
}

TEST_CASE("no sentence is left with an empty slot") {
  Random random(31);
  for (int round = 0; round < 300; ++round) {
    const Ruleset rules = game(randomGameWords(random, 6));
    const std::string told =
        paragraph({rules.family->describeStart(rules, Piece::Marble), describeRules(rules)}).english();
    CAPTURE(told);
    REQUIRE(told.find_first_of("{}") == std::string::npos);
    REQUIRE(told.find("  ") == std::string::npos);
  }
}
