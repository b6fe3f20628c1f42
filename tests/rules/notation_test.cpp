#include "support/games.hpp"

using namespace lm;
using namespace lm::test;
using Catch::Matchers::ContainsSubstring;

TEST_CASE("typed rules mean what they plainly say") {
  const Ruleset plain = game("piles=20 take=1-4");
  for (const char* typed : {"PILES=20 TAKE=1 - 4", "piles=20&take=1–4", "piles=20&take=1%E2%80%944",
                            "piles=20 take=4,3,2,1", "take=1, 2, 3, 4 piles = 20", "piles=20%20take=1,1,2-4,3",
                            "piles=20&amp;take=1 to 4&", "piles=20; take=1;2;3;4", "piles=20, take=1, 2, 3 or 4",
                            "piles=20&take=1+2+3+4", "piles=2e1 take=4-1", "piles=20\ntake=1..4\n"}) {
    CAPTURE(typed);
    CHECK(game(typed) == plain);
  }
  CHECK(game("Board=7 × 7 Steps=1 : 0; 0:1 1:1") == game("game=Counter on a Board"));
  CHECK(allKeys(game("board=5x5 steps=2:−1")).get("steps") == "2:-1");
  CHECK(game("piles=5 special=pass") == game("piles=5 special=0"));
  CHECK(game("piles=10^18").start[0].x == 1'000'000'000'000'000'000);
}

TEST_CASE("keys override a preset wherever they stand") {
  CHECK(game("last=wins game=marble-challenge") == game("piles=56 take=1-4 leftover=take"));
  CHECK(game("game=special-moves special=none") == game("piles=26 take=5-8"));
  CHECK(game("game=rook board=5x5") == game("board=5x5 counters=4:4 slides=1:0,0:1"));
  CHECK(game("game=count-to-21 board=3x3 steps=1:0") == game("board=3x3 steps=1:0 last=loses"));
  CHECK(game("game=special-moves board=3x3 steps=1:0") == game("board=3x3 steps=1:0"));
  CHECK(game("game=coins-on-a-strip piles=9") == game("piles=9 take=1-4"));
}

TEST_CASE("bad rules are refused by key and cause") {
  const auto [words, key, cause] = GENERATE(table<std::string, std::string, std::string>({
      {"piles=5 colour=red", "colour", "no such key"},
      {"piles=5 PILES=6", "piles", "twice"},
      {"game=chess", "game", "not one of the choices"},
      {"take=1-4", "piles", "needs piles"},
      {"piles=5 board=3x3", "piles", "not both"},
      {"game=rook take=1", "take", "rule for piles"},
      {"piles=5 jump=no", "jump", "rule for boards"},
      {"board=3x3", "steps", "at least one regular move"},
      {"piles=5 take=none special=1", "take", "at least one amount"},
      {"piles=5 take=0-4", "take", "least is 1"},
      {"piles=5 take=-3", "take", "least is 1"},
      {"piles=5 take=1-", "take", "second number"},
      {"piles=5 take=1.5", "take", "not a whole number"},
      {"piles=5 take=1-10001", "take", "most is 10,000"},
      {"piles=1000001", "piles", "most is 1,000,000"},
      {"piles=99999999999999999999999", "piles", "too big"},
      {"piles=1,000,000", "piles", "without commas"},
      {"piles=1,1,1,1,1,1,1,1,1,1,1", "piles", "most is 10"},
      {"piles=5 avoid=0-999999999999", "avoid", "more than 100,000"},
      {"piles=3,4 count=up", "count", "one pile"},
      {"piles=5 players=7", "players", "most is 6"},
      {"piles=5 uses=10", "uses", "most is 9"},
      {"piles=5 players=3 uses=1,0", "uses", "each of the 3 players"},
      {"piles=5 last=maybe", "last", "wins or loses"},
      {"board=31x3 steps=1:0", "board", "most is 30"},
      {"board=7 steps=1:0", "board", "like 7x7"},
      {"board=3x3 steps=1:-1", "steps", "no nearer"},
      {"board=3x3 slides=0:0", "slides", "no nearer"},
      {"board=3x3 steps=1:0 special=2", "special", "colon"},
      {"board=3x3 steps=1:0 counters=3:0", "counters", "off the board"},
      {"board=3x3 steps=1:0 counters=1:1,1:1 share=no", "counters", "may not share"},
      {"nim", "", "key=value"},
  }));
  CAPTURE(words);
  const Result<Ruleset> rules = readRuleset(words, Purpose::Play);
  REQUIRE_FALSE(rules);
  CHECK(rules.problem().key == key);
  CHECK_THAT(rules.problem().cause.english(), ContainsSubstring(cause));
}

