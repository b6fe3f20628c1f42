#include "activities/lab/findings.hpp"
#include "screens/lab/lab_screen.hpp"
#include "ui/controls.hpp"
#include "ui/fields.hpp"

namespace lm {
namespace {

void showFinding(Ui& ui, Handle<FindingsLab> lab, const Finding& finding, int number) {
  using namespace theme;
  const FindingsLab::Words* words = lab->wordsOf(finding);
  ui.column(Role::Group, say("Finding {number}", {{"number", number}}), {.pad = 12, .gap = 6, .look = kWell}, [&] {
    ui.heading(2, words != nullptr ? words->title : say("Working…"), kStrong);
    if (words != nullptr) ui.text(words->report, kBody.sized(16));
    const Edit edit = textField(ui, say("My note"), finding.note, {.lines = 2});
    if (edit.text) lab.send(&FindingsLab::annotate, Finding{finding.link, *edit.text});
    ui.row({.gap = 6}, [&] {
      const Result<Keys> link = Keys::parse(finding.link);
      if (link && smallButton(ui, sayIn("a finding", "Open"))) lab.go({*link});
      if (smallButton(ui, sayIn("a finding", "Remove"))) lab.send(&FindingsLab::remove, finding.link);
    });
  });
}

class FindingsScreen final : public LabScreenOf<FindingsLab> {
  using LabScreenOf::LabScreenOf;

  [[nodiscard]] bool hasForm() const override { return false; }

  void showResults(KeyForm& form) override {
    Ui& ui = form.ui;
    const Handle<FindingsLab> lab = handle(form);
    const std::vector<Finding> findings = lab->findings();
    ui.row({.align = Align::Center}, [&] {
      ui.text(say("When the Lab shows you something new, press Keep. Your findings stay on this device."), theme::kNote,
              {.grow = 1, .minWidth = 220, .pad = {4, 0}});
      if (lab->canUndo() && button(ui, say("Put it back"))) lab.send(&FindingsLab::undo);
      if (button(ui, say("Print my findings"), {.kind = ButtonKind::Primary, .enabled = lab->hasResults()}))
        lab.send(&FindingsLab::print);
    });
    ui.alert(lab->whyNotKept());
    if (const std::optional<float> progress = lab->progress()) progressBar(ui, say("Work done"), *progress);
    for (int index = static_cast<int>(findings.size()) - 1; index >= 0; --index)
      ui.scope(findings[index].link, [&] { showFinding(ui, lab, findings[index], index + 1); });
  }
};

}  // namespace

std::unique_ptr<LabScreen> findingsScreen(Context& context) { return std::make_unique<FindingsScreen>(context); }

}  // namespace lm
