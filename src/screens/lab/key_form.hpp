#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "activities/lab/lab.hpp"
#include "base/callback.hpp"
#include "screens/screen.hpp"

namespace lm {

/// One choice of a drop-down list, and the text that it gives its key.
struct KeyChoice {
  Text label;
  std::string value;
};

constexpr Box kHalfLine{.grow = 1, .minWidth = 110};
constexpr Box kWholeLine{.grow = 1, .minWidth = 200};

/// Controls that each edit one key of the Lab, and show its problem.
class KeyForm {
 public:
  KeyForm(Ui& owner, Handle<Lab> activity, Text& whyNoGame) : ui(owner), lab(activity), whyNoGame_(whyNoGame) {}

  void text(std::string_view key, const Text& label, const Box& box = kHalfLine);
  /// The first choice stands for a key that is absent.
  void list(std::string_view key, const Text& label, const std::vector<KeyChoice>& choices, const Box& box = kHalfLine);
  /// The key is `flipped` or absent. The box is ticked for `flipped`, or with `tickedByDefault` for its absence.
  void tick(std::string_view key, const Text& label, std::string_view flipped, bool tickedByDefault = false);
  /// Whether the last move wins or loses.
  void ending();
  /// Controls of kHalfLine stand side by side.
  void lines(Content controls) { ui.row({.gap = 8}, controls); }
  void set(std::string_view key, const std::string& value) const { lab.send(&Lab::set, std::string(key), value); }
  /// A button that leads to a match, or leaves the reason why it cannot in `whyNoGame`.
  void playButton(const Text& label, bool primary, const Callback<Result<Keys>()>& link);

  /// A problem with a key that has no control so far.
  void showOtherProblem();

  Ui& ui;
  const Handle<Lab> lab;

 private:
  Text takeProblem(std::string_view key);

  Text& whyNoGame_;
  bool problemShown_ = false;
};

/// What the form calls a rule's field.
Text labelOfRule(std::string_view key);
/// The form for a game's rules. `without` is a key to leave out, and `first` are controls that come before the rules.
void showRulesForm(KeyForm& form, std::string_view without = "", Content first = [] {});

}  // namespace lm