TEST_CASE("only solving allows one huge pile") {
  CHECK(readRuleset("piles=10^18", Purpose::Solve));
  CHECK_FALSE(readRuleset("piles=1000000000000000001", Purpose::Solve));
  CHECK_FALSE(readRuleset("piles=1000001,1", Purpose::Solve));
  CHECK(readRuleset("board=100x100 steps=1:0", Purpose::Study));
  CHECK(readRuleset("take=2-5", Purpose::Pattern));
}

TEST_CASE("a preset is written as its name alone") {
  for (const Preset& preset : presets()) {
    const std::string link = "game=" + std::string(preset.id);
    CHECK(writeRuleset(game(link), &preset).link() == link);
  }
  CHECK(writeRuleset(game("game=nim last=loses"), *findPreset("nim")).link() == "game=nim&last=loses");
}

TEST_CASE("rules and moves round-trip through a link, against any preset") {
  Random random(11);
  for (int round = 0; round < 400; ++round) {
    const std::string words = randomGameWords(random, 6);
    CAPTURE(words);
    const Ruleset rules = game(words);
    REQUIRE(game(writeRuleset(rules).link()) == rules);
    REQUIRE(game(allKeys(rules).link()) == rules);
    REQUIRE(game(writeRuleset(rules, &presets()[random.below(presets().size())]).link()) == rules);

    std::vector<Move> moves;
    for (Position position = startOf(rules); !isOver(rules, position); position = play(rules, position, moves.back())) {
      moves.push_back(random.pick(legalMoves(rules, position)));
      REQUIRE(moves.size() < 200);
    }
    const auto read = readMoves(rules, writeMoves(rules, moves));
    REQUIRE(read);
    REQUIRE(*read == moves);
  }
}

TEST_CASE("any text round-trips as a value") {
  Random random(12);
  for (int round = 0; round < 300; ++round) {
    std::string text = "<";
    for (int length = random.between(0, 12); length > 0; --length) {
      text += random.pick<std::string>({"&", "=", "%", "%20", "+", " ", "a=", "&amp;", ";", ",", "é", "\n", "#", "2"});
    }
    const Keys keys{{"first", text + ">"}, {"second", "x"}};
    const Result<Keys> read = Keys::parse(keys.link());
    REQUIRE(read);
    REQUIRE(*read == keys);
  }
}

TEST_CASE("moves are read as typed, and an illegal one is named") {
  const Ruleset rules = game("game=marble-challenge");
  CHECK(writeMoves(rules, *readMoves(rules, "A4, a 2; 3")) == "a4,a2,a3");
  CHECK(readMoves(rules, "a4,a0").problem().line() ==
        "moves: Move 2, “a0”, is against the rules. You can’t pass in this game.");
  CHECK_THAT(readMoves(rules, "a5").problem().cause.english(), ContainsSubstring("You can take 1, 2, 3 or 4"));
  CHECK_THAT(readMoves(rules, "b1").problem().cause.english(), ContainsSubstring("no pile B"));
  CHECK_THAT(readMoves(rules, "a-1").problem().cause.english(), ContainsSubstring("like a4"));
  CHECK_THAT(readMoves(game("piles=1"), "a1,a1").problem().cause.english(), ContainsSubstring("already over"));
}

TEST_CASE("one number may have its thousands parted, but nothing else passes for that") {
  const Bounds any{0, limits::kPileToSolve};
  for (const char* typed : {"1,000,000", "1.000.000", " 1 000 000 ", "1\u202F000\u202F000"})
    CHECK(*readNumber("", typed, any) == 1'000'000);
  for (const char* typed : {"3,5", "0.500", "1,00", "1000,000", ",100", "1,000,", "1,000 000"})
    CHECK_FALSE(readNumber("", typed, any));
}
