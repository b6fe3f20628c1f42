#pragma once

#include <memory>
#include <optional>
#include <string>

#include "activities/lab/lab.hpp"
#include "activities/lab/mark_table.hpp"
#include "activities/lab/pattern_study.hpp"

namespace lm {

/// A part of the Lab that shows the table of one game, and looks for its pattern.
class OneGameLab : public Lab {
 public:
  using Lab::Lab;

  [[nodiscard]] const MarkTable& table() const { return table_; }
  /// Null for a game of which no pattern is sought.
  [[nodiscard]] const PatternStudy* patternStudy() const { return study_.get(); }
  [[nodiscard]] bool searching() const { return study_ && !study_->done() && !stopped_; }
  /// The Grundy values to plot: the table's, or in Pattern the first that the search of a row found. Often empty.
  [[nodiscard]] std::vector<int32_t> plot() const;
  /// The pattern in words, how far the search looked, or a board's shares. Empty while that is not known.
  [[nodiscard]] Text finding() const;
  [[nodiscard]] Result<Keys> selectedGameLink() const;

  [[nodiscard]] Text underHeading() const override { return table_.sheet().meaning(); }
  [[nodiscard]] std::optional<float> progress() const override;
  [[nodiscard]] bool hasResults() const override { return table_.ready() && !progress(); }

  [[nodiscard]] Text report() const override;

  void advance(int64_t budget) override;
  /// Pauses the search, or goes on with it.
  void setStopped(bool stopped);
  void select(SheetSpot spot);
  /// Of a pile. `direction` is 1 or -1.
  void turnPage(int direction);
  void savePicture() override;

 protected:
  /// Starts the search, unless it is the one in hand, and the table as soon as it can.
  void seekPattern(const Ruleset& rules, const Position& layer, PatternStudy::Effort effort);
  [[nodiscard]] std::optional<PatternStudy::Repetition> repetition() const;
  /// A width at which the period shows as columns.
  [[nodiscard]] int naturalWrap(int64_t pile) const;
  [[nodiscard]] Result<std::optional<Coords>> readPoint(TableAxes::Kind kind) const;
  /// Sets the table going. It is called again once the search ends, since the pattern decides the layout.
  virtual void showTable() = 0;
  [[nodiscard]] Text figuresInWords() const { return study_ ? study_->figuresInWords() : Text(); }
  /// The table's, and what is drawn over it.
  [[nodiscard]] Text legend() const;

  MarkTable table_;
  std::optional<Coords> point_;  ///< What `at` selects.

 private:
  [[nodiscard]] bool tableWaits() const { return searching() && study_->comesFirst(); }
  void layOut();
  /// The special moves left, where they are not those of the start, and the rules that changes are counted from.
  [[nodiscard]] Text viewInWords() const;

  Text whenItHolds_;
  Ruleset sought_;
  Position soughtLayer_{};
  std::unique_ptr<PatternStudy> study_;
  bool stopped_ = false;
};

}  // namespace lm
