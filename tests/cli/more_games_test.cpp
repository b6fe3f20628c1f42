// Known answers, from the literature and from a solver that was written apart from this one.
#include <catch_amalgamated.hpp>
#include <sstream>

#include "base/strings.hpp"
#include "cli/command_line.hpp"

namespace lm::test {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

std::string answer(const std::string& words, int exit = 0) {
  std::ostringstream out;
  const int actual = cli::run(split(words + " --json", ' '), out, out);
  CAPTURE(words, out.str());
  CHECK(actual == exit);
  return std::string(trim(out.str()));
}

std::string sizesMarkedW(const std::string& words) {
  const std::string marks = split(answer("table " + words), '"').at(3);
  std::vector<std::string> sizes;
  for (size_t size = 0; size < marks.size(); ++size) {
    if (marks[size] == 'W') sizes.push_back(std::to_string(size));
  }
  return join(sizes, " ");
}

}  // namespace

TEST_CASE("table gives the known sizes from which the second player wins") {
  CHECK(sizesMarkedW("piles=44 take=squares") == "0 2 5 7 10 12 15 17 20 22 34 39 44");
  CHECK(sizesMarkedW("piles=55 take=primes") == "0 1 9 10 25 34 35 49 55");
  CHECK(sizesMarkedW("piles=100 take=up-to-half") == "0 1 3 7 15 31 63");
  CHECK(sizesMarkedW("piles=30 take=1,half") == "0 2 6 8 10 14 18 22 24 26 30");
  CHECK(sizesMarkedW("piles=16 take=divisors") == "0 1 3 5 7 9 11 13 15");
  CHECK(sizesMarkedW("piles=13 take=powers-of-2") == "0 3 6 9 12");
  CHECK(sizesMarkedW("piles=60 take=any next=up-to-double") == "0 1 2 3 5 8 13 21 34 55");
  CHECK(sizesMarkedW("piles=40 take=any next=no-more") == "0 1 2 4 8 16 32");
  CHECK(sizesMarkedW("piles=40 take=any next=divisor") == "0 1 2 4 8 16 32");
  CHECK(sizesMarkedW("piles=40 take=1-5 next=different") == "0 7 13 20 26 33 39");
  CHECK(sizesMarkedW("piles=30 take=none split=unequal") == "0 1 2 4 7 10 20 23 26");
  CHECK(sizesMarkedW("rows=30 take=1-2 last=loses") == "1 4 9 12 20");
  CHECK(sizesMarkedW("rows=30 take=2") == "0 1 5 9 15 21 25 29");
  CHECK(sizesMarkedW("rows=30 octal=0.07") == "0 1 5 9 15 21 25 29");
  CHECK(sizesMarkedW("ring=10 take=1-2") == "0 3 4 5 6 7 8 9 10");
}

TEST_CASE("solve gives the known moves and lengths") {
  CHECK(answer("solve rows=6,2,1 take=1-2") == R"({"winner":"second","winning_moves":[],"length":8})");
  CHECK(answer("solve piles=4,7 take=any together=yes") == R"({"winner":"second","winning_moves":[],"length":6})");
  CHECK(answer("solve piles=25,7 take=multiples") == R"({"winner":"first","winning_moves":["a14"],"length":5})");
  CHECK(answer("solve piles=300 take=up-to-half") == R"({"winner":"first","winning_moves":["a45"],"length":15})");
  CHECK(answer("solve chomp=4x3") == R"({"winner":"first","winning_moves":["2:1"],"length":7})");
  CHECK(answer("solve chomp=7x4") == R"({"winner":"first","winning_moves":["3:2"],"length":17})");
  CHECK_THAT(answer("solve chomp=10x8"), ContainsSubstring(R"("winning_moves":["5:4","8:3"])"));
  CHECK_THAT(answer("solve chomp=10x10"), ContainsSubstring(R"("winning_moves":["1:1"])"));
}

TEST_CASE("pattern proves the period of a row's Grundy values, or names the rule that is in the way") {
  for (const std::string kayles : {"octal=0.77", "octal=.77 rows=5", "rows=1 take=1-2", "game=kayles"})
    CHECK(answer("pattern " + kayles) == R"({"preperiod":71,"period":12})");
  CHECK(answer("pattern octal=0.137") == R"({"preperiod":52,"period":34})");
  CHECK(answer("pattern game=kayles octal=0.156") == R"({"preperiod":3479,"period":349})");
  std::ostringstream out;
  CHECK(cli::run({"pattern", "octal=0.77"}, out, out) == 0);
  CHECK_THAT(out.str(), StartsWith("Preperiod: 71\nPeriod: 12\nValues from size 71: 7 4 1 2 8 1 4 7 2 1 8 2\n"));
  for (const std::string rule : {"last=loses", "special=3", "next=different", "players=3", "ring=9"})
    CHECK_THAT(answer("pattern octal=0.77 " + rule, 2), StartsWith("lastmarble: " + split(rule, '=')[0]));
  CHECK_THAT(answer("pattern rows=9 take=squares", 2), ContainsSubstring("list of amounts"));
  CHECK_THAT(answer("pattern octal=0.8", 2), ContainsSubstring("digits from 0 to 7"));
}

