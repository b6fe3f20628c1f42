#include "screens/editor/editor_screen.hpp"

#include "screens/copy_field.hpp"
#include "screens/felt/family_form.hpp"
#include "screens/felt/family_view.hpp"
#include "text/text.hpp"

namespace lm {
namespace {

using namespace theme;

using FamilyForms = std::vector<std::unique_ptr<FamilyForm>>;

constexpr int kPlainFamilies = 2;

void showEndingAndPlayers(const EditorControls& controls) {
  controls.ui.card({.pad = {16, 14}, .gap = 8}, [&] {
    const std::optional<int> ending = choice(controls.ui, say("Whoever moves last"), {say("Wins"), say("Loses")},
                                             controls.form().ticked("last-loses") ? 1 : 0);
    if (ending) controls.set("last-loses", yesNo(*ending == 1));
    const std::optional<int> players =
        choice(controls.ui, say("Players"), {numeral(2), numeral(3), numeral(4), numeral(5), numeral(6)},
               controls.editor->form().number("players") - 2);
    if (players) controls.set("players", std::to_string(*players + 2));
    if (controls.form().number("players") == 2) controls.tick("sides", say("Each player has their own moves"));
  });
}

void showTwists(const EditorControls& controls, FamilyForm& family) {
  const Form& form = controls.editor->form();
  family.showTwists(controls);
  controls.forEachSide("pass", say("Passing is a special move"),
                       [&](const std::string& field, const Text& label) { controls.tick(field, label); });
  const bool usesAtFault = controls.editor->problem() && controls.editor->problem()->key.starts_with("uses");
  const auto hasSpecial = [&](const Form& side) { return side.ticked("pass") || family.hasSpecial(side); };
  if (!hasSpecial(form) && !(form.hasSides() && hasSpecial(form.ofSecondPlayer())) && !usesAtFault) return;
  const bool differ = form.ticked("uses-differ");
  controls.ui.row({}, [&] {
    for (int seat = 0; seat < (differ ? form.number("players") : 1); ++seat) {
      controls.number(numberedField("uses", seat), differ ? say("Specials for player {seat}", {{"seat", seat + 1}})
                                                          : say("Special moves for each player"));
    }
  });
  controls.ui.column({.gap = 0}, [&] {
    controls.tick("uses-differ", say("A different number for each"));
    controls.tick("consecutive", say("Two specials may come in a row"));
  });
}

class EditorScreen : public ScreenOf<Editor> {
 public:
  EditorScreen(std::unique_ptr<Editor> editor, FamilyForms forms, bool offersPlay)
      : ScreenOf(std::move(editor)), forms_(std::move(forms)), offersPlay_(offersPlay) {}

 private:
  void view(Ui& ui, Handle<Editor> editor) override {
    const EditorControls controls{ui, editor};
    const float width = ui.viewport().width;
    ui.announce(editor->problem() ? Text() : paragraph({editor->summary(), editor->warning()}));
    ui.row({.align = Align::Center}, [&] {
      ui.heading(1, editor->changesAMatch() ? say("Change the rules") : say("Make your own game"), kTitle);
      ui.column(
          {.grow = 1, .minWidth = 220, .maxWidth = ui.narrow() ? 0.0F : 330.0F, .pad = {ui.narrow() ? 0.0F : 12.0F, 0}},
          [&] { showFamilies(ui, editor); });
      showOtherFamilies(ui, editor);
    });
    ui.row({.gap = 14, .align = Align::Start, .columns = ui.narrow() ? 1 : (width < 1180 ? 2 : 3)}, [&] {
      // A start that is a picture fills its column, and leaves the result's short.
      const bool endingLast = width >= 1180 && family().startIsPicture();
      if (width >= 1180) {
        ui.column({.gap = 12}, [&] { endingLast ? family().showStart(controls) : showStart(controls); });
        ui.column({.gap = 12}, [&] { showRest(controls); });
      } else {
        ui.column({.gap = 12}, [&] {
          showStart(controls);
          showRest(controls);
        });
      }
      ui.column({.gap = 12}, [&] {
        showResult(ui, editor);
        if (endingLast) showEndingAndPlayers(controls);
      });
    });
    if (sharing_) sharing_ = !ui.dialog(say("Share this game"), 520, [&] { showShare(ui, editor); });
  }

