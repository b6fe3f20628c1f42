// Every claim that a lesson or the meeting makes about a position, quoted, beside what the solver says.
#include <catch_amalgamated.hpp>
#include <functional>
#include <set>

#include <bit>
#include "activities/learn/exercise.hpp"
#include "activities/learn/meeting.hpp"
#include "activities/learn/step_ids.hpp"
#include "rules/grid/grid.hpp"
#include "solve/solver.hpp"
#include "support/games.hpp"

using namespace lm;
using namespace lm::learn;

namespace {

using Sizes = std::vector<int64_t>;

/// Some rules, solved. Each question may lay other keys over them.
struct Facts {
  std::string rules;

  [[nodiscard]] Ruleset with(const std::string& keys) const { return gameOf(rules, keys).rules; }

  [[nodiscard]] std::string wins(const std::string& keys = "", const std::string& moves = "") const {
    Solver solver(with(keys));
    solver.finish();
    const std::vector<Move> safe = solver.safeMoves(test::after(solver.rules(), moves));
    return safe.empty() ? "none" : writeMoves(solver.rules(), safe);
  }

  [[nodiscard]] std::vector<int> safe(int size) const {
    Solver solver(with("piles=" + std::to_string(size)));
    solver.finish();
    return solver.safeSeats(startOf(solver.rules()));
  }

  /// Whether the Ws, among all places up to the start, are just those that `isW` names.
  [[nodiscard]] bool wsAre(const std::string& keys, const std::function<bool(const std::vector<Coords>&)>& isW) const {
    Solver solver(with(keys));
    solver.finish();
    const std::vector<Coords> start = solver.rules().start;
    Position position = startOf(solver.rules());
    const std::function<bool(size_t)> holdsFrom = [&](size_t counter) {
      if (counter == start.size())
        return isForbidden(solver.rules(), position.parts[0]) ||
               solver.outcome(position).moverWins != isW(position.parts);
      for (int64_t index = 0; index < (start[counter].x + 1) * (start[counter].y + 1); ++index) {
        position.parts[counter] = {index % (start[counter].x + 1), index / (start[counter].x + 1)};
        if (!holdsFrom(counter + 1)) return false;
      }
      return true;
    };
    return holdsFrom(0);
  }

  [[nodiscard]] bool ws(const Sizes& sizes, const std::string& keys = "") const {
    return wsAre(keys, [&](const auto& at) { return std::ranges::count(sizes, at[0].x) > 0; });
  }

  [[nodiscard]] bool remainders(int modulus, const Sizes& left, const std::string& keys = "") const {
    return wsAre("piles=2100 " + keys, [&](const auto& at) { return std::ranges::count(left, at[0].x % modulus) > 0; });
  }

  [[nodiscard]] bool squares(const std::function<bool(int64_t, int64_t)>& isW, const std::string& keys = "") const {
    return wsAre(keys, [&](const auto& at) { return isW(at[0].x, at[0].y); });
  }

  /// Whether the Ws of a strip of 14 are just those that `isW` names. It is given the squares, from the left.
  [[nodiscard]] bool coinWsAre(int coins, const std::function<bool(const Sizes&)>& isW) const {
    std::vector<std::string> farthest;
    for (int x = 14 - coins; x < 14; ++x) farthest.push_back(std::to_string(x) + ":0");
    Solver solver(with("board=14x1 counters=" + join(farthest, ",")));
    solver.finish();
    Position position = startOf(solver.rules());
    for (unsigned taken = 0; taken < 1U << 14U; ++taken) {
      if (std::popcount(taken) != coins) continue;
      Sizes at;
      for (unsigned rest = taken; rest != 0; rest &= rest - 1) at.push_back(std::countr_zero(rest));
      for (int coin = 0; coin < coins; ++coin) position.parts[coin] = {at[coin], 0};
      // A length shows that play was searched, and that no theorem on gaps answered.
      const Outcome outcome = solver.outcome(position);
      if (!outcome.length || outcome.moverWins == isW(at)) return false;
    }
    return true;
  }

