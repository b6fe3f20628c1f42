#pragma once

#include <memory>

#include "activities/coach/game_choice.hpp"
#include "activities/paper/worksheet.hpp"

namespace lm {

/// A board or a worksheet for any game, to look at and to print.
class Sheets : public GameChooser {
 public:
  enum class Kind { Board, Worksheet };

  Sheets(Context& context, GameChoice choice, Kind kind);
  /// From rules and `sheet`.
  static Result<std::unique_ptr<Sheets>> open(Context& context, Keys link);

  [[nodiscard]] Place place() const override;
  [[nodiscard]] std::optional<double> dueAt() const override;
  void advance(int64_t budget) override;
  void receive(const Message& news) override;

  /// The code of the language to print in, or "" for that of the screen.
  [[nodiscard]] const std::string& language() const { return language_; }
  [[nodiscard]] Kind kind() const { return kind_; }
  /// From 0 to 1, while the key is being worked out.
  [[nodiscard]] std::optional<float> waiting() const;
  [[nodiscard]] Text obstacle() const { return worksheet_ ? worksheet_->obstacle() : Text(); }
  /// The pages without their words; none while waiting, or where there is an obstacle.
  [[nodiscard]] const std::vector<paper::Drawing>& pages() const { return pages_; }
  /// What the first page says. There are pages.
  [[nodiscard]] Text words() const;

  void setKind(Kind kind);
  void setLanguage(const std::string& code);
  void print();

 private:
  void drawPages();
  void gameChanged() override { setKind(kind_); }

  std::string language_;
  Kind kind_ = Kind::Board;
  std::unique_ptr<paper::Worksheet> worksheet_;
  std::vector<paper::Drawing> pages_;
};

}  // namespace lm
