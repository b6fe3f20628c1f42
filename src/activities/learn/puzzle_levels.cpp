#include "activities/learn/puzzle_levels.hpp"

#include "activities/learn/exercise.hpp"
#include "activities/learn/places.hpp"
#include "solve/starts.hpp"

namespace lm::learn {
namespace {

/// The start lies between `least` and that of the rules. One of the `variants` is laid over them.
struct PuzzleLevel {
  std::string_view rules;
  int least;
  std::string_view variants;
};

constexpr PuzzleLevel kPuzzleLevels[] = {
    {"piles=14", 6, "take=1-4"},
    {"piles=19 last=loses", 7, "take=1-4"},
    {"piles=26", 9, "take=1-2|take=1-3|take=1-5"},
    {"board=7x7 steps=1:0,0:1,1:1", 2, "last=wins"},
    {"piles=8,8 take=any", 2, "last=wins"},
    {"piles=40 last=loses", 15, "take=1-3|take=1-5|take=1-6"},
    {"piles=26", 9, "take=2-5|take=2-4|take=1,3,4|take=3-5"},
    {"board=8x8", 2, "slides=1:0,0:1|slides=1:0,0:1,1:1|steps=1:0,0:1,1:1 last=loses"},
    {"piles=24", 12, "avoid=5|avoid=10|take=1-3 avoid=4,9"},
    {"piles=5,6,7 take=any", 1, "last=wins"},
    {"piles=18", 8, "take=1-2 special=3|take=1-3 special=4|take=2-3 special=1"},
    {"piles=9,11,13 take=any", 3, "last=wins|last=loses"},
    {"piles=9,12", 3, "take=1-3|take=1,3,4|take=1-4"},
    {"board=12x12 slides=1:0,0:1,1:1", 4, "last=wins|last=loses|avoid=1:2,2:1"},
    {"piles=40", 18, "take=5-8 special=2|take=1,4,10|take=2,5,7 last=loses"},
    {"piles=34", 8, "take=squares|take=primes|take=up-to-half"},
    {"take=1,2", 1, "rows=9,6|rows=7,5|rows=5,4,3"},
    {"piles=20", 6, "take=any next=up-to-double|take=any next=no-more|take=1-5 next=different"},
    {"piles=12,12", 3, "take=any together=yes|piles=30,11 take=multiples|piles=14 take=none split=unequal"},
    // No column is drawn lower than it is, so the bar stays whole.
    {"last=wins", 5, "chomp=3x3|chomp=4x2|chomp=6x2|chomp=4x3|chomp=4x4|chomp=5x3"},
};
constexpr int kLevelCount = std::size(kPuzzleLevels);
constexpr int kFirstHardLevel = 7;

constexpr Topic kPuzzleTopics[] = {
    {"last-wins", phrase("The last marble wins")},
    {"last-loses", phrase("The last marble loses")},
    {"amounts", phrase("Other amounts")},
    {"counting", phrase("Counting games")},
    {"boards", phrase("A counter on a board")},
    {"forbidden", phrase("Forbidden places")},
    {"nim", phrase("Nim")},
    {"special", phrase("A special move")},
    {"rows", phrase("Rows of marbles")},
    {"chomp", phrase("Chomp")},
    {"cram", phrase("Cram")},
    {"domineering", phrase("Domineering")},
    {"queens", phrase("Queens")},
    {"own-amounts", phrase("Your own amounts")},
};

/// For each topic, from gentle to hard. Past the last, its puzzles stay as hard.
constexpr int kLevelsOfATopic = 3;
constexpr PuzzleLevel kTopicLevels[std::size(kPuzzleTopics)][kLevelsOfATopic] = {
    {{"piles=14", 6, "take=1-4"}, {"piles=29", 12, "take=1-4"}, {"piles=49", 25, "take=1-4"}},
    {{"piles=16 last=loses", 7, "take=1-4"},
     {"piles=31 last=loses", 13, "take=1-4"},
     {"piles=56 last=loses", 27, "take=1-4"}},
    {{"piles=18", 8, "take=1-2|take=1-3"},
     {"piles=30", 12, "take=1-3|take=1-5|take=1-6"},
     {"piles=26", 9, "take=2-5|take=2-4|take=1,3,4|take=3-5"}},
    {{"game=count-to-21 piles=16", 7, "take=1-4"},
     {"game=count-to-21 piles=31", 13, "take=1-4"},
     {"game=count-to-21 piles=40", 15, "take=1-3|take=1-5"}},
    {{"board=7x7 steps=1:0,0:1,1:1", 2, "last=wins"},
     {"board=8x8", 2, "slides=1:0,0:1|steps=1:0,0:1,1:1 last=loses"},
     {"board=9x9 slides=1:0,0:1,1:1", 3, "last=wins"}},
    {{"piles=16", 8, "avoid=5"},
     {"piles=24", 12, "avoid=5|avoid=10|take=1-3 avoid=4,9"},
     {"board=9x9 slides=1:0,0:1,1:1", 3, "avoid=1:2,2:1"}},
    {{"piles=8,8 take=any", 2, "last=wins"},
     {"piles=5,6,7 take=any", 1, "last=wins"},
     {"piles=9,11,13 take=any", 3, "last=wins"}},
    {{"piles=12", 6, "take=1-2 special=3"},
     {"piles=18", 8, "take=1-2 special=3|take=1-3 special=4|take=2-3 special=1"},
     {"piles=40", 18, "take=5-8 special=2"}},
    {{"take=1,2", 1, "rows=5,5"}, {"take=1,2", 1, "rows=7,5|rows=9,6"}, {"take=1,2", 1, "rows=5,4,3"}},
    {{"last=wins", 5, "chomp=3x3|chomp=3x2|chomp=4x2"},
     {"last=wins", 5, "chomp=4x4|chomp=6x2|chomp=5x2"},
     {"last=wins", 5, "chomp=4x3|chomp=5x3"}},
    {{"game=cram", 0, "grid=4x3"}, {"game=cram", 0, "grid=4x4|grid=5x3"}, {"game=cram", 0, "grid=5x4"}},
    {{"game=domineering", 0, "grid=4x3|grid=3x4"},
     {"game=domineering", 0, "grid=4x4"},
     {"game=domineering", 0, "grid=5x4|grid=4x5"}},
    {{"game=queens", 0, "grid=4x4|grid=5x4"}, {"game=queens", 0, "grid=5x5"}, {"game=queens", 0, "grid=6x5|grid=6x6"}},
    {{"piles=12", 5, "take=2,4/1,3"},
     {"piles=22", 10, "take=2,4/1,3|take=2,3/1,2"},
     {"piles=30", 14, "take=3,4/2,3|take=3,5/2,4|take=2,3/2,5"}},
};

const PuzzleLevel& levelAt(int rank, const Topic* topic, Random& random) {
  if (topic != nullptr) return kTopicLevels[topic - kPuzzleTopics][std::min(rank, kLevelsOfATopic) - 1];
  return kPuzzleLevels[(rank > kLevelCount ? random.between(kFirstHardLevel, kLevelCount) : rank) - 1];
}

Callback<std::vector<Coords>(const Solver&)> startPicker(int seat, int least, const Random& random) {
  return [seat, least, random](const Solver& solver) {
    Random onward = random;
    return smallerStart(solver, seat, least, onward);
  };
}

/// Each next puzzle adds one to its seed or its number, and so takes the next of a list of different starts.
Callback<std::vector<Coords>(const Solver&)> startInTurn(int seat, int least, uint64_t seed, int number) {
  constexpr int kDraws = 16;
  constexpr uint64_t kSeedsToAList = 1 << 16;
  return [=](const Solver& solver) {
    Random random(seed / kSeedsToAList);
    std::vector<std::vector<Coords>> starts;
    for (int draw = 0; draw < kDraws; ++draw) {
      std::vector<Coords> start = smallerStart(solver, seat, least, random);
      if (std::ranges::count(starts, start) == 0) starts.push_back(std::move(start));
    }
    return starts[(seed + number) % starts.size()];
  };
}

Puzzle drawPuzzle(uint64_t seed, int number, const Topic* topic, bool inTurn) {
  Random random(seed, number);
  const PuzzleLevel& level = levelAt(levelOfPuzzle(number), topic, random);
  Puzzle puzzle{gameOf(level.rules, random.pick(split(level.variants, '|'))),
                number % kPuzzlesInALevel == 0 ? Aim::FindSeat : Aim::FindMove};
  const int seat = puzzle.aim == Aim::FindSeat && random.flip() ? 1 : 0;
  puzzle.pickStart = inTurn ? startInTurn(seat, level.least, seed, number) : startPicker(seat, level.least, random);
  return puzzle;
}

}  // namespace

std::span<const Topic> puzzleTopics() { return kPuzzleTopics; }

Text namePuzzleTask(int count, const Topic* topic) {
  if (topic == nullptr) return sayCount("Solve {count} puzzle", "Solve {count} puzzles", count);
  return sayCount("Solve {count} puzzle: {topic}", "Solve {count} puzzles: {topic}", count, {{"topic", topic->title}});
}

int levelOfPuzzle(int number) { return (number - 1) / kPuzzlesInALevel + 1; }

Puzzle puzzleFor(uint64_t seed, int number) { return drawPuzzle(seed, number, nullptr, false); }

Puzzle assignedPuzzle(uint64_t seed, int number, const Topic* topic) { return drawPuzzle(seed, number, topic, true); }

Puzzle puzzleOfDay(int day, int level) {
  constexpr std::pair<int, int> kRanks[kDailyLevels] = {{2, 5}, {6, 10}, {11, 19}};
  Random random(day, level);
  const PuzzleLevel& drawn = levelAt(random.between(kRanks[level].first, kRanks[level].second), nullptr, random);
  Puzzle puzzle{gameOf(drawn.rules, random.pick(split(drawn.variants, '|'))), level == 0 ? Aim::Win : Aim::Choose};
  const int seat = level > 0 && random.flip() ? 1 : 0;
  puzzle.pickStart = startPicker(seat, drawn.least, random);
  return puzzle;
}

}  // namespace lm::learn
