#pragma once

#include "activities/lab/one_game_lab.hpp"

namespace lm {

/// W and L for any game of two players, in any layer.
class TableLab final : public OneGameLab {
 public:
  static constexpr int kWidestWrap = 1000;

  explicit TableLab(Context& context) : OneGameLab(context, LabPart::Table) {}

  /// The last valid keys. Null if there have been none.
  [[nodiscard]] const MarkTable::Question* question() const { return question_ ? &*question_ : nullptr; }
  /// The value of `against` that keeps the present rules.
  [[nodiscard]] const std::string& presentRules() const { return presentRules_; }
  /// Sentences on what the table shows.
  [[nodiscard]] Text notes() const;

  [[nodiscard]] Text heading() const override { return say("Lab: which positions win?"); }
  [[nodiscard]] Text status() const override;
  [[nodiscard]] std::optional<float> progress() const override;

  void advance(int64_t budget) override;
  void saveTable() override;

 private:
  [[nodiscard]] std::span<const std::string_view> optionKeys() const override;
  void edited(std::string_view key) override;
  std::optional<Problem> study() override;
  void showTable() override;

  [[nodiscard]] Result<TableAxes> readAxes(const Ruleset& rules) const;
  [[nodiscard]] Result<std::optional<TableAxes>> readAgainst(const TableAxes& axes) const;
  void writeLines(int64_t budget);

  std::optional<MarkTable::Question> question_;
  std::string presentRules_;
  int wrap_ = 0;
  /// A pile's file while it is being written, and the next size for it.
  std::string csv_;
  int64_t nextSaved_ = 0;
};

}  // namespace lm
