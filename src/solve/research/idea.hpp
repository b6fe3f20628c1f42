#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "rules/keys.hpp"
#include "solve/research/formula.hpp"

// A student's conjecture about one pile, as key=value words.
//
//   take="3 or b" special=1   `take`, `special`, `uses` and `avoid` may hold one or two letters between them
//   b=1-99 b-is=odd           a letter's values: all, odd, even, or multiples (of `b-of`)
//   measure=period predict=2  the period, share or shift, as a formula
namespace lm {

enum class Measure { Period, Share, Shift };

constexpr std::string_view kMeasureIds[] = {"period", "share", "shift"};
constexpr std::string_view kLetterRange = "1-20";

/// A list of amounts and ranges whose numbers are formulas.
struct LetterRule {
  struct Item {
    Formula first;
    std::optional<Formula> last;
  };

  static Result<LetterRule> read(std::string_view key, std::string_view typed);

  std::string key;
  std::vector<Item> items;
  /// As it was understood, with every range as `a..b`.
  std::vector<std::string> written;
};

/// The letters of the rules that can be read, sorted.
std::string lettersIn(const Keys& keys);

struct Conjecture {
  static constexpr size_t kMostValuesOfOne = 1000;
  static constexpr size_t kMostValuesOfTwo = 100;

  static Result<Conjecture> read(const Keys& keys);

  /// Games are numbered with the first letter running fastest.
  [[nodiscard]] int count() const;
  [[nodiscard]] LetterValues valuesAt(int index) const;
  /// Or why these values give no game.
  [[nodiscard]] Result<Ruleset> gameAt(int index) const;

  std::vector<LetterRule> rules;
  Keys fixedRules;
  std::string letters;
  /// For each letter, rising.
  std::vector<std::vector<int64_t>> values;
  Measure measure = Measure::Period;
  Formula prediction;
};

struct IdeaResult {
  enum class Kind { Untried, Holds, Fails, NoGame, NoValue, Unproved };

  Kind kind = Kind::Untried;
  Share predicted;
  // As PatternSearch gives them.
  int64_t period = 0;
  Share share;
  std::optional<int64_t> shift;
};

/// Tries each game of an idea, the smallest first: by its larger letter, and then by the sum of its letters.
class IdeaTest final : public Job {
 public:
  explicit IdeaTest(Conjecture idea);

  [[nodiscard]] const Conjecture& idea() const { return idea_; }
  /// By the number of the game.
  [[nodiscard]] const std::vector<IdeaResult>& results() const { return results_; }
  [[nodiscard]] int count(IdeaResult::Kind kind) const;
  /// The number of the smallest game so far with this result.
  [[nodiscard]] std::optional<int> smallest(IdeaResult::Kind kind) const;

 private:
  bool work(int64_t& budget) override;
  [[nodiscard]] float partDone() const override { return fractionDone(tried_, std::ssize(order_)); }
  /// Untried while the search goes on.
  IdeaResult attempt(int index, int64_t& budget);

  Conjecture idea_;
  std::vector<int> order_;
  std::vector<IdeaResult> results_;
  int tried_ = 0;
  std::unique_ptr<PatternSearch> search_;
};

}  // namespace lm