TEST_CASE("moves are read and written in each family's notation") {
  CHECK_THAT(answer("solve piles=3,3 take=any together=yes"), ContainsSubstring(R"(["all3"])"));
  CHECK_THAT(answer("solve piles=3,3,3 take=none split=unequal"), ContainsSubstring(R"(["a1+2","b1+2","c1+2"])"));
  CHECK(answer("solve piles=9 take=none split=unequal moves=a7+2,b3+4") ==
        answer("solve piles=2,3,4 take=none split=unequal"));
  CHECK_THAT(answer("solve ring=12 take=1-2 moves=a12-1"), ContainsSubstring(R"("a6-7")"));
  CHECK_THAT(answer("solve ring=5 take=1-3 moves=a2-3"), ContainsSubstring(R"("a4-1")"));
  CHECK_THAT(answer("solve rows=6 take=1-2 moves=a3,a2-3", 2), ContainsSubstring("not 2 marbles side by side"));
  CHECK_THAT(answer("solve chomp=3x3 moves=0:0", 2), ContainsSubstring("bad square"));
  CHECK(answer("solve game=kayles octal=.77") == answer("solve game=kayles"));
  CHECK(answer("solve game=two-jars together=no") == answer("solve piles=9,12 take=any"));
}

TEST_CASE("a special amount is free of next and then counts as the amount before, and a pass leaves that") {
  const std::string game = "solve piles=30 take=any next=no-more special=0,9 moves=";
  answer(game + "a1,a9,a8");
  CHECK_THAT(answer(game + "a1,a8", 2), ContainsSubstring("Move 2"));
  answer(game + "a3,pass,a3");
  CHECK_THAT(answer(game + "a3,pass,a4", 2), ContainsSubstring("Move 3"));
  CHECK_THAT(answer(game + "a30", 2), ContainsSubstring("can’t take everything"));
  CHECK_THAT(answer("solve rows=3 take=1-2 special=3"), ContainsSubstring(R"("a1-3"],"length":1)"));
}

TEST_CASE("a mix without a meaning is refused by the names of its two keys") {
  const std::string mixes[][3] = {{"piles=9 take=multiples", "take", "piles"},
                                  {"piles=9 together=yes", "together", "piles"},
                                  {"piles=9,4 take=multiples split=any", "split", "take"},
                                  {"piles=9,4 together=yes split=any", "split", "together"},
                                  {"piles=9 split=any next=different", "split", "next"},
                                  {"piles=9 split=any count=up", "split", "count"},
                                  {"piles=9 take=half count=up", "count", "take"},
                                  {"piles=9 take=divisors leftover=take", "leftover", "take"},
                                  {"rows=9 take=2 octal=0.7", "octal", "take"},
                                  {"ring=9 take=half", "take", "ring"},
                                  {"rows=9 split=any", "split", "rows"},
                                  {"rows=9 ring=9", "rows", "ring"},
                                  {"piles=9 octal=0.7", "octal", "piles"},
                                  {"board=4x4 steps=1:0 next=different", "next", "board"},
                                  {"chomp=4x3 take=1", "take", "chomp"},
                                  {"chomp=4x3 special=2", "special", "chomp"}};
  for (const auto& [words, one, other] : mixes)
    CHECK_THAT(answer("solve " + words, 2), StartsWith("lastmarble: " + one) && ContainsSubstring(other));
}

TEST_CASE("Grundy values reach rows and splitting piles of 1,000, and what is past a limit is refused") {
  CHECK_THAT(answer("solve rows=1000 take=1-2"), ContainsSubstring(R"("a500-501")") && ContainsSubstring("null"));
  CHECK(answer("solve ring=1000 take=1-2") == R"({"winner":"second","winning_moves":[],"length":null})");
  CHECK(sizesMarkedW("piles=1000 take=none split=unequal") ==
        "0 1 2 4 7 10 20 23 26 50 53 270 273 276 282 285 288 316 334 337 340 346 359 362 365 386 389 392 566 630 633 "
        "636 639 673 676 682 685 923 926 929 932");
  CHECK_THAT(answer("solve piles=1000 take=none split=unequal"), ContainsSubstring("first"));
  for (const std::string game :
       {"rows=1000 last=loses", "rows=200 special=9", "chomp=12x12", "piles=99999 take=any next=no-more"})
    CHECK_THAT(answer("solve " + game, 3), ContainsSubstring("Try a smaller start"));
  for (const std::string game : {"rows=1001", "ring=1001", "piles=1001 split=any"})
    CHECK_THAT(answer("solve " + game, 2), ContainsSubstring("The most is 1,000"));
}

}  // namespace lm::test
