#pragma once

#include <memory>
#include <utility>

#include "activities/activity.hpp"
#include "activities/play/game.hpp"
#include "activities/play/help.hpp"
#include "activities/play/lineup.hpp"
#include "activities/play/move_log.hpp"
#include "base/callback.hpp"

namespace lm {

/// What a PlayPlace says, with its rules and moves checked.
struct LinkedMatch {
  Game game;
  Lineup lineup;
  MatchState state;
  std::vector<Move> played;
};

Result<LinkedMatch> readMatch(const PlayPlace& place, uint64_t seedIfNone);

/// Games of one ruleset between the same players: turns, the computer, undo and the score.
/// Another activity has one through hosting.hpp.
class Match : public Activity {
 public:
  /// The lineup has one player for each of the game's, and stands in place of the state's own players.
  Match(Context& context, Game game, Lineup lineup, const MatchState& state, Permissions permissions = {});
  /// Without `seats` it waits for seat().
  static Result<std::unique_ptr<Match>> open(Context& context, const PlayPlace& place, Permissions permissions = {});

  /// Called after each change to the moves or the players.
  Callback<void(const Match&)> onChange;
  /// Called after the move that ends a game.
  Callback<void()> onEnd;
  /// Called with the moves and seats of a game for two that a person here has just lost, once it is solved.
  using LossHandler = Callback<void(const Match&, const MoveLog&, const Lineup&)>;
  LossHandler onLoss;

  [[nodiscard]] MatchState state() const;
  [[nodiscard]] PlayPlace playPlace() const;
  [[nodiscard]] Place place() const override { return placeOf(playPlace()); }
  /// The game alone, with no review and no way back: what is worth keeping for later.
  [[nodiscard]] Place gamePlace() const;
  /// A link for someone else: no names and no score.
  [[nodiscard]] Keys sharedLink(bool withMoves) const;
  [[nodiscard]] std::optional<double> dueAt() const override;
  void advance(int64_t budget) override;
  /// The next child must not play on in this one's game, which would replace her own.
  void follow(const SaveChanges& changes) override {
    if (changes.player && playedBy_) go({});
  }

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const Ruleset& rules() const { return game_.rules; }
  [[nodiscard]] const Text& title() const { return title_; }
  /// With the players' names on their own moves.
  [[nodiscard]] Text rulesInWords() const;
  [[nodiscard]] const Lineup& lineup() const { return lineup_; }
  [[nodiscard]] const Permissions& permissions() const { return permissions_; }
  [[nodiscard]] const MoveLog& moveLog() const { return moveLog_; }
  [[nodiscard]] const Position& position() const { return moveLog_.position(); }
  [[nodiscard]] const Solver& solver() const { return solver_; }
  /// The keys of the Field Day draw that gave the rules; empty for any other game.
  [[nodiscard]] const Keys& draw() const { return draw_; }
  [[nodiscard]] bool seated() const { return seated_; }
  /// Whether people alone are expected, while it is not yet seated.
  [[nodiscard]] bool amongFriends() const { return amongFriends_; }
  /// The players of the game before, to offer while it is not yet seated.
  [[nodiscard]] const std::optional<Lineup>& expected() const { return expected_; }
  void expect(std::optional<Lineup> players) { expected_ = std::move(players); }
  /// The players as the next game takes them: after a result, with that counted and the next player to start.
  [[nodiscard]] Lineup nextLineup() const;
  /// Whoever made the move with this index.
  [[nodiscard]] Actor actorOf(int index) const;
  [[nodiscard]] bool over() const { return over_; }
  /// As an index into the lineup, like every `player` here.
  [[nodiscard]] int mover() const { return lineup_.playerAt(position().mover); }
  [[nodiscard]] bool awaitsPerson() const { return seated_ && !over_ && lineup_.players[mover()].isHere(); }
  /// Whether the game is over and the player won it or, where it has one loser, is not that one.
  [[nodiscard]] bool won(int player) const;
  [[nodiscard]] bool personWon() const;
  [[nodiscard]] int score(int player) const { return lineup_.players[player].wins + (won(player) ? 1 : 0); }
  /// Whether the top level really is perfect in this game.
  [[nodiscard]] bool exact() const { return rules().players == 2 && solver_.state() != SolveState::TooBig; }
  /// When the last move was played, for its animation.
  [[nodiscard]] double movedAt() const { return movedAt_; }
  /// What just happened that was not a move, such as an undo.
  [[nodiscard]] const Text& news() const { return news_; }
  /// Why the move just tried was not played, or the help not given.
  [[nodiscard]] const Text& refusal() const { return refusal_.empty() ? help_.refusal() : refusal_; }
  /// From 0 to 1, while the players are kept waiting by the computer or the solver.
  [[nodiscard]] std::optional<float> waiting() const;