  static void showShare(Ui& ui, Handle<Editor> editor) {
    const std::string link = editor->game().keys().link();
    if (std::ssize(link) > limits::kLinkLength) return ui.alert(say("These rules are too long for a link."));
    ui.text(say("This link opens your game, and asks who is playing."));
    copyField(ui, editor, say("Link"), editor->context().device().address + "#" + link, say("Copy link"), 3);
  }

  [[nodiscard]] FamilyForm& family() const { return *forms_[shown().form().number("family")]; }

  /// Piles, a board, and one choice that leads to the rest.
  void showFamilies(Ui& ui, Handle<Editor> editor) const {
    std::vector<Text> labels = labelsOf(0, kPlainFamilies);
    labels.push_back(sayIn("kinds of game", "Others"));
    const int chosen = std::min(editor->form().number("family"), kPlainFamilies);
    if (const std::optional<int> picked = choice(ui, say("Kind of game"), labels, chosen, false))
      editor.send(&Editor::pickFamily, *picked);
  }

  void showOtherFamilies(Ui& ui, Handle<Editor> editor) const {
    const int chosen = editor->form().number("family") - kPlainFamilies;
    if (chosen < 0) return;
    const std::vector<Text> labels = labelsOf(kPlainFamilies, static_cast<int>(forms_.size()));
    const Box box{.grow = 1, .minWidth = 290, .maxWidth = ui.narrow() ? 0.0F : 480.0F, .columns = ui.narrow() ? 3 : 0};
    if (const std::optional<int> picked = choice(ui, say("Other kind of game"), labels, chosen, false, box))
      editor.send(&Editor::pickFamily, kPlainFamilies + *picked);
  }

  [[nodiscard]] std::vector<Text> labelsOf(int first, int end) const {
    std::vector<Text> labels;
    for (int index = first; index < end; ++index) labels.push_back(forms_[index]->label());
    return labels;
  }

  void showStart(const EditorControls& controls) const {
    family().showStart(controls);
    family().startIsPicture() ? showEndingAndPlayers(controls) : family().showMoves(controls);
  }

  void showRest(const EditorControls& controls) const {
    family().startIsPicture() ? family().showMoves(controls) : showEndingAndPlayers(controls);
    controls.section(say("Twists"), [&] { showTwists(controls, family()); });
  }

  void showResult(Ui& ui, Handle<Editor> editor) {
    const Game& game = editor->game();
    ui.card({.pad = 16}, [&] {
      ui.heading(2, say("Your game"), kSubtitle);
      if (!family().startIsPicture()) {
        ui.picture({}, {.height = leastFeltHeight(game.rules, 400)}, [&game](Picture& picture) {
          paintTabletop(picture, {.rules = &game.rules, .position = startOf(game.rules), .piece = game.piece()});
        });
      }
      ui.text(editor->summary(), kBody, {.pad = 12, .look = editor->problem() ? kWarning : kInfo});
      ui.text(editor->warning(), kBody.sized(16), {.pad = {12, 8}, .look = kWarning});
      if (!offersPlay_) return;
      if (button(ui, say("Play this game"), {.kind = ButtonKind::Primary, .enabled = !editor->problem(), .height = 56}))
        editor.send(&Editor::play);
      ui.row({.gap = 8}, [&] {
        if (editor->canCancel() && button(ui, say("Cancel"), {.grow = 1})) editor.send(&Editor::cancel);
        if (button(ui, say("Share"), {.enabled = !editor->problem(), .grow = 1})) sharing_ = true;
      });
    });
  }

  FamilyForms forms_;
  bool offersPlay_;
  bool sharing_ = false;
};

OpenedScreen open(Context& context, const EditorPlace& place, bool offersPlay) {
  FamilyForms forms;
  std::vector<const FamilyFields*> fields;
  for (const Family* family : families()) fields.push_back(forms.emplace_back(formOf(*family)).get());
  Result<std::unique_ptr<Editor>> editor = Editor::open(context, place, std::move(fields));
  if (!editor) return editor.problem();
  return std::unique_ptr<Screen>(std::make_unique<EditorScreen>(std::move(*editor), std::move(forms), offersPlay));
}

}  // namespace

OpenedScreen openEditor(Context& context, const EditorPlace& place) { return open(context, place, true); }

OpenedScreen openEditorWithin(Context& context, const EditorPlace& place) { return open(context, place, false); }

}  // namespace lm