  /// Whether the first player wins, or else loses, at each size that `#` stands for.
  [[nodiscard]] bool always(bool firstWins, const std::string& keys, int least, int most) const {
    for (int size = least; size <= most; ++size) {
      Solver solver(with(replaceAll(keys, "#", std::to_string(size))), Wanted::Winners);
      solver.finish();
      if (solver.outcome(startOf(solver.rules())).moverWins != firstWins) return false;
    }
    return true;
  }

  /// The Grundy value of the start, by its definition.
  [[nodiscard]] int worth(const std::string& keys = "") const {
    const Ruleset game = with(keys);
    const std::function<int(const Position&)> worthOf = [&](const Position& position) {
      std::set<int> reached;
      for (const Move& move : legalMoves(game, position)) reached.insert(worthOf(play(game, position, move)));
      int least = 0;
      while (reached.contains(least)) ++least;
      return least;
    };
    return worthOf(startOf(game));
  }

  [[nodiscard]] bool worths(const std::string& key, const std::vector<int>& fromZero) const {
    for (size_t size = 0; size < fromZero.size(); ++size) {
      if (worth(key + "=" + std::to_string(size)) != fromZero[size]) return false;
    }
    return true;
  }

  /// Whether each winning answer to a bite of the corner is a winning first bite too.
  [[nodiscard]] bool answersCanBeStolen(const std::string& bar, const std::string& corner) const {
    return wins(bar, corner) == "none" ||
           ("," + wins(bar) + ",").find("," + wins(bar, corner) + ",") != std::string::npos;
  }

  /// Whether each move on a grid can be answered by its image in a half turn.
  [[nodiscard]] bool twinsAlwaysFit(const std::string& keys, const std::string& moves = "") const {
    const Ruleset game = with(keys);
    const GridRules& grid = gridRules(game);
    const Position position = test::after(game, moves);
    return std::ranges::all_of(legalMoves(game, position), [&](const Move& move) {
      const Move twin{grid.width * grid.height - 1 - grid.partOf(grid.farSquareOf(move)), move.step};
      return isLegal(judge(game, play(game, position, move), twin));
    });
  }

