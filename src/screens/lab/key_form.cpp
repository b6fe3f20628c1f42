#include "screens/lab/key_form.hpp"

#include "rules/values.hpp"
#include "ui/controls.hpp"
#include "ui/fields.hpp"

namespace lm {
namespace {

constexpr TextStyle kProblem = theme::kNote.colored(theme::kDanger);

}  // namespace

Text KeyForm::takeProblem(std::string_view key) {
  if (!lab->problem() || lab->problem()->key != key) return {};
  problemShown_ = true;
  return lab->problem()->cause;
}

void KeyForm::text(std::string_view key, const Text& label, const Box& box) {
  const Edit edit = textField(ui, label, lab->typed(key), {.problem = takeProblem(key), .box = box});
  if (edit.text) set(key, *edit.text);
}

void KeyForm::list(std::string_view key, const Text& label, const std::vector<KeyChoice>& choices, const Box& box) {
  const std::string value = plainText(lab->typed(key));
  std::vector<Text> labels;
  labels.reserve(choices.size() + 1);
  int chosen = value.empty() ? 0 : -1;
  for (const KeyChoice& option : choices) {
    if (option.value == value && chosen < 0) chosen = static_cast<int>(labels.size());
    labels.push_back(option.label);
  }
  const Text problem = takeProblem(key);
  // A wrong word from a link is listed too, since picking the choice that is shown would change nothing.
  if (chosen < 0 && !problem.empty()) {
    chosen = static_cast<int>(labels.size());
    labels.push_back(symbol("?"));
  }
  ui.column(box, [&] {
    const std::optional<int> picked = dropDown(ui, label, labels, std::max(chosen, 0));
    if (picked && *picked < std::ssize(choices)) set(key, choices[*picked].value);
    ui.alert(problem, kProblem);
  });
}

void KeyForm::tick(std::string_view key, const Text& label, std::string_view flipped, bool tickedByDefault) {
  const bool isFlipped = plainText(lab->typed(key)) == flipped;
  if (checkbox(ui, label, isFlipped != tickedByDefault)) set(key, isFlipped ? "" : std::string(flipped));
  ui.alert(takeProblem(key), kProblem);
}

void KeyForm::ending() {
  list("last", say("Last move"),
       {{sayIn("the last move", "wins"), "wins"}, {sayIn("the last move", "loses"), "loses"}});
}

void KeyForm::playButton(const Text& label, bool primary, const Callback<Result<Keys>()>& link) {
  const ButtonOptions options{.kind = primary ? ButtonKind::Primary : ButtonKind::Outline,
                              .height = primary ? 46.0F : 36.0F,
                              .textSize = primary ? 18.0F : 16.0F,
                              .padding = 10};
  if (!button(ui, label, options)) return;
  const Result<Keys> game = link();
  if (game) lab.go({*game});
  whyNoGame_ = game.problem().cause;
}

void KeyForm::showOtherProblem() {
  if (lab->problem() && !problemShown_) ui.alert(lab->problem()->line());
}

}  // namespace lm
