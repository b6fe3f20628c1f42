#pragma once

#include <memory>

#include "activities/assignment/task.hpp"
#include "activities/assignment/terms.hpp"
#include "activities/play/match.hpp"

namespace lm {

/// Games to win, one after another, each from the start. The student is player 0.
class GameTask : public Task {
 public:
  /// With a seed, the computer makes the same choices for everybody.
  GameTask(Context& context, Game game, Terms terms, std::optional<uint64_t> seed);
  /// From rules, terms and `seed`. It passes over `moves`: a game that someone else began earns nothing.
  static Result<std::unique_ptr<GameTask>> open(Context& context, Keys link);

  /// The keys that open() reads.
  [[nodiscard]] Keys link() const;
  [[nodiscard]] const Terms& terms() const { return terms_; }
  [[nodiscard]] const Match& match() const { return *match_; }
  [[nodiscard]] bool asksWhoStarts() const { return asksWhoStarts_; }

  [[nodiscard]] Text goal() const override { return terms_.nameGoal(game_.rules); }
  [[nodiscard]] Text listed() const override { return terms_.nameTask(game_); }
  [[nodiscard]] int achieved() const override;
  [[nodiscard]] int required() const override { return terms_.goal; }
  [[nodiscard]] std::vector<Text> work() const override;
  [[nodiscard]] Keys state() const override { return state_; }
  [[nodiscard]] Keys results() const override;
  void resume(const Keys& state) override;

  [[nodiscard]] std::optional<double> dueAt() const override { return helpInUse() != helpNoted_ ? 0 : match_->dueAt(); }
  void advance(int64_t budget) override;

  void playAgain();
  void chooseStarter(bool student);

 private:
  /// A game counts once, as the best way that it ended: undo can end it many times.
  enum class Ending { None, Lost, Won };

  void startGame();
  void seatPlayers(int starter, const std::string& moves);
  void noteChange();
  void noteHelp();
  void judgeGame();
  [[nodiscard]] bool helpInUse() const;
  [[nodiscard]] int finished() const { return earlierGames_ + (ending_ == Ending::None ? 0 : 1); }
  [[nodiscard]] int won() const { return earlierWins_ + (ending_ == Ending::Won ? 1 : 0); }

  Game game_;
  Terms terms_;
  std::optional<uint64_t> fixedSeed_;
  uint64_t seed_ = 0;
  int earlierGames_ = 0;
  int earlierWins_ = 0;
  Ending ending_ = Ending::None;
  bool asksWhoStarts_ = false;
  bool helped_ = false;  ///< In this game.
  bool helpNoted_ = false;
  int movesNoted_ = 0;
  std::unique_ptr<Match> match_;
  Keys state_;
};

}  // namespace lm
