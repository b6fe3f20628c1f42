#pragma once

#include <memory>
#include <optional>

#include "solve/marks.hpp"
#include "solve/part_values.hpp"

namespace lm {

/// Whether its table is one line, in which each size is the start of a game: one pile, row or ring with rules that the
/// search for a period of marks does not know.
bool isTabledBySize(const Ruleset& rules);

/// The marks and numbers of any game that the Lab tables, from one position down.
class TableMarks final : public Job {
 public:
  TableMarks(const Ruleset& rules, const Position& from, Wanted wanted, bool withGrundy = false);

  [[nodiscard]] const Solver& solver() const { return places_ ? places_->solver() : *sizes_; }
  [[nodiscard]] bool tooBig() const { return solver().state() == SolveState::TooBig; }
  [[nodiscard]] bool grundyDecides() const { return grundyDecides_; }

  // These need done(), and not tooBig().

  [[nodiscard]] Mark mark(const Position& position) const { return chartMarkOf(solver(), position); }
  [[nodiscard]] std::optional<int64_t> length(const Position& position) const {
    return solver().outcome(position).length;
  }
  [[nodiscard]] std::optional<int64_t> grundy(const Position& position) const;

 private:
  bool work(int64_t& budget) override;
  [[nodiscard]] float partDone() const override { return places_ ? places_->progress() : sizes_->progress(); }

  // One or the other.
  std::unique_ptr<Marks> places_;
  std::unique_ptr<Solver> sizes_;
  std::unique_ptr<PartValues> values_;
  bool grundyDecides_ = false;
};

}  // namespace lm