  /// Any move at all may be tried, at any time. Only a legal one on a person's turn is played.
  void tryMove(Move move);
  [[nodiscard]] bool canTakeBack() const { return undoTarget().has_value(); }
  [[nodiscard]] bool canUndo() const { return canTakeBack() || (permissions_.undo && cleared_); }
  [[nodiscard]] bool canRedo() const { return permissions_.undo && moveLog_.length() < moveLog_.fullLength(); }
  /// Before a person has moved, it brings back the game that this one cleared.
  void undo();
  void redo();
  /// The next player starts, and the score stands.
  void rematch();
  /// Who should start so that the player is safe, where that is not so now. It needs the game solved.
  [[nodiscard]] std::optional<int> betterStarter(int player) const;
  /// A new game, and the score stands.
  void restartWith(int starter);
  /// Another Field Day draw for the same players, and the score stands.
  void drawAgain();
  /// Opens the editor, which can come back to this game.
  void changeRules();
  /// The one after the rival that the one person has just beaten.
  [[nodiscard]] std::optional<int> nextRival() const;
  void playNextRival();
  /// Starts afresh with these players; but a match that was not yet seated keeps the moves of its link.
  /// More or fewer players make it another game.
  void seat(Lineup lineup, bool flipCoin);
  /// Gives up the long wait. A computer that caused it drops to Hard.
  void stopWaiting();
  /// Leads to onLoss, if the game is lost. A move that is played here calls it.
  void noteLoss();

  [[nodiscard]] const Help& help() const { return help_; }
  Help& help() { return help_; }
  void askForHint();
  void retryFromReviewed();

 private:
  void resume(const MatchState& state);
  void standUp();
  void playMove(const Move& move);
  void seek(int length, Text news);
  void startGame(Text news);
  void changed();
  void tellLoss();
  /// Notes this game for Undo, if it has moves or a score to lose. Returns the news of a new game.
  Text keepForUndo();
  void playWithMoreOrFewer(const Lineup& lineup);
  [[nodiscard]] bool isPersonsTurnAt(int length) const;
  [[nodiscard]] std::optional<int> undoTarget() const;
  [[nodiscard]] bool needsSolving() const;

  Game game_;
  // Every frame shows these, and they are slow to word.
  Text title_ = game_.title();
  Text rulesInWords_ = game_.rulesInWords();
  Lineup lineup_;
  uint64_t seed_;
  Permissions permissions_;
  Keys draw_;
  bool seated_ = true;
  bool amongFriends_ = false;
  std::optional<Lineup> expected_;
  std::optional<Place> cleared_;
  std::optional<int> playedBy_;
  int givenMoves_ = 0;  ///< The first moves, which were made before these players sat down.
  MoveLog moveLog_{game_.rules, game_.start()};
  bool over_ = false;
  std::optional<std::pair<MoveLog, Lineup>> lost_;  ///< Until onLoss is told. A rematch may begin before that.

  Solver solver_{game_.rules};
  std::unique_ptr<Thinking> thinking_;
  double changedAt_ = 0;
  double movedAt_ = 0;
  Text news_;
  Text refusal_;

  Help help_{solver_, moveLog_, lineup_, permissions_};
};

}  // namespace lm
