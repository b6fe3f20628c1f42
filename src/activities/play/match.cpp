// Turns, undo and the score. match_link.cpp has the link.
#include "activities/play/match.hpp"

#include <utility>

#include "activities/settings.hpp"
#include "rules/describe_moves.hpp"
#include "text/text.hpp"

namespace lm {
namespace {

// Long enough to see your own move land before the computer answers.
constexpr double kComputerPauseMs = 650;
// Enough for most games, so that a child who leaves a lost one at once still gets its slips.
constexpr int64_t kFirstBudget = 200'000;
// Streams of the seed. The computer's are the move numbers, from 0 up.
constexpr uint64_t kCoinStream = ~uint64_t{0};
constexpr uint64_t kNextGameStream = kCoinStream - 1;

}  // namespace

Match::Match(Context& context, Game game, Lineup lineup, const MatchState& state, Permissions permissions)
    : Activity(context),
      game_(std::move(game)),
      lineup_(std::move(lineup)),
      seed_(state.seed ? *state.seed : context.freshSeed()),
      permissions_(permissions) {
  lineup_.unnamed = !permissions.rivals;
  resume(state);
}

void Match::standUp() {
  seated_ = false;
  thinking_.reset();
}

void Match::changed() {
  over_ = isOver(rules(), position());
  changedAt_ = context_.now();
  refusal_ = {};
  help_.clear();
  thinking_.reset();
  if (const std::optional<Level> level = lineup_.players[mover()].computer; level && seated_ && !over_) {
    thinking_ = std::make_unique<Thinking>(solver_, position(), *level, Random(seed_, moveLog_.length()).next());
  }
  if (onChange) onChange(*this);
}

bool Match::won(int player) const {
  const bool movedLast = lineup_.playerAt(lastMover(rules(), position())) == player;
  return over_ && movedLast == (rules().last == LastMove::Wins);
}

bool Match::personWon() const {
  for (int player = 0; player < lineup_.size(); ++player) {
    if (won(player) && lineup_.players[player].isHere()) return true;
  }
  return false;
}

std::optional<double> Match::dueAt() const {
  if (thinking_ && thinking_->move()) return changedAt_ + kComputerPauseMs;
  return thinking_ || needsSolving() ? std::optional(0.0) : std::nullopt;
}

void Match::advance(int64_t budget) {
  if (thinking_ && !thinking_->move()) {
    thinking_->run(budget);
  } else if (thinking_) {
    if (context_.now() >= changedAt_ + kComputerPauseMs) playMove(*thinking_->move());
  } else if (needsSolving()) {
    solver_.run(budget);
  }
  help_.answer();
  tellLoss();
}

void Match::noteLoss() {
  if (!onLoss || !over_ || lineup_.size() != 2 || !lineup_.players[won(0) ? 1 : 0].isHere()) return;
  lost_.emplace(moveLog_, lineup_);
  int64_t budget = kFirstBudget;
  if (!solver_.done()) solver_.run(budget);
  tellLoss();
}

void Match::tellLoss() {
  if (!lost_ || !solver_.done()) return;
  if (solver_.state() == SolveState::Solved) onLoss(*this, lost_->first, lost_->second);
  lost_.reset();
}

std::optional<float> Match::waiting() const {
  if (thinking_ && !thinking_->move() && context_.now() > changedAt_ + kComputerPauseMs) return thinking_->progress();
  return help_.asked() && solver_.state() == SolveState::Working ? std::optional(solver_.progress()) : std::nullopt;
}

void Match::stopWaiting() {
  if (solver_.state() == SolveState::Working && help_.secretAsked()) help_.toggleSecret();
  if (thinking_ && permissions_.changes && lineup_.players[mover()].computer == Level::Perfect) {
    for (Player& player : lineup_.players) {
      if (player.computer == Level::Perfect) player.computer = Level::Hard;
    }
    news_ = say("Now you play {rival}.", {{"rival", lineup_.mention(mover())}});
  }
  changed();
}

void Match::playMove(const Move& move) {
  const bool special = judge(rules(), position(), move) == Ruling::Special;
  moveLog_.add(move);
  movedAt_ = context_.now();
  news_ = {};
  changed();
  playSound(context_, personWon() ? "win" : (special ? "special" : "click"));
  if (!over_) return;
  if (onEnd) onEnd();
  noteLoss();
  std::vector<std::string> winners;
  for (int seat = 0; seat < lineup_.size(); ++seat) {
    if (won(lineup_.playerAt(seat))) winners.push_back(std::to_string(seat + 1));
  }
  request(effects::tellHost(
      "game-over", {{"link", sharedLink(true).link()}, {"seats", lineup_.seats()}, {"winners", join(winners, ",")}}));
}

void Match::tryMove(Move move) {
  if (!awaitsPerson()) return;
  refusal_ = whyIllegal(rules(), position(), move);
  if (!refusal_.empty()) return;
  cleared_.reset();
  playedBy_ = context_.saves().player();
  givenMoves_ = std::min(givenMoves_, moveLog_.length());
  playMove(move);
}

bool Match::needsSolving() const {
  // A perfect computer starts on its answer while the person is still thinking.
  const bool perfect =
      std::ranges::any_of(lineup_.players, [](const Player& player) { return player.computer == Level::Perfect; });
  return !solver_.done() && (help_.asked() || lost_ || (perfect && !over_));
}

void Match::askForHint() {
  if (!permissions_.hints || !awaitsPerson()) return;
  refusal_ = {};
  help_.askForHint();
}

void Match::retryFromReviewed() {
  if (help_.reviewed() && permissions_.undo) seek(*help_.reviewed(), say("Try again from here."));
}

bool Match::isPersonsTurnAt(int length) const {
  return !lineup_.players[lineup_.playerAt(moveLog_.before(length).mover)].computer;
}

std::optional<int> Match::undoTarget() const {
  if (!permissions_.undo || lineup_.people() == 0) return std::nullopt;
  for (int length = moveLog_.length() - 1; length >= 0; --length) {
    if (isPersonsTurnAt(length)) return length;
  }
  return std::nullopt;
}

void Match::seek(int length, Text news) {
  moveLog_.seek(length);
  movedAt_ = 0;
  news_ = std::move(news);
  changed();
}

void Match::undo() {
  if (const std::optional<int> target = undoTarget()) return seek(*target, say("Move taken back."));
  if (canUndo()) go(*cleared_);
}

void Match::redo() {
  if (!canRedo()) return;
  int length = moveLog_.length() + 1;
  while (length < moveLog_.fullLength() && !isPersonsTurnAt(length)) ++length;
  seek(length, {});
}

void Match::startGame(Text news) {
  moveLog_ = MoveLog(game_.rules, game_.start());
  givenMoves_ = 0;
  seed_ = Random(seed_, kNextGameStream).below(kSeedRange);
  seek(0, std::move(news));
}

Actor Match::actorOf(int index) const {
  const int player = lineup_.playerAt(moveLog_.before(index).mover);
  if (index >= givenMoves_ || !lineup_.players[player].computer) return lineup_.actor(player);
  return {lineup_.size() == 2 ? say("The other player") : say("Another player")};
}

Lineup Match::nextLineup() const {
  Lineup next = lineup_;
  for (int player = 0; player < next.size(); ++player) next.players[player].wins = score(player);
  if (over_) next.starter = lineup_.playerAt(1);
  return next;
}

Text Match::keepForUndo() {
  if (moveLog_.length() > 0 || lineup_.hasScore()) cleared_ = gamePlace();
  return moveLog_.length() > 0 && !over_ ? say("New game. Undo brings back the old one.") : say("New game.");
}

Text Match::rulesInWords() const {
  if (!rules().sided()) return rulesInWords_;
  const Text names[] = {lineup_.nameOf(lineup_.playerAt(0)), lineup_.nameOf(lineup_.playerAt(1))};
  return describeRules(rules(), game_.piece(), names);
}

void Match::rematch() {
  const int starter = lineup_.playerAt(1);
  lineup_ = nextLineup();
  lineup_.starter = starter;
  cleared_.reset();
  startGame(say("New game."));
}

std::optional<int> Match::betterStarter(int player) const {
  if (!permissions_.changes || solver_.state() != SolveState::Solved) return std::nullopt;
  const std::vector<int> safe = solver_.safeSeats(moveLog_.before(0));
  if (safe.empty() || std::ranges::count(safe, lineup_.seatOf(player)) > 0) return std::nullopt;
  return (player + lineup_.size() - safe.front()) % lineup_.size();
}

void Match::restartWith(int starter) {
  if (!permissions_.changes) return;
  Text news = keepForUndo();
  lineup_ = nextLineup();
  lineup_.starter = starter;
  startGame(std::move(news));
}

std::optional<int> Match::nextRival() const {
  if (!permissions_.changes || lineup_.size() != 2 || lineup_.people() != 1) return std::nullopt;
  const int computer = lineup_.players[0].computer ? 0 : 1;
  const int next = lineup_.rivalOf(computer) + 1;
  return won(1 - computer) && next < kRivalCount ? std::optional(next) : std::nullopt;
}

void Match::playNextRival() {
  const std::optional<int> next = nextRival();
  if (!next) return;
  keepForUndo();
  lineup_.rival = next;
  for (Player& player : lineup_.players) {
    player.wins = 0;
    if (player.computer) player.computer = kRivals[*next].level;
  }
  startGame(say("Now you play {rival}.", {{"rival", kRivals[*next].name}}));
}

void Match::seat(Lineup lineup, bool flipCoin) {
  if (seated_ && !permissions_.changes) return;
  Text news = seated_ ? keepForUndo() : Text();
  if (flipCoin) {
    lineup.starter = static_cast<int>(Random(seed_, kCoinStream).below(lineup.size()));
    Phrase result = lineup.mayBePlural(lineup.starter) ? phrase("The coin picks {player} to start.")
                                                       : phrase("The coin says that {player} starts.");
    if (lineup.isYou(lineup.starter)) result = phrase("The coin says that you start.");
    news = say(result, {{"player", lineup.mention(lineup.starter)}});
  }
  if (lineup.size() != lineup_.size()) return playWithMoreOrFewer(lineup);
  lineup_ = std::move(lineup);
  givenMoves_ = moveLog_.length();
  std::exchange(seated_, true) ? startGame(news) : seek(moveLog_.length(), news);
}

}  // namespace lm
