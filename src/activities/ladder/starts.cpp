#include "activities/ladder/starts.hpp"

#include "base/random.hpp"
#include "solve/look_ahead.hpp"

namespace lm::ladder {
namespace {

/// How big a rung's starts are.
struct RungSize {
  int leastPercent;  ///< Of each number in the named game.
  int mostPercent;
  int largest;
  int depth;  ///< The end should not be in sight this many moves ahead.
};

constexpr RungSize kRungSizes[kRungs] = {
    {40, 75, 13, 2}, {65, 100, 24, 3}, {80, 120, 36, 5}, {90, 140, 60, 6}, {100, 170, 70, 7}};
constexpr int kTries = 120;
constexpr size_t kLongestOpening = 4;
// Of starts that would do, the deepest of this many is taken.
constexpr int kStartsCompared = 6;
// These keep a draw within a blink, whatever the family.
constexpr int64_t kWorkOfDraw = 4'000'000;
constexpr int64_t kWorkOfStart = 400'000;
constexpr int64_t kPositionsInSight = 600;

/// A 0 or a 1 gives a game its shape, as in a strip of 14x1, and so stays.
std::string withOtherNumbers(const std::string& value, const RungSize& size, Random& random) {
  std::string varied;
  for (size_t at = 0; at < value.size();) {
    const size_t end = std::min(value.find_first_not_of("0123456789", at), value.size());
    if (end == at) {
      varied += value[at++];
      continue;
    }
    int number = 0;
    for (; at < end; ++at) number = number * 10 + (value[at] - '0');
    const int most = std::clamp((number * size.mostPercent + 50) / 100, 1, size.largest);
    const int least = std::clamp(number * size.leastPercent / 100, 1, std::max(1, most * 2 / 3));
    varied += std::to_string(number <= 1 ? number : random.between(least, most));
  }
  return varied;
}

Result<Ruleset> resized(const Preset& preset, const RungSize& size, Random& random) {
  Keys keys = *Keys::parse(preset.keys);
  const FamilyKeys& family = familyOf(keys).keys;
  for (const std::string& key : split(std::string(family.size) + " " + std::string(family.ofSize), ' ')) {
    if (keys.has(key)) keys.set(key, withOtherNumbers(keys.get(key), size, random));
  }
  return readRuleset(keys, Purpose::Play);
}

/// Plays on until the right side is winning. Some games, as they are set out, are always a win for the first player.
std::optional<Ruleset> playedInto(const Solver& solver, bool firstWins, int leastMoves, Random& random) {
  const Ruleset& rules = solver.rules();
  Position position = startOf(rules);
  for (int played = 0; played < leastMoves || solver.outcome(position).moverWins != firstWins; ++played) {
    std::vector<Move> moves =
        played < leastMoves || firstWins ? legalMoves(rules, position) : solver.winningMoves(position);
    std::erase_if(moves, [&](const Move& move) { return judge(rules, position, move) != Ruling::Regular; });
    if (moves.empty()) return std::nullopt;
    position = play(rules, position, random.pick(moves));
  }
  Ruleset rest = restartedAt(rules, position);
  // Keys cannot set out every position of every family.
  const Result<Ruleset> read = readRuleset(allKeys(rest), Purpose::Play);
  if (isOver(rules, position) || !read || *read != rest) return std::nullopt;
  return rest;
}

/// The same with an opening, for a game such as a ring or a bar, whose size never changes its winner.
std::optional<Game> openedInto(const Solver& solver, bool firstWins, Random& random) {
  Game game{solver.rules()};
  Position position = game.start();
  while (game.opening.empty() || position.mover != 0 || solver.outcome(position).moverWins != firstWins) {
    std::vector<Move> moves = position.mover != 0 && !firstWins ? solver.winningMoves(position) : std::vector<Move>();
    if (moves.empty()) moves = legalMoves(game.rules, position);
    if (moves.empty() || game.opening.size() == kLongestOpening) return std::nullopt;
    game.opening.push_back(random.pick(moves));
    position = play(game.rules, position, game.opening.back());
  }
  return isOver(game.rules, position) ? std::nullopt : std::optional(game);
}

int movesOutOfSight(const Game& game, int most) {
  int depth = 0;
  while (depth < most &&
         LookAhead(game.rules, 0, kPositionsInSight).prospect(game.start(), depth + 1) == Prospect::Open)
    ++depth;
  return depth;
}

Game drawGame(const Preset& preset, int rung, bool firstWins, const std::vector<Game>& used, Random& random) {
  const RungSize& size = kRungSizes[rung];
  Game best{*readRuleset(preset.keys, Purpose::Play)};
  int deepest = -1;
  int compared = 0;
  int64_t work = kWorkOfDraw;
  for (int tries = 0; tries < kTries && work > 0 && compared < kStartsCompared && deepest < size.depth; ++tries) {
    // Where the larger starts are too big to solve, those of a lower rung must do.
    const Result<Ruleset> rules =
        resized(preset, kRungSizes[work < kWorkOfDraw / 2 ? std::min(rung, 1) : rung], random);
    if (!rules) continue;
    Solver solver(*rules);
    int64_t budget = kWorkOfStart;
    solver.run(budget);
    work -= kWorkOfStart - budget;
    if (solver.state() != SolveState::Solved) continue;
    const std::optional<Ruleset> rest =
        playedInto(solver, firstWins, rung == kTopRung ? random.between(0, 1) : 0, random);
    const std::optional<Game> start = rest ? Game{*rest} : openedInto(solver, firstWins, random);
    if (!start || std::ranges::count(used, start->start(), &Game::start) > 0) continue;
    const int depth = movesOutOfSight(*start, size.depth);
    ++compared;
    if (depth > deepest) best = *start;
    deepest = std::max(deepest, depth);
  }
  best.preset = &preset;
  return best;
}

}  // namespace

Game drawStart(const Preset& preset, int rung, uint64_t seed, int gameOfRun) {
  Random random(seed, rung);
  // A bit for each game of the run, and never all alike.
  const auto firstWins = static_cast<unsigned>(random.between(1, (1 << kWinsRunning) - 2));
  std::vector<Game> run;
  for (int game = 0; game <= gameOfRun; ++game)
    run.push_back(drawGame(preset, rung, rung < kTopRung || ((firstWins >> game) & 1U) != 0, run, random));
  return run.back();
}

}  // namespace lm::ladder
