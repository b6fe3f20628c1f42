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

  [[nodiscard]] const Match& match() const { return *match_; }
  [[nodiscard]] Stage stage() const { return stage_; }
  /// The code that opens this match; "" where there is none.
  [[nodiscard]] const std::string& code() const { return code_; }
  /// 0 on a pair's own device.
  [[nodiscard]] int table() const { return pairing_.table; }
  [[nodiscard]] bool recorded() const;
  /// "A wins both games." or "One game each."
  [[nodiscard]] Text describeResult() const;

  void start(const std::array<std::string, 2>& names);
  void showResult();
  void leave();

 private:
  Result<Keys> findTable(Keys& memo);
  /// The stored tournament, if it still has this match.
  [[nodiscard]] std::optional<Tournament> storedWithTable() const;
  void recordResult();

  Keys link_;
  Keys rules_;
  std::string code_;
  int round_ = 0;
  Pairing pairing_;
  Stage stage_ = Stage::Names;
  std::unique_ptr<Match> match_;
};

}  // namespace lm
