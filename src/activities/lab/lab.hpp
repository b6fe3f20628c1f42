#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "activities/activity.hpp"
#include "activities/lab/lab_place.hpp"
#include "rules/family.hpp"

namespace lm {

/// The part that a place opens. The way in gets its game, and a family with no table has only Winner.
LabPart settlePart(LabPlace& place);
Keys noginsTableLink();

/// The families that the Lab offers: those with a first study.
std::vector<const Family*> labFamilies();
/// Whether the family's places lie in a grid, and not in a line.
bool studiedOnSquares(const Family& family);
/// The keys of the family and of its kin, which have the same size key and are chosen by their rules.
const std::vector<std::string>& keysOfKin(const Family& family);
/// Whether one of the two keys stands in place of the other.
bool areRivals(const Family& family, std::string_view key, std::string_view other);
/// Whether they differ only in their size key, as rows and rings do.
bool haveSameRules(const Family& family, const Family& other);
/// Sets a key, and takes out those that stand in its place.
void setRule(Keys& keys, const Family& family, std::string_view key, std::string_view text);
/// Whether the key is the family's size, or one that a new size makes void.
bool shapesTheTable(const Family& family, std::string_view key);

/// What the parts of the Lab share: their whole state is keys, kept as typed, from which each works out its results.
class Lab : public Activity {
 public:
  Lab(Context& context, LabPart part) : Activity(context), part_(part) {}

  /// Refuses a link that the form could not put right. Any other mistake becomes problem().
  std::optional<Problem> open(LabPlace place);

  [[nodiscard]] Place place() const final;
  /// Within the Lab, every part's settings go along.
  void go(Place destination) final;
  [[nodiscard]] std::optional<double> dueAt() const final {
    return answersKeys() && progress() ? std::optional(0.0) : std::nullopt;
  }

  [[nodiscard]] LabPart part() const { return part_; }
  /// To a part, with the same rules, and with its own settings as they were left.
  [[nodiscard]] Keys linkTo(LabPart part) const;
  /// The part of the tab that was open last.
  [[nodiscard]] LabPart partLeftIn(LabTab tab) const;
  [[nodiscard]] const Family& family() const { return *family_; }
  /// Whether the family's games have this rule.
  [[nodiscard]] bool hasRule(std::string_view key) const;
  /// The key's text, or its default.
  [[nodiscard]] std::string typed(std::string_view key) const;
  /// A line that stands in for the form while that is closed.
  [[nodiscard]] virtual Text keysInBrief() const;
  /// Whether the part studies the shared rules. The others only carry them from one part to the next.
  [[nodiscard]] bool studiesRules() const;
  /// The rules and what was found of them, as a kept finding gives them.
  [[nodiscard]] virtual Text report() const { return paragraph({keysInBrief(), status()}); }
  /// The note of this view, if it is among the kept findings.
  [[nodiscard]] std::optional<std::string> keptNote() const;
  [[nodiscard]] std::string note() const {
    return whyNotKept_.empty() ? keptNote().value_or(carried_.note) : carried_.note;
  }
  [[nodiscard]] const Text& whyNotKept() const { return whyNotKept_; }
  [[nodiscard]] const std::optional<Problem>& problem() const { return problem_; }
  /// If not, the results are those of some half-typed value, and must not be shown. A wrong `at` spoils none.
  [[nodiscard]] bool answersKeys() const { return !problem_ || problem_->key == "at"; }

  [[nodiscard]] virtual Text heading() const = 0;
  /// How to read the marks, where there are any.
  [[nodiscard]] virtual Text underHeading() const { return {}; }
  /// The latest finding, for the live region.
  [[nodiscard]] virtual Text status() const = 0;
  /// From 0 to 1, while there is work to do.
  [[nodiscard]] virtual std::optional<float> progress() const = 0;
  /// Whether there are results to save.
  [[nodiscard]] virtual bool hasResults() const = 0;
  /// The game that "Play this game" opens, or why there is none.
  [[nodiscard]] virtual Result<Keys> gameLink() const;

  void set(const std::string& key, const std::string& text);
  /// Each family keeps its own keys, for coming back.
  void switchFamily(const Family* family);
  /// The note of a finding that is kept is saved as it is typed.
  void typeNote(const std::string& note);
  void keepAsFinding();
  virtual void saveTable() {}
  virtual void savePicture() {}

 protected:
  /// The keys of this part that are not rules.
  [[nodiscard]] virtual std::span<const std::string_view> optionKeys() const = 0;
  [[nodiscard]] virtual std::string defaultOption(std::string_view /*key*/) const { return ""; }
  /// Brings the other keys into line with one that was edited.
  virtual void edited(std::string_view /*key*/) {}
  /// Reads the keys and sets up the work. On a problem it changes nothing.
  virtual std::optional<Problem> study() = 0;

  void restudy(bool withHeadStart = true);
  /// Refuses a game that has no table, too.
  [[nodiscard]] static Result<Ruleset> readGame(const Keys& keys);

  Keys ruleKeys_;
  Keys options_;
  Text whyNotKept_;

 private:
  std::optional<Problem> openRules(Keys keys);
  [[nodiscard]] bool needsTable() const;
  /// None, of a game that no other part could study.
  [[nodiscard]] Keys sharedRules() const;
  /// What the parts that are not open should find.
  [[nodiscard]] LabPlace left() const;

  LabPart part_;
  const Family* family_ = families().front();
  std::map<const Family*, Keys> otherFamilies_;
  LabPlace carried_;
  std::optional<Problem> problem_;
};

}  // namespace lm
