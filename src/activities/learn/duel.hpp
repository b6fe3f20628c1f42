#pragma once

#include <memory>

#include "activities/learn/chart.hpp"
#include "activities/learn/exercise.hpp"
#include "activities/play/hosting.hpp"

namespace lm::learn {

/// How far a duel has got. Its game has no seed, which is the round's.
struct DuelState {
  int round = 0;
  unsigned won = 0;
  std::optional<int> seat;  ///< None until a game has begun.
  std::optional<std::string> played;
  bool moveWasShown = false;

  void fields(Fields& fields) {
    fields.number(always("round"), round, {0, 1'000'000});
    fields.number(always("won"), won, {0, (1 << limits::kPlayers) - 1});
    fields.number("seat", seat, {0, limits::kPlayers - 1});
    fields.text("played", played);
    fields.flag("shown", moveWasShown);
  }
};

/// Games against the best computer, until the step's aim is met. The child is player 0, and there is no match
/// until she has a seat.
class Duel : public Hosting<Exercise> {
 public:
  using StartPicker = Callback<std::vector<Coords>(const Solver&)>;

  /// `opening` holds moves that were played before the child's turn in a FindMove. Without `marks`, it shows those that
  /// the step asks for. `pickStart` puts a smaller start in place of the game's.
  Duel(Context& context, const LessonStep& step, Game game, uint64_t seed, const Keys& memo = {}, Chart marks = {},
       std::string opening = "", const StartPicker& pickStart = nullptr);

  [[nodiscard]] Keys memo() const override;
  [[nodiscard]] std::optional<double> dueAt() const override;
  void advance(int64_t budget) override;
  void askForHelp() override;

  [[nodiscard]] Text rulesInWords() const override { return match_ ? match_->rulesInWords() : game_.rulesInWords(); }
  [[nodiscard]] const Chart& chart() const { return chart_; }
  /// The child's mark for landing there now.
  [[nodiscard]] Mark markAt(Coords place) const;
  /// Empty unless the marks have left the felt.
  [[nodiscard]] Text whyMarksAreHidden() const;
  /// The seat and the moves, even of a game that has been judged.
  [[nodiscard]] Keys gameSoFar() const;
  /// Whether this game has been judged, so that what is left is to play again or go on.
  [[nodiscard]] bool settled() const { return settled_; }
  /// Whether the one decision of a FindMove or FindSeat was wrong, and is being played out.
  [[nodiscard]] bool missed() const { return missed_; }
  /// After a miss there is no winning move left to ask for.
  [[nodiscard]] Text prompt() const override { return missed_ ? Text() : Exercise::prompt(); }
  [[nodiscard]] int wins() const;
  [[nodiscard]] int winsNeeded() const;

  void chooseSeat(int seat);
  void playAgain();

 private:
  void begin();
  void setUp();
  void open(int seat, const std::string& moves);
  void matchChanged() override { judge(); }
  [[nodiscard]] DuelState withGame(const DuelState& state) const;
  void judge();
  void judgeDecision();
  void judgeGame();
  void judgeSteering();
  [[nodiscard]] bool marksCount() const;
  [[nodiscard]] Text explainLoss() const;
  [[nodiscard]] Text whoShouldLose() const;
  [[nodiscard]] int seat() const { return match_->lineup().seatOf(0); }
  [[nodiscard]] bool oneDecision() const { return step_.aim == Aim::FindMove || step_.aim == Aim::FindSeat; }

  Context& context_;
  Solver largest_{rules()};
  DuelState remembered_;  ///< The game that was left, until it is ready.
  uint64_t seed_;
  Chart chart_;
  std::string opening_;
  int openingLength_ = 0;
  int round_ = 0;
  unsigned won_ = 0;  ///< A bit for each win; in a Steer, for each player who has lost.
  bool settled_ = false;
  bool missed_ = false;
  bool moveWasShown_ = false;
};

/// `largest` has solved the game of the step.
std::vector<Coords> startOfProof(const Solver& largest, const LessonStep& proof, uint64_t seed, int round, int wins);

}  // namespace lm::learn