  [[nodiscard]] bool pairsWin() const {
    return wsAre("piles=9,11,13", [](const auto& at) { return (at[0].x ^ at[1].x ^ at[2].x) == 0; });
  }
};

bool bothEven(int64_t x, int64_t y) { return x % 2 == 0 && y % 2 == 0; }
bool oddOnEdges(int64_t x, int64_t y) { return x == 0 || y == 0 ? (x + y) % 2 == 1 : bothEven(x, y); }
bool equal(int64_t x, int64_t y) { return x == y; }
bool queensSquare(int64_t x, int64_t y) {
  const std::vector<Coords> below{{0, 0}, {2, 1}, {5, 3}, {7, 4}};
  return std::ranges::count(below, Coords{std::max(x, y), std::min(x, y)}) > 0;
}

bool sideBySide(const Sizes& at) { return at[1] == at[0] + 1; }
bool twoEqualGaps(const Sizes& at) { return at[1] - at[0] == at[3] - at[2]; }
bool threeGapsPairUp(const Sizes& at) { return (at[0] ^ (at[2] - at[1] - 1) ^ (at[4] - at[3] - 1)) == 0; }

struct Claim {
  int lesson;
  std::string_view step;
  std::string quote;
  bool (*holds)(const Facts&);
};

// clang-format off
#define CLAIM(lesson, step, quote, fact) {lesson, step, quote, [](const Facts& f) -> bool { return (fact); }}
const std::vector<Claim> kClaims = {
    CLAIM(1, "play", "You left 5.", f.wins() == "a2"),
    CLAIM(1, "mark", "0 and 5 are good to leave", f.ws({0, 5})),
    CLAIM(1, "more", "0, 5, 10 and 15", f.ws({0, 5, 10, 15})),
    CLAIM(1, "predict", "The Ws go up in fives", f.remainders(5, {0})),
    CLAIM(1, "choose", "You left 20, 15, 10, 5 and 0", f.ws({0, 5, 10, 15, 20})),
    CLAIM(1, "prove", "always leave a multiple of 5", f.remainders(5, {0})),
    CLAIM(2, "play", "You left 6, and then 1", f.ws({1, 6})),
    CLAIM(2, "mark", "the Ws are 1, 6 and 11", f.ws({1, 6, 11})),
    CLAIM(2, "move", "Taking 3 leaves 26", f.wins("piles=29") == "a3" && f.remainders(5, {1})),
    CLAIM(2, "seat", "56 is a W", f.wins("piles=56") == "none"),
    CLAIM(2, "challenge", "Each round took away 5 marbles", f.wins() == "none" && f.remainders(5, {1})),
    CLAIM(2, "prove", "leave 1 more than a multiple of 5", f.remainders(5, {1})),
    CLAIM(3, "rows", "In rows of 5, the whole pattern is one column", f.remainders(5, {0})),
    CLAIM(3, "play", "23 has remainder 3", f.wins() == "a3" && f.remainders(5, {0})),
    CLAIM(3, "hundred", "100 makes full rows with remainder 0, so it is a W", f.wins("piles=100") == "none"),
    CLAIM(3, "move", "2,026 has remainder 1. Take that one", f.wins("piles=2026") == "a1"),
    CLAIM(3, "shift", "the Ws have remainder 1", f.remainders(5, {1})),
    CLAIM(3, "seat", "2,026 is a W", f.wins("piles=2026") == "none"),
    CLAIM(3, "prove", "you only need its remainder", f.remainders(5, {0})),
    CLAIM(3, "prove", "Take the remainder. If there is none, go second", f.remainders(5, {0})),
    CLAIM(4, "play", "the number to leave is 4", f.wins() == "a2"),
    CLAIM(4, "mark", "The Ws are 0, 4 and 8", f.ws({0, 4, 8})),
    CLAIM(4, "flags", "The Ws go up in fours", f.remainders(4, {0})),
    CLAIM(4, "twos", "0 and 1, then 7 and 8, then 14 and 15", f.ws({0, 1, 7, 8, 14, 15})),
    CLAIM(4, "move", "Taking 5 leaves 29. The pattern repeats every 7", f.wins("piles=34") == "a5" && f.remainders(7, {0, 1})),
    CLAIM(4, "gaps", "The Ws are 0, 2, 7 and 9", f.ws({0, 2, 7, 9})),
    CLAIM(4, "rows", "every 7, and the Ws have remainder 0 or 2", f.remainders(7, {0, 2})),
    CLAIM(4, "prove", "the Ws have remainder 0 or 2", f.remainders(7, {0, 2})),
    CLAIM(5, "play", "You landed on 3, and then on 8", f.ws({9 - 3, 9 - 8})),
    CLAIM(5, "mark", "The Ws are 20, 15, 10, 5 and 0", f.ws({21 - 20, 21 - 15, 21 - 10, 21 - 5, 21})),
    CLAIM(5, "quiz", "1, 6, 11, 16 and 21 away", f.ws({1, 6, 11, 16, 21}) && f.with("count=down piles=56") == test::game("game=marble-challenge")),
    CLAIM(5, "move", "Add 4, then land on 9, 14, 19 and so on up to 39", f.wins() == "a4" && f.remainders(5, {(40 - 39) % 5})),
    CLAIM(5, "prove", "Count back from it in fives", f.remainders(5, {1})),
    CLAIM(6, "play", "a square where the computer had no good move", f.wins() == "a1:0"),
    CLAIM(6, "mark", "four Ws, and no two of them touch", f.squares(bothEven)),
    CLAIM(6, "hunt", "an even number across and an even number up", f.squares(bothEven)),
    CLAIM(6, "move", "lands on 20 across, 30 up", f.wins("board=40x40 counters=20:31") == "a0:1" && f.squares(bothEven, "board=40x40")),
    CLAIM(6, "prove", "You kept landing on even squares", f.squares(bothEven)),
    CLAIM(6, "loses", "Only the left and bottom edges changed. Along them the Ws are now odd", f.squares(oddOnEdges)),
    CLAIM(6, "edges", "On the left or bottom edge, land an odd number of squares from Home", f.squares(oddOnEdges)),
    CLAIM(7, "play", "6 became the number to leave", f.wins() == "a3"),
    CLAIM(7, "mark", "The Ws are 0, 6 and 11", f.ws({0, 6, 11}) && f.ws({0, 6, 11, 16, 21, 26}, "piles=30")),
    CLAIM(7, "rook", "You landed on 2 across, 2 up", f.wins() == "a2:0"),
    CLAIM(7, "diagonal", "the same number across as up", f.squares(equal)),
    CLAIM(7, "seat", "Go first and slide 7 left", f.wins("board=30x30 counters=25:18") == "a7:0"),
    CLAIM(7, "queen", "No two Ws share a row, a column or a diagonal slide", f.squares(queensSquare)),
    CLAIM(7, "prove", "From any L, one of her slides lands on a W", f.squares(queensSquare)),
    CLAIM(8, "copy", "You kept the piles equal", f.wsAre("", [](const auto& at) { return at[0] == at[1]; })),
    CLAIM(8, "equal", "the Ws are the equal ones", f.wins() == "b3" && f.wsAre("piles=20,20", [](const auto& at) { return at[0] == at[1]; })),
    CLAIM(8, "three", "1, 2, 3 is a W", f.wins() == "none"),
    CLAIM(8, "three", "Two equal piles and nothing else is still a W", f.wins("piles=0,2,2") == "none"),
    CLAIM(8, "split", "These three piles are a W too", f.wins() == "none"),
    CLAIM(8, "quiz", "every group has a partner of its own size", f.wins() == "none" && f.pairsWin()),
    CLAIM(8, "quiz", "1, 2 and 5 have an even total, but they are an L. Take 2 from the 5", f.wins("piles=1,2,5") == "c2"),
    CLAIM(8, "quiz", "4 and 5 are close, but they are an L. Take 1 from the 5", f.wins("piles=4,5") == "b1"),
    CLAIM(8, "partner", "That leaves 2, 4 and 6", f.wins() == "b1"),
    CLAIM(8, "regroup", "The 9 became 6", f.wins() == "c3"),
    CLAIM(8, "prove", "If every group has a partner already, go second", f.pairsWin()),
    CLAIM(9, "warmup", "3 is a W. So are 6, 9 and every multiple of 3", f.remainders(3, {0})),
    CLAIM(9, "star", "Starting from 9 used to lose. With a star, it wins", f.wins("special=none") == "none" && f.wins() != "none"),
    CLAIM(9, "star", "you can use the star, or save it", f.wins().starts_with("a1") && f.wins().ends_with("a3")),
    CLAIM(9, "mark", "the Ws are 0, 4, 7 and 10", f.ws({0, 4, 7, 10})),
    CLAIM(9, "seat", "With two stars 7 was a W, and now it is an L", f.wins("uses=1") == "none" && f.wins() != "none"),
    CLAIM(9, "prove", "4, 7, 10 and so on", f.ws({0, 4, 7, 10, 13, 16})),
    CLAIM(9, "prove", "Once the computer’s star is gone, leave a multiple of 3",
          f.remainders(3, {0}, "uses=0") && f.wins("piles=3 uses=0,1") == "none" && f.wins("piles=6 uses=0,1") == "none" &&
          f.wins("piles=9 uses=0,1") == "none" && f.wins("piles=12 uses=0,1") == "none"),
    CLAIM(10, "play", "You left 2", f.wins() == "a4"),
    CLAIM(10, "steer", "From 8, any of the three can end up with the last marble", f.safe(8).empty()),
    CLAIM(10, "move", "Whatever you take from 7, the other two can leave you the last marble", f.wins() == "none"),
    CLAIM(10, "prove", "safe with 2 to 6 marbles, and the second player is safe with exactly 7",
          std::ranges::all_of(Sizes{2, 3, 4, 5, 6}, [&](int64_t size) { return f.safe(size).front() == 0; }) && f.safe(7) == std::vector{1}),
    CLAIM(10, "seat", "From 8 marbles up, any two can beat the third",
          std::ranges::all_of(Sizes{8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 56}, [&](int64_t size) { return f.safe(size).empty(); })),
    CLAIM(11, "play", "You kept the counters side by side", f.wins() == "b3:0" && f.coinWsAre(2, sideBySide)),
    CLAIM(11, "seat", "With only two counters, side by side is a W, wherever they are", f.wins() == "none" && f.coinWsAre(2, sideBySide)),
    CLAIM(11, "four", "You kept the two gaps equal", f.wins() == "none" && f.coinWsAre(4, twoEqualGaps)),
    CLAIM(11, "quiz", "If the other player makes a gap wider, slide the other counter of that pair just as far",
          f.coinWsAre(4, twoEqualGaps) && f.wins("counters=1:0,4:0,8:0,11:0", "c2:0") == "d2:0"),
    CLAIM(11, "odd", "That leaves gaps of 1 and 1", f.wins() == "a3:0" && f.coinWsAre(3, [](const Sizes& at) { return at[0] == at[2] - at[1] - 1; })),
    CLAIM(11, "five", "gaps of 1, 2 and 3, which is a W in Nim", f.wins() == "e2:0" && Facts{"game=nim piles=1,2,3"}.wins() == "none"),
    CLAIM(11, "prove", "Pair the counters from the right, and play Nim on the gaps", f.coinWsAre(5, threeGapsPairUp)),
    CLAIM(12, "twins", "With two equal rows you can copy every move", f.always(false, "rows=#,#", 1, 8)),
    CLAIM(12, "odd", "Taking the middle marble leaves two rows of 4", f.wins() == "a5"),
    CLAIM(12, "even", "Taking the middle two leaves two rows of 3", f.wins() == "a4-5"),
    CLAIM(12, "quiz", "The first player can win any single row", f.always(true, "rows=#", 1, 15)),
    CLAIM(12, "quiz", "a row of 4 or 3. The other player takes its middle, and wins", f.wins("rows=4") == "a2-3" && f.wins("rows=3") == "a2"),
    CLAIM(12, "quiz", "Only the middle marble wins there", f.wins("rows=5") == "a3"),
    CLAIM(12, "daisy", "the second player can win every ring of 3 or more", f.always(false, "ring=#", 3, 15)),
    CLAIM(12, "prove", "Make two equal halves", f.always(false, "rows=#,#", 5, 7) && f.always(true, "rows=5,#", 6, 7) && f.always(true, "rows=6,#", 7, 7)),
    CLAIM(13, "play", "the winning bite is the smallest one: just the top right corner", f.wins() == "2:1"),
    CLAIM(13, "square", "Biting at 1 across, 1 up leaves two equal arms, and then you copy. Here the top right corner would lose", f.wins() == "1:1"),
    CLAIM(13, "answer", "You bit at 2 across, 1 up", f.wins("", "3:2") == "2:1"),
    CLAIM(13, "steal", "The same bite leaves the same shape", f.wins() == "2:1" && test::after(f.with(""), "3:2,2:1").parts == test::after(f.with(""), "2:1").parts),
    CLAIM(13, "quiz", "biting the top corner loses to some winning answer", f.wins("", "5:3") != "none"),
    CLAIM(13, "quiz", "Either the corner wins, or the answer to it does", f.answersCanBeStolen("", "5:3") && f.answersCanBeStolen("chomp=5x3", "4:2") && f.answersCanBeStolen("chomp=5x2", "4:1")),
    CLAIM(13, "seat", "The first player can win every whole bar of two squares or more", f.always(true, "chomp=#x1", 2, 7) && f.always(true, "chomp=#x3", 1, 7) && f.always(true, "chomp=7x#", 1, 5)),
    CLAIM(13, "win", "You won with a stolen bite", f.wins() == "2:1" && f.wins("", "3:2") == "2:1"),
    CLAIM(13, "win", "two rows with the bottom one a square longer", f.wins("chomp=4x2") == "3:1" && f.wins("chomp=3x2") == "2:1"),
    CLAIM(14, "balance", "The second player wins, as with two equal piles in Nim. So here a pile of 4 is worth just 1", f.wins() == "none" && f.worth("piles=4") == 1),
    CLAIM(14, "three", "It moves to piles worth 1 or 2, but to none worth 0", f.worths("piles", {0, 1, 2, 0})),
    CLAIM(14, "five", "The pattern goes 0, 1, 2, 0, 1, 2", f.worths("piles", {0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2})),
    CLAIM(14, "match", "The piles are not equal, but now they are worth the same", f.wins() == "a2,b1" && f.worth("piles=5") == f.worth("piles=11") && f.worth("piles=7") == f.worth("piles=10")),
    CLAIM(14, "row", "rows of 1, 2 and 3 are worth 1, 2 and 3", f.worths("rows", {0, 1, 2, 3})),
    CLAIM(14, "row", "Two equal rows are worth 0 together, and rows of 1 and 2 are worth 3", f.worth("rows=1,1") == 0 && f.worth("rows=2,2") == 0 && f.worth("rows=1,2") == 3),
    CLAIM(14, "row", "so it is worth 1", f.worth() == 1),
    CLAIM(14, "nim", "They are worth 2, 3 and 1, which the second player wins", f.worths("rows", {0, 1, 2, 3, 1}) && f.wins() == "none"),
    CLAIM(14, "prove", "A pile is worth its remainder when you divide by 3", f.wsAre("", [](const auto& at) { return at[0].x % 3 == at[1].x % 3; })),
    CLAIM(15, "copy", "Whoever goes second can always place the twin", f.wins() == "none" && f.twinsAlwaysFit("")),
    CLAIM(15, "twin", "Its twin lies flat in the top right corner, and that wins. The same domino in the bottom right corner would lose", f.wins("", "0:0-1:0,2:3-3:3") == "none" && f.wins("", "0:0-1:0,2:0-3:0") != "none"),
    CLAIM(15, "quiz", "A domino across the mirror is its own image, so it can’t be copied", readMoves(f.with(""), "1:0-2:0") && !readMoves(f.with(""), "1:0-2:0,2:0-1:0")),
    CLAIM(15, "middle", "Place it first, and you can copy every move after it", f.wins("", "2:1-2:2") == "none" && f.twinsAlwaysFit("", "2:1-2:2") && !f.twinsAlwaysFit("")),
    CLAIM(15, "middle", "That wins whenever one side is odd and the other even", f.always(true, "grid=3x#", 2, 2) && f.always(true, "grid=#x4", 3, 3) && f.twinsAlwaysFit("grid=12x11", "5:5-6:5") && f.twinsAlwaysFit("grid=7x6", "3:2-3:3")),
    CLAIM(15, "king", "The middle square is the only winning start. After it, no king can touch its twin", f.wins() == "2:2" && f.twinsAlwaysFit("", "2:2")),
    CLAIM(15, "queens", "A queen in the middle attacks every square from which a queen could spoil its twin", f.twinsAlwaysFit("", "3:3") && f.wins("", "3:3") == "none"),
    CLAIM(15, "queens", "the first player wins on any grid with two odd sides", f.wins("grid=5x3", "2:1") == "none" && f.wins("grid=7x5", "3:2") == "none" && f.twinsAlwaysFit("grid=11x9", "5:4")),
    CLAIM(15, "knights", "The second player wins, even on a whole chessboard", f.wins() == "none" && f.twinsAlwaysFit("") && f.twinsAlwaysFit("grid=8x8")),
    CLAIM(15, "prove", "Make every hole match its twin, and then copy", f.wins("avoid=0:0,1:2,3:3,2:1") == "none" && f.wins("avoid=0:0,3:3,1:1,1:2", "2:1-2:2") == "none" && f.twinsAlwaysFit("grid=12x12 avoid=0:0,11:11,1:1,1:2", "10:9-10:10")),
};
// clang-format on

std::string wordsOf(const LessonStep& step) {
  std::vector<Text> words{step.prompt, step.help[0], step.help[1], step.found};
  for (const QuizOption& option : step.options) words.emplace_back(option.whyNot);
  return paragraph(words).english();
}

bool meetingSays(std::string_view quote) {
  return join(meetingDocument("").parts(), "\n").find(quote) != std::string::npos;
}

}  // namespace

