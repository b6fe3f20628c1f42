// The layout of a match. match_dialogs.cpp has what opens over it.
#include "screens/play/match_view.hpp"

#include <utility>

#include "activities/play/narration.hpp"
#include "screens/chrome.hpp"
#include "screens/felt/family_view.hpp"
#include "screens/play/review_panel.hpp"
#include "screens/play/scoreboard.hpp"
#include "text/text.hpp"
#include "ui/controls.hpp"

namespace lm {
namespace {

using namespace theme;

// More than the felt ever shows of one game.
constexpr int kMostTraces = 400;

bool personWon(const Match& match) {
  for (int player = 0; player < match.lineup().size(); ++player) {
    if (match.won(player) && !match.lineup().players[player].computer) return true;
  }
  return false;
}

Text titleOf(const Match& match) { return match.draw().empty() ? match.game().title() : say("Field Day"); }

/// On a phone, the buttons of a plain one-pile game already say which moves there are.
Text shortRules(const Game& game) {
  const Ruleset& rules = game.rules;
  const bool plain = isOneNumber(rules) && !rules.hasSpecial() && forbiddenPlaces(rules).empty() &&
                     viewOf(rules).steadyMoves(rules, {.parts = {{limits::kPile, 0}}}, 0, kMostMoveButtons);
  return plain ? game.endingInWords() : game.rulesInWords();
}

}  // namespace

std::vector<Trace> tracesUpTo(const Match& match, int length) {
  std::vector<Trace> traces;
  for (int index = std::max(0, length - kMostTraces); index < length; ++index) {
    const Position& before = match.record().before(index);
    const Move& move = match.record().move(index);
    const Square from = move.part >= 0 && move.part < std::ssize(before.parts) ? before.parts[move.part] : Square{};
    traces.push_back({move, from, match.lineup().playerAt(before.mover)});
  }
  return traces;
}

void MatchView::prepare(const Ui& ui, Handle<Match> match, const MatchExtras& extras) {
  room_ = ui.narrow() ? Room::Narrow
                      : (ui.viewport().height < 600 || ui.viewport().width < 1000 ? Room::Short : Room::Full);
  justEnded_ = !std::exchange(wasOver_, match->over()) && match->over();
  moves_.follow(*match);

  const int length = match->help().reviewed().value_or(match->record().length());
  tabletop_ = {.rules = &match->rules(),
               .position = match->record().before(length),
               .piece = match->game().piece(),
               .traces = tracesUpTo(*match, length),
               .movedAt = match->help().reviewed() ? 0 : match->movedAt(),
               .mover = match->mover(),
               .selected = moves_.selected(),
               .markAt = extras.markAt};
  if (match->help().reviewed()) {
    tabletop_.preview = match->record().move(length);
    tabletop_.selected = tabletop_.preview->part;
  }
  if (match->help().hint()) {
    tabletop_.preview = match->help().hint()->move;
    tabletop_.clues = match->help().hint()->landings;
  }
  if (match->help().secretShown() && hasPlaces(match->rules())) {
    tabletop_.markAt = [this, match](int part, Square place) {
      return markOfLanding(match->solver(), tabletop_.position, part, place);
    };
  }
  if (!match->over()) tabletop_.onSelect = [this](int part) { moves_.select(part); };
  if (match->awaitsPerson()) tabletop_.onMove = [match](Move move) { match.send(&Match::tryMove, move); };
}

void MatchView::show(Ui& ui, Handle<Match> match, const MatchExtras& extras) {
  prepare(ui, match, extras);
  ui.announce(describeMatch(*match));
  room_ == Room::Narrow ? showNarrow(ui, match, extras) : showWide(ui, match, extras);
  showDialog(ui, match, extras);
}

void MatchView::focusAtEnd(Ui& ui, const Response& control) const {
  if (justEnded_ && dialog_ == Dialog::None) ui.focus(control.id);
}

void MatchView::showFelt(Ui& ui, const Match& match, Box box) {
  const double wonAt = personWon(match) && !match.help().reviewed() ? match.movedAt() : 0;
  const auto paint = [this, wonAt](Picture& picture) {
    paintTabletop(picture, tabletop_);
    paintConfetti(picture, wonAt);
  };
  box.grow = 1;
  ui.picture(describeFelt(match.game(), tabletop_.position, tabletop_.markAt), box, paint,
             [&rules = match.rules()](float width) { return leastFeltHeight(rules, width); });
}

void MatchView::showNarrow(Ui& ui, Handle<Match> match, const MatchExtras& extras) {
  ui.column({.grow = 1, .gap = 7}, [&] {
    if (extras.title.empty()) ui.unseen(Role::Heading1, titleOf(*match));
    ui.heading(1, extras.title, kSubtitle);
    if (extras.underTitle) extras.underTitle();
    showChips(ui, *match, false);
    if (!match->help().reviewed()) showSituationLine(ui, *match);
    showFelt(ui, *match, {});
    if (!match->help().reviewed() && !showNotices(ui, match)) {
      ui.text(match->over() ? describeLatest(*match)
                            : paragraph({isOneNumber(match->rules()) ? match->news() : describeLatest(*match),
                                         shortRules(match->game())}),
              kNote);
    }
    showControls(ui, match, extras);
  });
}

void MatchView::showWide(Ui& ui, Handle<Match> match, const MatchExtras& extras) {
  const bool full = room_ == Room::Full;
  const Padding pad = full ? Padding(18, 14) : Padding(12, 10);
  ui.row({.grow = 1, .gap = full ? 20.0F : 12.0F, .wrap = false}, [&] {
    showFelt(ui, *match, {.minWidth = 200});
    ui.column({.width = full ? 380.0F : 330.0F, .gap = full ? 10.0F : 8.0F}, [&] {
      ui.card({.pad = pad, .gap = full ? 4.0F : 2.0F}, [&] {
        ui.heading(1, extras.title.empty() ? titleOf(*match) : extras.title, full ? kTitle : kSubtitle);
        // Help needs the room more than the rules do, and More still has them.
        const bool crowded = match->help().reviewed() || match->help().hint() || match->help().secretAsked();
        if (!crowded || mainHeight(ui) > 680) ui.text(match->game().rulesInWords(), kNote.sized(full ? 16 : 15));
        if (extras.underTitle) extras.underTitle();
      });
      ui.card({.grow = 1, .pad = pad, .gap = full ? 8.0F : 6.0F}, [&] {
        showChips(ui, *match,
                  full && hasSquares(match->rules()) && isOnePlace(match->rules()) && !match->help().reviewed());
        if (!match->help().reviewed()) {
          ui.column({.grow = 1, .gap = full ? 2.0F : 4.0F, .justify = Align::Center}, [&] {
            const bool spare =
                full || (isOneNumber(match->rules()) && !match->rules().hasSpecial() && match->rules().players == 2);
            spare ? showSituation(ui, *match) : showSituationLine(ui, *match);
            if (!showNotices(ui, match)) ui.text(describePrompt(*match), kNote.centered(), {.minHeight = 22});
          });
        }
        showControls(ui, match, extras);
      });
      if (!full) return;
      ui.row({.gap = 8, .wrap = false}, [&] {
        showChanges(ui, match, 1.5F);
        if (button(ui, say("More"), {.grow = 1, .padding = 8})) dialog_ = Dialog::More;
      });
    });
  });
}

void MatchView::showControls(Ui& ui, Handle<Match> match, const MatchExtras& extras) {
  const bool reviewing = match->help().reviewed().has_value();
  const bool reviewChanged = std::exchange(wasReviewing_, reviewing) != reviewing;
  justEnded_ = justEnded_ || (reviewChanged && match->over());
  ui.column(Role::Group, say("Moves"), {.grow = reviewing && room_ != Room::Narrow ? 1.0F : 0.0F, .gap = 6}, [&] {
    if (reviewing) return showReview(ui, match, reviewChanged);
    if (match->over()) return showEnding(ui, match, extras);
    const float feltWidth = ui.viewport().width - (room_ == Room::Narrow ? 24 : 400);
    const float feltHeight = room_ == Room::Narrow ? leastFeltHeight(match->rules(), feltWidth) : mainHeight(ui);
    const bool listed = tooFineToTap(match->rules(), feltWidth, feltHeight);
    if (const std::optional<Move> pointed = moves_.show(ui, match, ui.viewport().height < 600, listed))
      tabletop_.preview = pointed;
  });
  if (!reviewing) showTools(ui, match);
}

void MatchView::showEnding(Ui& ui, Handle<Match> match, const MatchExtras& extras) const {
  ui.row({.gap = 8}, [&] {
    if (extras.ending) return extras.ending();
    const float height = room_ == Room::Short ? 50 : 62;
    const std::optional<Level> next = match->nextLevel();
    if (next) {
      const Text label = say("Try {level}", {{"level", levelName(*next, match->exact())}});
      const Response harder = button(ui, label, {.kind = ButtonKind::Primary, .grow = 1, .height = height});
      if (harder.clicked) match.send(&Match::playNextLevel);
      focusAtEnd(ui, harder);
    }
    const Response rematch = button(
        ui, say("Rematch"), {.kind = next ? ButtonKind::Outline : ButtonKind::Primary, .grow = 1, .height = height});
    if (rematch.clicked) match.send(&Match::rematch);
    if (!next) focusAtEnd(ui, rematch);
  });
}

void MatchView::showTools(Ui& ui, Handle<Match> match) {
  const Permissions& may = match->permissions();
  const bool redo = match->canRedo();
  const auto tool = [&](const Text& label, bool enabled, float grow, const char* shortcut = "") {
    return button(ui, label,
                  {.enabled = enabled,
                   .grow = grow,
                   .height = 44,
                   .textSize = redo ? 17.0F : 18.0F,
                   .padding = 4,
                   .shortcut = shortcut})
        .clicked;
  };
  ui.row(Role::Group, say("Help"), {.gap = 8, .wrap = false}, [&] {
    // Undo keeps its width when Redo appears, so that a second tap lands on it again.
    if (may.undo && tool(say("Undo"), match->canUndo(), redo ? 1.6F : 1, "Control+Z")) match.send(&Match::undo);
    if (redo && tool(say("Redo"), true, 1, "Control+Y")) match.send(&Match::redo);
    if (may.secret && match->over() && tool(sayIn("look back over a game", "Review"), match->record().length() > 0, 1))
      helpOf(match).send(&Help::startReview);
    if (may.hints && !match->over() && tool(say("Hint"), match->awaitsPerson(), 1)) match.send(&Match::askForHint);
    if (room_ == Room::Full && may.share && tool(say("Share"), true, 1)) dialog_ = Dialog::Share;
    if (room_ != Room::Full && tool(say("More"), true, 1)) dialog_ = Dialog::More;
  });
}

}  // namespace lm
