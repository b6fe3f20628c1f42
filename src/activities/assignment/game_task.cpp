#include "activities/assignment/game_task.hpp"

#include <algorithm>

#include <utility>
#include "activities/assignment/judging.hpp"
#include "rules/values.hpp"
#include "solve/field_day.hpp"

namespace lm {
namespace {

constexpr int kMostGames = 1'000'000;
constexpr int kSeedRange = 1'000'000'000;
// Leaves room for the rest of the state. A longer game starts again after a break.
constexpr size_t kLongestMoves = kLongestTaskState - 200;

int savedNumber(const Keys& state, std::string_view key, int most) {
  const Result<int64_t> number = readNumber(key, state.get(key), {0, most});
  return number ? static_cast<int>(*number) : 0;
}

Text describeHelp(const Allowed& may) {
  if (!may.review && !may.share && !may.lab) {
    return may.hints ? (may.undo ? say("Hints and undo were allowed.") : say("Hints were allowed, but no undo."))
                     : (may.undo ? say("Undo was allowed, but no hints.") : say("No hints and no undo."));
  }
  // Review has Show the secret, the Lab solves the game, and a shared link opens it with every kind of help.
  return say(
      "Allowed: {tools}. So the secret could be seen during a game.",
      {{"tools", listOf({may.hints ? say("Hints") : Text(), may.undo ? say("Undo") : Text(),
                         may.review ? sayIn("a finished game", "Review") : Text(),
                         may.share ? sayIn("a link to a game", "Share") : Text(), may.lab ? say("Lab") : Text()})}});
}

}  // namespace

GameTask::GameTask(Context& context, Game game, Terms terms, std::optional<uint64_t> seed)
    : Task(context), game_(std::move(game)), terms_(terms), fixedSeed_(seed) {
  startGame();
}

Result<std::unique_ptr<GameTask>> GameTask::open(Context& context, Keys link) {
  link.take("moves");
  const Result<Terms> terms = takeTerms(link);
  if (!terms) return terms.problem();
  const bool drawn = plainText(link.get("game")) == kFieldDayId;
  Result<Keys> rules = expandFieldDay(std::move(link), context.freshSeed());
  if (!rules) return rules.problem();
  std::optional<uint64_t> seed;
  if (const std::optional<std::string> typed = rules->take("seed"); typed && !drawn) {
    const Result<uint64_t> read = readSeed(*typed);
    if (!read) return read.problem();
    seed = *read;
  }
  Result<Game> game = readGame(*rules);
  if (!game) return game.problem();
  return std::make_unique<GameTask>(context, std::move(*game), *terms, seed);
}

Keys GameTask::link() const {
  Keys keys = game_.keys();
  keys.setAll(terms_.keys());
  if (fixedSeed_) keys.set("seed", std::to_string(*fixedSeed_));
  return keys;
}

int GameTask::achieved() const { return std::min(terms_.goal, terms_.opponent ? won() : finished()); }

std::vector<Text> GameTask::work() const {
  return {say(terms_.opponent ? phrase("Games played: {played}. Games won: {won}.")
                              : phrase("Games played with a friend: {played}."),
              {{"played", finished()}, {"won", won()}}),
          say("{game}: {start} {rules}",
              {{"game", game_.title()}, {"start", game_.startInWords()}, {"rules", game_.rulesInWords()}}),
          describeHelp(terms_.allowed)};
}

Keys GameTask::results() const {
  Keys keys{{"games", std::to_string(earlierGames_)},
            {"wins", std::to_string(earlierWins_)},
            {"ending", std::to_string(static_cast<int>(ending_))}};
  witness_.writeTo(keys);
  return keys;
}

void GameTask::resume(const Keys& state) {
  earlierGames_ = savedNumber(state, "games", kMostGames);
  earlierWins_ = savedNumber(state, "wins", earlierGames_);
  ending_ = static_cast<Ending>(savedNumber(state, "ending", static_cast<int>(Ending::Won)));
  witness_ = Witness::readFrom(state);
  helped_ = state.has("helped");
  if (!state.has("moves") || !readMoves(game_.rules, state.get("moves"))) return playAgain();
  seed_ = savedNumber(state, "seed", kSeedRange);
  asksWhoStarts_ = false;
  seatPlayers(savedNumber(state, "starter", game_.rules.players - 1), state.get("moves"));
}

void GameTask::playAgain() {
  earlierGames_ = finished();
  earlierWins_ = won();
  // A hint before the first move still counts after a reload.
  if (std::exchange(ending_, Ending::None) != Ending::None) helped_ = false;
  startGame();
}

void GameTask::chooseStarter(bool student) {
  if (!asksWhoStarts_) return;
  asksWhoStarts_ = false;
  seatPlayers(student ? 0 : 1, "");
}

void GameTask::startGame() {
  const FirstMover first = terms_.opponent ? terms_.first : FirstMover::Turns;
  seed_ = fixedSeed_ ? Random(*fixedSeed_, earlierGames_).below(kSeedRange) : context_.freshSeed();
  asksWhoStarts_ = first == FirstMover::Choice;
  seatPlayers(
      first == FirstMover::Turns ? earlierGames_ % game_.rules.players : (first == FirstMover::Computer ? 1 : 0), "");
}

void GameTask::seatPlayers(int starter, const std::string& moves) {
  Lineup lineup{std::vector<Player>(game_.rules.players, {terms_.opponent}), starter};
  lineup.players[0].computer.reset();
  if (lineup.size() == 2) {
    lineup.players[0].wins = earlierWins_;
    lineup.players[1].wins = earlierGames_ - earlierWins_;
  }
  Keys link = game_.keys();
  link.setAll({{"seats", lineup.seats()}, {"seed", std::to_string(seed_)}, {"moves", moves}});
  const Allowed& may = terms_.allowed;
  // The old match goes first, since its solver may hold much of the memory.
  match_.reset();
  match_ =
      std::move(*Match::open(context_, {link, lineup.memo()}, {may.hints, may.undo, may.review, may.share, false}));
  movesNoted_ = 0;
  match_->onChange = [this](const Match&) { noteChange(); };
  noteChange();
}

bool GameTask::helpInUse() const { return match_->help().hintStep() > 0 || match_->help().secretAsked(); }

void GameTask::noteHelp() {
  helped_ = true;
  witness_.noteHelp();
}

void GameTask::advance(int64_t budget) {
  if (helpInUse() == helpNoted_) return match_->advance(budget);
  helpNoted_ = helpInUse();
  if (helpNoted_ && !match_->over()) noteHelp();
  noteChange();
}

void GameTask::judgeGame() {
  // With a friend, nobody knows whose moves they were.
  if (!terms_.opponent) return;
  if (!match_->won(0)) witness_.noteMiss();
  for (Attempt& attempt : attemptsInGame(*match_, terms_.first == FirstMover::Choice, helped_)) {
    attempt.question.clear();
    witness_.noteFirstTry(attempt);
  }
}

void GameTask::noteChange() {
  const Record& record = match_->record();
  if (record.length() < std::exchange(movesNoted_, record.length())) noteHelp();
  if (match_->over() && record.length() > 0) {
    if (ending_ == Ending::None) judgeGame();
    if (match_->won(0)) witness_.noteProgress();
    ending_ = std::max(ending_, match_->won(0) ? Ending::Won : Ending::Lost);
  }
  state_ = GameTask::results();
  if (helped_) state_.set("helped", "yes");
  if (record.length() == 0 || record.length() > static_cast<int>(kLongestMoves)) return;
  const std::string moves = writeMoves(game_.rules, record.played());
  if (moves.size() > kLongestMoves) return;
  state_.setAll(
      {{"starter", std::to_string(match_->lineup().starter)}, {"seed", std::to_string(seed_)}, {"moves", moves}});
}

}  // namespace lm