TEST_CASE("the solver agrees with every claim of a lesson", "[learn]") {
  for (const Claim& claim : kClaims) {
    INFO("lesson " << claim.lesson << ", step " << claim.step << ": " << claim.quote);
    const std::span<const LessonStep> steps = lessonPlan(claim.lesson).steps;
    const auto step = std::ranges::find(steps, claim.step, &LessonStep::id);
    REQUIRE(step != steps.end());
    CHECK(wordsOf(*step).find(claim.quote) != std::string::npos);
    CHECK(claim.holds({std::string(step->rules)}));
  }
}

TEST_CASE("every step has an id of its own, a checked claim, and a prompt of two short sentences", "[learn]") {
  for (int lesson = 1; lesson <= kLessons; ++lesson) {
    std::set<std::string_view> ids;
    for (const LessonStep& step : lessonPlan(lesson).steps) {
      const std::string prompt = Text(step.prompt).english();
      INFO(prompt);
      CHECK(StepIds::read(step.id).value_or(StepIds()).has(step.id));
      CHECK(ids.insert(step.id).second);
      CHECK(std::ranges::any_of(kClaims,
                                [&](const Claim& claim) { return claim.lesson == lesson && claim.step == step.id; }));
      CHECK(std::ranges::count_if(prompt,
                                  [](char letter) { return letter == '.' || letter == '?' || letter == '!'; }) <= 2);
      CHECK(prompt.size() <= 105);
      CHECK(step.help[1].empty() == (step.aim == Aim::Mark || step.aim == Aim::Hunt));
      const std::string words = wordsOf(step);
      const bool showsMarks =
          step.scene == Scene::Marks || step.aim == Aim::Mark || step.aim == Aim::Hunt || step.aim == Aim::LineUp;
      const bool namesW = words.find(" a W") != std::string::npos || words.find(" Ws") != std::string::npos;
      if (namesW && !showsMarks) CHECK(step.speaksOfMarks);
    }
  }
}

