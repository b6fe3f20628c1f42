#pragma once

#include <memory>

#include "activities/assignment/terms.hpp"
#include "activities/coach/game_choice.hpp"
#include "activities/coach/goal_check.hpp"
#include "activities/coach/venues.hpp"

namespace lm {

/// A lesson or some puzzles, in place of a game.
struct OtherTask {
  std::string key;
  int number = 0;
  Text goal;
};

/// Sets an assignment, and hands it out.
class Coach : public GameChooser {
 public:
  enum class Saving { Idle, Working, Saved, Failed };

  Coach(Context& context, GameChoice choice, Terms terms);
  /// From the keys of an assignment's game, `class`, `way` and `students`.
  static Result<std::unique_ptr<Coach>> open(Context& context, Keys link, std::optional<OtherTask> task);
  /// The link of the settings that were last changed on this device, less its `view`.
  static Keys lastForm(Context& context);
  static void setLastFormAside(Context& context);

  [[nodiscard]] Place place() const override;
  [[nodiscard]] std::optional<double> dueAt() const override;
  void advance(int64_t budget) override;
  void receive(const Message& news) override;

  [[nodiscard]] const Terms& terms() const { return terms_; }
  [[nodiscard]] const std::optional<OtherTask>& otherTask() const { return otherTask_; }
  [[nodiscard]] const std::optional<GoalCheck::Finding>& finding() const { return check_->finding(); }
  [[nodiscard]] bool hasGoal() const { return otherTask_ || terms_.goal > 0; }
  /// Not while the total is refused: the game then holds whatever was typed on the way to it.
  [[nodiscard]] bool ready() const { return otherTask_ || choice().totalProblem().empty(); }
  /// Empty for a lesson or puzzles.
  [[nodiscard]] Text rulesInWords() const;
  /// "Nim: Beat Hard twice"
  [[nodiscard]] Text title() const;
  /// The code of the language that the assignment is fixed in, or "" to leave that to the child.
  [[nodiscard]] const std::string& language() const { return language_; }
  [[nodiscard]] Keys link() const { return withLanguage(linkWith(game().keys())); }
  [[nodiscard]] std::optional<std::string> code() const;

  /// As an index into venues(); none until the coach has said.
  [[nodiscard]] std::optional<int> venue() const { return venue_; }
  [[nodiscard]] int way() const { return way_; }
  [[nodiscard]] Saving saving() const { return saving_; }

  /// Whether this copy is one that students cannot reach.
  [[nodiscard]] bool asksForAddress() const;
  [[nodiscard]] const std::string& typedAddress() const { return typedAddress_; }
  [[nodiscard]] Result<std::string> address() const;
  /// address() is good.
  [[nodiscard]] std::string url() const { return *address() + "#" + link().link(); }

  void setTerms(const Terms& terms);
  void setOtherTask(const std::optional<OtherTask>& task);
  void setLanguage(const std::string& code);
  void setVenue(int venue);
  void setWay(int way);
  void setAddress(const std::string& typed);
  void preview();
  /// As `sheet` writes it.
  void openSheet(const std::string& kind);
  void printWallSheet();
  void saveFile();
  void savePackage();

 private:
  void gameChanged() override;
  void noteChange();
  void rememberForm();
  void readAddress();
  /// Without its ending.
  [[nodiscard]] std::string fileName() const;
  [[nodiscard]] Keys linkWith(const Keys& gameKeys) const;
  [[nodiscard]] Keys withLanguage(Keys link) const;

  Terms terms_;
  std::optional<OtherTask> otherTask_;
  std::unique_ptr<GoalCheck> check_;
  std::optional<int> venue_;
  int way_ = 0;
  std::string language_;
  std::string typedAddress_;
  Saving saving_ = Saving::Idle;
  bool changed_ = false;
};

}  // namespace lm
