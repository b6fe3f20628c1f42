#include "screens/tournament/bracket_view.hpp"

#include "activities/tournament/sentences.hpp"
#include "ui/picture.hpp"

namespace lm {
namespace {

using namespace theme;

constexpr float kLinesWidth = 18;
constexpr float kLeastStageWidth = 120;

void showBoutSide(Ui& ui, const Tournament& tournament, const Bout& bout, int player, float textSize) {
  const bool won = bout.table > 0 && player != kNobody && player == bout.winner;
  const bool out = bout.winner != kNobody && player != bout.winner;
  const TextStyle style = (won ? kStrong : kBody).sized(textSize).colored(won ? kWin : (out ? kMuted : kInk));
  const Text nobody = bout.table == 0 ? sayIn("a round without an opponent", "Bye") : symbol("?");
  ui.row({.gap = 4, .wrap = false}, [&] {
    ui.caption(player == kNobody ? nobody : tournament.nameOf(player), style.onOneLine(), {.grow = 1, .rigid = true});
    if (bout.pairing == nullptr || bout.pairing->awaitsResult()) return;
    const int wins = player == bout.pairing->first ? bout.pairing->firstWins : bout.pairing->secondWins();
    ui.caption(numeral(wins + (won && bout.pairing->isLevel() ? 1 : 0)), style);
  });
}

void showBout(Ui& ui, const Tournament& tournament, const Bout& bout, bool inPresentStage, float textSize) {
  // A later stage has another game than the one that the projector shows.
  const bool live = inPresentStage && bout.pairing != nullptr && bout.winner == kNobody;
  const Look look{.fill = live ? kSky : kPaper, .radius = 10, .border = live ? kBlue : kClear};
  const Box box{.pad = {6, textSize > 15 ? 4.0F : 1.0F}, .gap = 6, .align = Align::Center, .wrap = false, .look = look};
  ui.row(Role::ListItem, describeBout(tournament, bout), box, [&] {
    const Color badge = bout.winner == kNobody ? kInk : kWin;
    ui.caption(bout.table == 0 ? symbol(" ") : numeral(bout.table),
               kStrong.sized(textSize - 2).colored(kWhite).centered(),
               {.minWidth = textSize * 1.3F, .look = {.fill = bout.table == 0 ? kClear : badge, .radius = 7}});
    ui.column({.grow = 1, .gap = 0, .rigid = true}, [&] {
      // The player who is named first starts game 1.
      const bool turned = bout.pairing != nullptr && bout.pairing->first != bout.players[0];
      for (const int side : {0, 1})
        showBoutSide(ui, tournament, bout, bout.players[turned ? 1 - side : side], textSize);
    });
  });
}

/// From each two bouts of one stage to the one that they lead to.
void paintBracketLines(Picture& picture, int later) {
  Figure lines{picture.rect.width, picture.rect.height};
  const float slot = lines.height / static_cast<float>(later);
  const float bend = lines.width / 2;
  for (int bout = 0; bout < later; ++bout) {
    const float middle = slot * (static_cast<float>(bout) + 0.5F);
    for (const float from : {middle - slot / 4, middle + slot / 4}) lines.line({0, from}, {bend, from}, kMuted, 2);
    lines.line({bend, middle - slot / 4}, {bend, middle + slot / 4}, kMuted, 2);
    lines.line({bend, middle}, {lines.width, middle}, kMuted, 2);
  }
  picture.painter.figure(lines, picture.corner());
}

}  // namespace

void showBracket(Ui& ui, const Tournament& tournament, const Final& contest, float width, float textSize) {
  const Bracket bouts = contest.bracket();
  const int present = contest.presentStage();
  const bool across = width >= static_cast<float>(bouts.size()) * (kLeastStageWidth + kLinesWidth);
  const TextStyle title = kStrong.sized(textSize - 2).colored(kMuted).centered().onOneLine();
  const auto stages = [&] {
    for (int stage = 0; stage < std::ssize(bouts); ++stage) {
      if (across && stage > 0) {
        ui.column({.width = kLinesWidth, .gap = 0}, [&] {
          ui.caption(symbol(" "), title);
          ui.picture(
              {}, {.grow = 1, .minHeight = 1},
              [later = static_cast<int>(bouts[stage].size())](Picture& picture) { paintBracketLines(picture, later); });
        });
      }
      ui.column(Role::List, nameStage(contest, stage), {.grow = across ? 1.0F : 0.0F, .gap = 0, .rigid = true}, [&] {
        ui.caption(nameStage(contest, stage), title);
        for (const Bout& bout : bouts[stage]) {
          ui.column({.grow = 1, .pad = {0, 2}, .justify = Align::Center},
                    [&] { showBout(ui, tournament, bout, stage == present, textSize); });
        }
      });
    }
  };
  across ? ui.row({.grow = 1, .gap = 0, .wrap = false}, stages) : ui.column({.gap = 8}, stages);
}

}  // namespace lm