TEST_CASE("the meeting lasts 45 minutes, and the solver agrees with its answers", "[learn]") {
  int minutes = 0;
  for (const MeetingPart& part : meetingParts()) minutes += part.minutes;
  CHECK(minutes == 45);
  const Facts f{"game=marble-challenge"};
  CHECK((meetingSays("Going first from 56 loses") && f.wins() == "none"));
  CHECK((meetingSays("From 6, any move leaves 2 to 5") && f.wins("piles=6") == "none"));
  CHECK((meetingSays("The Ws are 1, 6, 11, 16 and so on") && f.remainders(5, {1})));
  CHECK((meetingSays("Leave 51, 46, 41") && f.wins("", "a1") == "a4" && f.wins("", "a1,a4,a2") == "a3"));
  CHECK((meetingSays("From 100, take 4") && f.wins("piles=100") == "a4"));
  CHECK((meetingSays("From 2,026, go second") && f.wins("piles=2026") == "none"));
  CHECK((meetingSays("1, 7, 13 and so on, in sixes. Go first and take 1") && f.remainders(6, {1}, "take=1-5") &&
         f.wins("take=1-5") == "a1"));
  CHECK((meetingSays("multiples of 5. From 56, go first and take 1") && f.remainders(5, {0}, "last=wins") &&
         f.wins("last=wins") == "a1"));
  CHECK((meetingSays("Go second, and land on 5, 10, 15 and 20") && f.ws({21, 16, 11, 6, 1}, "piles=21")));
  CHECK((meetingSays("The second player, by copying") && Facts{"game=nim"}.wins("piles=9,9") == "none"));
  CHECK((meetingSays("Not from 8 marbles up") && Facts{"game=marble-challenge players=3"}.safe(8).empty()));
}
