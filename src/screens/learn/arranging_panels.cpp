#include "activities/learn/arranging.hpp"
#include "screens/learn/chart_picture.hpp"
#include "screens/learn/group_picture.hpp"
#include "screens/learn/panel.hpp"
#include "ui/controls.hpp"

namespace lm::learn {
namespace {

using namespace theme;

void showQuestion(Ui& ui, const Text& words) {
  ui.text(words, kStrong.sized(spacious(ui) ? 22 : 18).colored(kBlue).centered());
}

Response numberButton(Ui& ui, Phrase sentence, int number, bool chosen) {
  return button(ui, numeral(number),
                {.kind = chosen ? ButtonKind::Outline : ButtonKind::Primary,
                 .grow = 1,
                 .height = spacious(ui) ? 58.0F : 48.0F,
                 .textSize = 22,
                 .padding = 2,
                 .toggled = chosen,
                 .name = say(sentence, {{"number", number}}),
                 .shortcut = std::to_string(number)});
}

class LineUpPanel : public Panel {
  void showFelt(Ui& ui, Handle<Exercise> exercise) override {
    const Handle<LineUp> lineUp = as<LineUp>(exercise);
    ui.picture(describeChart(lineUp->chart()), {.grow = 1, .minHeight = 290}, [this, lineUp](Picture& picture) {
      paintRowsOfMarks(picture, layFelt(picture), lineUp->chart(), lineUp->rowLength(), lineUp->done(), glide_);
      paintConfetti(picture, cheeredAt);
    });
  }

  void showControls(Ui& ui, Handle<Exercise> exercise) override {
    const Handle<LineUp> lineUp = as<LineUp>(exercise);
    showQuestion(ui, say("How many in each row?"));
    ui.row({.gap = 5, .wrap = false}, [&] {
      for (int length = LineUp::kShortestRow; length <= LineUp::kLongestRow; ++length) {
        if (numberButton(ui, phrase("Rows of {number}"), length, length == lineUp->rowLength()))
          lineUp.send(&LineUp::setRowLength, length);
      }
    });
  }

  [[nodiscard]] bool showsMarks(const Exercise& /*exercise*/) const override { return true; }

  Glide glide_;
};

class SplitPanel : public Panel {
  void showFelt(Ui& ui, Handle<Exercise> exercise) override {
    const Handle<Split> split = as<Split>(exercise);
    ui.picture(describeGroups(split->grouped()), {.grow = 1, .minHeight = kLeastGroupsHeight},
               [this, split](Picture& picture) {
                 paintSplit(picture, *split, glide_);
                 paintConfetti(picture, cheeredAt);
               });
  }

  void showControls(Ui& ui, Handle<Exercise> exercise) override {
    const Handle<Split> split = as<Split>(exercise);
    showQuestion(ui, split->question());
    ui.caption(say("Make a group of:"), kNote.centered());
    ui.row({.gap = 8, .wrap = false}, [&] {
      for (const int size : kGroupSizes) {
        if (numberButton(ui, phrase("Group of {number}"), size, (split->grouped()[split->pile()] & size) != 0))
          split.send(&Split::toggleGroup, size);
      }
    });
  }

  [[nodiscard]] Text status(const Exercise& exercise) const override {
    return static_cast<const Split&>(exercise).question();
  }

  Glide glide_;
};

}  // namespace

std::unique_ptr<Panel> lineUpPanel() { return std::make_unique<LineUpPanel>(); }

std::unique_ptr<Panel> splitPanel() { return std::make_unique<SplitPanel>(); }

}  // namespace lm::learn
