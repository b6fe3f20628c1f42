#pragma once

#include <array>
#include <memory>
#include <string>

#include "activities/tournament/tournament.hpp"
#include "activities/tournament/two_games.hpp"

namespace lm {

/// One pair's two games: on their own device, from a code; or on the coach's, which records the result.
class PairMatch : public Activity {
 public:
  enum class Stage { Names, Playing, Result };

  explicit PairMatch(Context& context) : Activity(context) {}
  /// From a Field Day draw or any other rules; or from the `round` and `table` of the stored tournament.
  static Result<std::unique_ptr<PairMatch>> open(Context& context, Place place);

  [[nodiscard]] Place place() const override;
  [[nodiscard]] std::optional<double> dueAt() const override { return match_->dueAt(); }
  void advance(int64_t budget) override { match_->advance(budget); }
  void receive(const Message& news) override;

  [[nodiscard]] const Match& match() const { return *match_; }
  [[nodiscard]] Stage stage() const { return stage_; }
  /// The code that opens this match; "" where there is none.
  [[nodiscard]] const std::string& code() const { return code_; }
  /// Whether this is the child with the bye, against the computer.
  [[nodiscard]] bool alone() const { return match_->lineup().people() == 1; }
  /// Whether it was opened from the tournament on this device, and leads back there.
  [[nodiscard]] bool fromDesk() const { return table() > 0 || byeOfDesk_; }
  /// 0 on a pair's own device.
  [[nodiscard]] int table() const { return pairing_.table; }
  /// What the stored tournament has for this table now, if it still has the table.
  [[nodiscard]] const std::optional<Pairing>& entered() const { return entered_; }
  [[nodiscard]] bool recorded() const;
  /// Whether the coach has entered another result, which only replaceResult() writes over.
  [[nodiscard]] bool disputed() const;
  /// "A wins both games." or "One game each."
  [[nodiscard]] Text describeResult() const;

  void start(const std::array<std::string, 2>& names);
  void startAlone();
  void showResult();
  void replaceResult();
  void leave();

 private:
  Result<Keys> findTable();
  /// The stored tournament, if it still has this match.
  [[nodiscard]] std::optional<Tournament> storedWithTable() const;
  /// The stored progress comes before the memo's, which may be an old page of the browser's history.
  Result<std::unique_ptr<Match>> openAtTable(const Keys& memo);
  void follow(std::unique_ptr<Match> match);
  void keepMatch(bool overrule);

  Keys link_;
  Keys rules_;
  std::string code_;
  int round_ = 0;
  bool byeOfDesk_ = false;
  Pairing pairing_;
  std::optional<Pairing> entered_;
  Keys names_;
  Stage stage_ = Stage::Names;
  std::unique_ptr<Match> match_;
};

/// The child with the bye plays the heat's game against the computer, with a way back to this round.
Place byeMatchOf(const Heat& heat, int round);

}  // namespace lm
