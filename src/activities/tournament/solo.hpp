#pragma once

#include <memory>

#include "activities/tournament/computer_match.hpp"
#include "activities/tournament/tournament.hpp"
#include "activities/tournament/two_games.hpp"

namespace lm {

/// Practice alone: a short tournament of one person and five computer players. It has a save of its own, so
/// it never touches a real tournament on the same device.
class SoloTournament : public Activity {
 public:
  static constexpr int kRounds = 3;
  static constexpr int kYou = 0;

  explicit SoloTournament(Context& context) : Activity(context) {}
  /// From the `family` and `surprises` of a posted list, if any.
  static Result<std::unique_ptr<SoloTournament>> open(Context& context, Place place);

  [[nodiscard]] Place place() const override;
  [[nodiscard]] std::optional<double> dueAt() const override;
  void advance(int64_t budget) override;
  void receive(const Message& news) override;

  [[nodiscard]] const Tournament& tournament() const { return tournament_; }
  [[nodiscard]] int roundNumber() const { return static_cast<int>(tournament_.rounds.size()); }
  [[nodiscard]] const Heat& heat() const { return tournament_.rounds.back()[0]; }
  [[nodiscard]] const Pairing& yourPairing() const;
  /// In the language in use. The save holds the names in English.
  [[nodiscard]] static Text nameOf(int player);
  [[nodiscard]] int opponent() const { return std::max(yourPairing().first, yourPairing().second); }
  /// Null between matches.
  [[nodiscard]] const Match* match() const { return match_.get(); }
  /// Whether your match is over, and the other tables are still playing.
  [[nodiscard]] bool waitingForOthers() const { return !yourPairing().awaitsResult() && !roundOver(); }
  [[nodiscard]] bool roundOver() const { return tournament_.resultsMissing(roundNumber() - 1) == 0; }
  [[nodiscard]] bool finished() const { return roundOver() && roundNumber() >= kRounds; }
  [[nodiscard]] double drawnAt() const { return drawnAt_; }
  [[nodiscard]] Text describeState() const;

  void playRound();
  void endMatch();
  void nextRound();
  void startAgain();

 private:
  void playOtherTables(int64_t budget);
  void drawFirstRound();
  void follow(std::unique_ptr<Match> match);
  /// From the memo of place(). Returns false, and changes nothing, where that holds no practice.
  bool resume(Keys memo);
  bool resumeSaved();
  void save();

  Keys list_;
  Tournament tournament_;
  std::unique_ptr<Match> match_;
  std::unique_ptr<ComputerMatch> otherTable_;
  double drawnAt_ = 0;
};

}  // namespace lm
