#include "solve/field_day.hpp"

#include "base/random.hpp"
#include "rules/board/board.hpp"
#include "rules/games.hpp"
#include "rules/notation.hpp"
#include "rules/piles/piles.hpp"
#include "rules/values.hpp"
#include "solve/methods/essentials.hpp"
#include "solve/methods/table.hpp"
#include "solve/starts.hpp"
#include "text/text.hpp"

namespace lm {
namespace {

constexpr int64_t kMostStates = 2'000'000;
constexpr TableLimits kTrialEndgame{.states = 4'000, .moves = 60'000};

/// Null in the play engine, which so has no code for drawing.
decltype(&expandFieldDay) expansion = nullptr;

bool isDrawnHere(DrawKind kind) { return static_cast<size_t>(kind) < kUsualDrawKinds || kind == DrawKind::Rectangle; }

/// `count` different numbers from `least` to `most`, in rising order.
std::vector<int64_t> drawNumbers(Random& random, int count, int least, int most) {
  std::vector<int64_t> numbers;
  while (std::ssize(numbers) < count) {
    numbers.push_back(random.between(least, most));
    sortAndDropRepeats(numbers);
  }
  return numbers;
}

Coords drawSquare(Random& random, const Ruleset& rules) {
  const int x = random.between(0, static_cast<int>(counterRules(rules).width) - 1);
  return {x, random.between(0, static_cast<int>(counterRules(rules).height) - 1)};
}

Ruleset drawPlainGame(Random& random, DrawKind kind) {
  Ruleset rules{.family = &kPiles, .special = {.uses = {1, 1}}};
  CounterRules& own = rules.editOwn<CounterRules>();
  own.slides = {{1, 0}};
  switch (kind) {
    case DrawKind::OnePile:
      rules.start = {{random.between(12, 30), 0}};
      own.slides.clear();
      for (int amount = 1, most = random.between(3, 6); amount <= most; ++amount) own.steps.push_back({amount, 0});
      break;
    case DrawKind::Piles:
      for (int piles = random.between(2, 3); piles > 0; --piles) rules.start.push_back({random.between(5, 15), 0});
      break;
    case DrawKind::Board:
    case DrawKind::Rectangle:
      rules.family = &kBoard;
      own.width = own.height = random.between(6, 15);
      while (kind == DrawKind::Rectangle && own.height == own.width) own.height = random.between(5, 12);
      own.slides = {{0, 1}, {1, 0}};
      for (int counters = random.between(1, 3); counters > 0; --counters) {
        rules.start.push_back(drawSquare(random, rules));
      }
      break;
    case DrawKind::Strip:
      rules.family = &kBoard;
      own.width = random.between(10, 20);
      own.height = 1;
      own.share = own.jump = false;
      for (const int64_t x : drawNumbers(random, random.between(5, 10), 0, static_cast<int>(own.width) - 1)) {
        rules.start.push_back({x, 0});
      }
      break;
    default: break;
  }
  return rules;
}

Ruleset withSurprise(Random& random, Ruleset rules, Surprise surprise) {
  CounterRules& own = rules.editOwn<CounterRules>();
  switch (surprise) {
    case Surprise::None: break;
    case Surprise::LastLoses: rules.last = LastMove::Loses; break;
    case Surprise::OtherMoves:
      if (own.onBoard()) {
        own.slides.push_back({1, 1});
        break;
      }
      own.steps.clear();
      own.slides.clear();
      for (const int64_t amount : drawNumbers(random, 3, 1, 6)) own.steps.push_back({amount, 0});
      break;
    case Surprise::Forbidden:
      own.avoid = {own.onBoard() ? drawSquare(random, rules)
                                 : Coords{random.between(1, static_cast<int>(farthestPlace(rules).x) - 1), 0}};
      break;
    case Surprise::SharingOrJumping: {
      bool& rule = random.flip() ? own.share : own.jump;
      rule = !rule;
      break;
    }
    case Surprise::SpecialMove:
      rules.special.consecutive = own.slides.empty();
      rules.special.steps = {own.slides.empty() ? Step{std::ssize(own.steps) + random.between(1, 6), 0} : Step{}};
      break;
  }
  return rules;
}

/// Counts every way to put the counters on the whole board. Piles never come near the limit.
int64_t statesAtMost(const Ruleset& rules) {
  const std::vector<int64_t> bounds(
      rules.start.size(), counterRules(rules).onBoard() ? counterRules(rules).width * counterRules(rules).height : 1);
  return Ranking(bounds, counterRules(rules).share, kMostStates).count() * (rules.hasSpecial() ? 8 : 1);
}

bool hasClearStart(const Ruleset& rules) {
  std::vector<Coords> squares = rules.start;
  sortAndDropRepeats(squares);
  return (counterRules(rules).share || squares.size() == rules.start.size()) &&
         std::ranges::none_of(squares, [&](Coords square) { return counterRules(rules).avoids(square); });
}

bool lastsLongEnough(const Ruleset& rules) {
  return movesOutOfSight(rules, startOf(rules), kShortestDrawnGame - 1) == kShortestDrawnGame - 1;
}

/// Makes a random move that both games allow, and no other change to the position. False if there is none.
bool moveInBoth(Random& random, const Ruleset& plain, const Ruleset& changed, Position& position) {
  std::vector<Move> moves = legalMoves(plain, position);
  std::erase_if(moves, [&](const Move& move) { return judge(changed, position, move) != Ruling::Regular; });
  if (moves.empty()) return false;
  const Move move = random.pick(moves);
  position.parts[move.part] = position.parts[move.part] - move.step;
  return true;
}

/// Every move goes left or down.
bool hasForbiddenOutOfReach(const Ruleset& rules) {
  return std::ranges::any_of(counterRules(rules).avoid, [&](Coords avoided) {
    return std::ranges::none_of(rules.start, [&](Coords part) { return part.x >= avoided.x && part.y >= avoided.y; });
  });
}

/// Looks for a position that the two games give to different players, in an endgame that is quick to solve.
bool changesWhoWins(Random& random, Ruleset plain, Ruleset changed) {
  Position from = startOf(changed);
  // The tables that prove small enough are the ones to solve. A Solver would spend longer on choosing its method.
  std::unique_ptr<Method> changedTable;
  std::unique_ptr<Method> plainTable;
  while (true) {
    changedTable = StateTable::make(changed, kTrialEndgame);
    plainTable = changedTable ? StateTable::make(plain, kTrialEndgame) : nullptr;
    if (plainTable) break;
    if (!moveInBoth(random, plain, changed, from)) return false;
    plain.start = changed.start = from.parts;
  }
  // The games are played even where nothing can differ, since a seed's next numbers depend on them.
  const bool canDiffer = !hasForbiddenOutOfReach(changed);
  if (canDiffer) {
    plainTable->finish();
    changedTable->finish();
  }
  for (int games = 0; games < 8; ++games) {
    Position position = from;
    do {
      if (canDiffer && plainTable->verdict(position).safe != changedTable->verdict(position).safe) return true;
    } while (moveInBoth(random, plain, changed, position));
  }
  return false;
}

template <class Choice>
bool allows(const std::vector<Choice>& list, Choice choice) {
  return list.empty() || std::ranges::find(list, choice) != list.end();
}

template <class Choice>
Result<std::vector<Choice>> readChoices(const Keys& keys, std::string_view key, std::span<const std::string_view> ids) {
  // The whole value is tried first, since "one pile" is one choice and a list would part it in two.
  if (const Result<int> only = readWord(key, keys.get(key), ids)) return std::vector{static_cast<Choice>(*only)};
  std::vector<Choice> choices;
  for (const std::string& item : listItems(replaceAll(plainText(keys.get(key)), "one pile", "one-pile"))) {
    const Result<int> index = readWord(key, item, ids);
    if (!index) return index.problem();
    choices.push_back(static_cast<Choice>(*index));
  }
  return choices;
}

}  // namespace

bool suits(Surprise surprise, DrawKind kind) {
  if (!isDrawnHere(kind))
    return surprise == Surprise::None || surprise == Surprise::LastLoses || surprise == Surprise::SpecialMove;
  if (surprise == Surprise::OtherMoves) return kind != DrawKind::Strip;
  return surprise != Surprise::SharingOrJumping || (kind != DrawKind::OnePile && kind != DrawKind::Piles);
}

FieldDayDraw drawKind(Random& random, const FieldDayOptions& options) {
  std::vector<DrawKind> kinds = options.kinds;
  if (kinds.empty()) kinds = {DrawKind::OnePile, DrawKind::Piles, DrawKind::Board, DrawKind::Strip};
  sortAndDropRepeats(kinds);
  const DrawKind kind = random.pick(kinds);

  // A plain game is listed twice, to be twice as likely as any one surprise.
  std::vector<Surprise> surprises = {Surprise::None,       Surprise::None,      Surprise::LastLoses,
                                     Surprise::OtherMoves, Surprise::Forbidden, Surprise::SharingOrJumping,
                                     Surprise::SpecialMove};
  std::erase_if(surprises, [&](Surprise one) { return !allows(options.surprises, one) || !suits(one, kind); });
  return {{}, kind, surprises.empty() ? Surprise::None : random.pick(surprises)};
}

FieldDayDraw drawFieldDay(uint64_t seed, const FieldDayOptions& options) {
  Random random(seed);
  const auto [noRules, kind, surprise] = drawKind(random, options);
  if (!isDrawnHere(kind)) return {drawFurtherGame(random, kind, surprise), kind, surprise};
  while (true) {
    const Ruleset plain = drawPlainGame(random, kind);
    const Ruleset rules = withSurprise(random, plain, surprise);
    if (hasClearStart(rules) && statesAtMost(rules) <= kMostStates && lastsLongEnough(rules) &&
        (surprise == Surprise::None || changesWhoWins(random, plain, rules))) {
      return {rules, kind, surprise};
    }
  }
}

Result<FieldDayOptions> readFieldDayOptions(const Keys& keys) {
  const size_t known = gamesOnOffer().whole ? std::size(kDrawKindIds) : kUsualDrawKinds;
  const auto kinds = readChoices<DrawKind>(keys, "family", {kDrawKindIds, known});
  if (!kinds) return kinds.problem();
  const auto surprises = readChoices<Surprise>(keys, "surprises", kSurpriseIds);
  if (!surprises) return surprises.problem();
  return FieldDayOptions{*kinds, *surprises};
}

namespace {

Result<Keys> drawIntoKeys(Keys keys, uint64_t freshSeed) {
  if (!keys.has("seed")) keys.set("seed", std::to_string(freshSeed));
  const Result<uint64_t> seed = readSeed(keys.get("seed"));
  if (!seed) return seed.problem();
  const Result<FieldDayOptions> options = readFieldDayOptions(keys);
  if (!options) return options.problem();
  const bool narrowed = keys.has("lessons") || keys.has("gentle");
  const Result<Ruleset> rules = narrowed ? drawNarrowedGame(*seed, keys) : drawFieldDay(*seed, *options).rules;
  if (!rules) return rules.problem();
  for (const char* key : {"game", "family", "surprises"}) keys.take(key);
  return overridePreset(writeRuleset(*rules), keys);
}

}  // namespace

void offerDraws() { expansion = drawIntoKeys; }

Result<Keys> expandFieldDay(Keys keys, uint64_t freshSeed) {
  if (!readWord("game", keys.get("game"), {&kFieldDayId, 1})) return keys;
  // Nobody sees this refusal, since the play engine hands the link on.
  return expansion != nullptr ? expansion(std::move(keys), freshSeed) : Problem{"game", {}};
}

}  // namespace lm
