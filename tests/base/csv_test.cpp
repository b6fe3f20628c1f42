#include "base/csv.hpp"

#include <catch_amalgamated.hpp>

using lm::csvLine;

TEST_CASE("a cell is quoted only where it needs to be") {
  CHECK(csvLine({"take=1-4", "", "take=3,5", "say \"hi\"", "a\nb", " x", "a;b"}) ==
        "take=1-4,,\"take=3,5\",\"say \"\"hi\"\"\",\"a\nb\",\" x\",\"a;b\"\r\n");
}

TEST_CASE("no cell is a formula, and a negative number stays a number") {
  CHECK(csvLine({"=1+1", "+2", "-2+3", "@a", "-", "-12"}, "\n") == "'=1+1,'+2,'-2+3,'@a,'-,-12\n");
}
