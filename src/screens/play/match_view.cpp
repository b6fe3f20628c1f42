// The layout of a match. match_dialogs.cpp has what opens over it.
#include "screens/play/match_view.hpp"

#include <cmath>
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
constexpr float kTwoLinesOfMoves = 108;
constexpr float kFlatSide = 310;
constexpr float kLeastFlatFelt = 110;

std::vector<int64_t> takenUpTo(const Match& match, int length) {
  std::vector<int64_t> taken(match.lineup().size());
  for (int index = 0; index < length; ++index)
    taken[match.lineup().playerAt(match.moveLog().before(index).mover)] += match.moveLog().move(index).step.left;
  return taken;
}

float flatFeltWidth(const Ui& ui) { return ui.viewport().width - kFlatSide - 34; }

Text titleOf(const Match& match) {
  return match.draw().empty() ? match.title() : sayIn("a game drawn by chance", "Field Day");
}

/// On a phone, the buttons of a plain one-pile game already say which moves there are.
void showShortRules(Ui& ui, const Match& match, const TextStyle& style) {
  const Ruleset& rules = match.rules();
  const bool plain = isOneNumber(rules) && !rules.hasSpecial() && !rules.sided() && forbiddenPlaces(rules).empty() &&
                     viewOf(rules).steadyMoves(rules, {.parts = {{limits::kPile, 0}}}, 0, kMostMoveButtons);
  plain ? ui.text(match.game().endingInWords(), style) : showRules(ui, match, style);
}

}  // namespace

std::vector<Trace> tracesUpTo(const Match& match, int length) {
  std::vector<Trace> traces;
  for (int index = std::max(0, length - kMostTraces); index < length; ++index) {
    const Position& before = match.moveLog().before(index);
    const Move& move = match.moveLog().move(index);
    const Coords from = move.part >= 0 && move.part < std::ssize(before.parts) ? before.parts[move.part] : Coords{};
    traces.push_back({move, from, match.lineup().playerAt(before.mover)});
  }
  return traces;
}

void MatchView::prepare(const Ui& ui, Handle<Match> match, const MatchExtras& extras) {
  room_ = ui.narrow() ? Room::Narrow
                      : (ui.viewport().height < 600 || ui.viewport().width < 1000 ? Room::Short : Room::Full);
  if (ui.viewport().height < 450 && ui.viewport().width >= 560) room_ = Room::Flat;
  justEnded_ = !std::exchange(wasOver_, match->over()) && match->over();
  moves_.follow(*match);

  const int length = match->help().reviewed().value_or(match->moveLog().length());
  tabletop_ = {.rules = &match->rules(),
               .position = match->moveLog().before(length),
               .piece = match->game().piece(),
               .traces = tracesUpTo(*match, length),
               .movedAt = match->help().reviewed() ? 0 : match->movedAt(),
               .mover = match->lineup().playerAt(match->moveLog().before(length).mover),
               .selected = moves_.selected(),
               .markAt = extras.markAt,
               .taken = takenUpTo(*match, length),
               .secret = match->help().secretShown() ? &match->solver() : nullptr,
               .winning = match->help().winningMoves()};
  if (match->help().reviewed()) {
    tabletop_.preview = match->moveLog().move(length);
    tabletop_.selected = std::max(0, tabletop_.preview->part);
  }
  if (match->help().hint()) {
    tabletop_.preview = match->help().hint()->move;
    tabletop_.clues = match->help().hint()->landings;
  }

  if (match->help().secretShown() && hasPlaces(match->rules())) {
    tabletop_.markAt = [this, match](int part, Coords place) {
      return markOfLanding(match->solver(), tabletop_.position, part, place);
    };
  }
  if (!match->over()) tabletop_.onSelect = [this](int part) { moves_.select(part); };
  if (match->awaitsPerson()) tabletop_.onMove = [match](Move move) { match.send(&Match::tryMove, move); };
}

void MatchView::show(Ui& ui, Handle<Match> match, const MatchExtras& extras) {
  prepare(ui, match, extras);
  ui.readAloud(match->help().hint() ? match->help().hint()->words
                                    : paragraph({match->game().startInWords(), match->rulesInWords()}));
  ui.announce(describeMatch(*match));
  if (room_ == Room::Narrow) {
    showNarrow(ui, match, extras);
  } else {
    room_ == Room::Flat ? showFlat(ui, match, extras) : showWide(ui, match, extras);
  }
  if (extras.underFelt && (room_ == Room::Narrow || room_ == Room::Flat)) extras.underFelt();
  showDialog(ui, match, extras);
}

void MatchView::focusAtEnd(Ui& ui, const Response& control) const {
  if (justEnded_ && dialog_ == Dialog::None) ui.focus(control.id);
}

void MatchView::showFelt(Ui& ui, const Match& match) {
  const double wonAt = match.personWon() && !match.help().reviewed() ? match.movedAt() : 0;
  const auto paint = [this, wonAt](Picture& picture) {
    paintTabletop(picture, tabletop_);
    paintConfetti(picture, wonAt);
  };
  // Beside the cards, the felt gives way to whatever stands under it.
  const float most = room_ == Room::Narrow ? INFINITY : (room_ == Room::Flat ? kLeastFlatFelt : mainHeight(ui) - 150);
  ui.picture(describeFelt(match.game(), tabletop_.position, tabletop_.markAt), {.grow = 1}, paint,
             [&rules = match.rules(), most](float width) { return std::min(most, leastFeltHeight(rules, width)); });
}

void MatchView::showNarrow(Ui& ui, Handle<Match> match, const MatchExtras& extras) {
  ui.column({.grow = 1, .gap = 7}, [&] {
    if (extras.title.empty()) ui.unseen(Role::Heading1, titleOf(*match));
    ui.heading(1, extras.title, kSubtitle);
    if (extras.underTitle) extras.underTitle();
    showChips(ui, *match, false);
    if (!match->help().reviewed()) showSituationLine(ui, *match);
    showFelt(ui, *match);
    if (!match->over()) showShortRules(ui, *match, kNote.sized(15));
    if (!match->help().reviewed()) showLatest(ui, match);
    showControls(ui, match, extras);
  });
}

void MatchView::showLatest(Ui& ui, Handle<Match> match) const {
  // The key to the secret stays all game, so it leaves room for the last move. At the end, that has the moves' place.
  const bool passing = match->waiting() || !match->refusal().empty() || match->help().hint();
  showNotices(ui, match);
  if (passing || match->over()) return;
  showPrompt(ui, *match, room_ == Room::Narrow || room_ == Room::Flat ? kNote.colored(kInk) : kNote.centered());
}

void MatchView::showFlat(Ui& ui, Handle<Match> match, const MatchExtras& extras) {
  // A board, a bar or a ring is tapped, so it needs all the height and has few buttons. Piles are the other way round.
  const bool board = (hasSquares(match->rules()) && farthestPlace(match->rules()).y > 0) ||
                     tooFineToTap(match->rules(), flatFeltWidth(ui), kLeastFlatFelt);
  const bool reviewing = match->help().reviewed().has_value();
  const auto showWords = [&] {
    if (!match->over()) showShortRules(ui, *match, kNote.sized(14));
    if (!reviewing) showLatest(ui, match);
  };
  ui.row({.grow = 1, .gap = 10, .align = Align::Start, .wrap = false}, [&] {
    ui.column({.grow = 1, .minWidth = 200, .minHeight = mainHeight(ui), .gap = 4, .rigid = true}, [&] {
      if (extras.title.empty()) ui.unseen(Role::Heading1, titleOf(*match));
      ui.heading(1, extras.title, kStrong);
      if (!board) showChips(ui, *match, false);
      showFelt(ui, *match);
      if (!board) showWords();
      if (extras.underTitle) extras.underTitle();
    });
    ui.column({.width = kFlatSide, .minHeight = mainHeight(ui), .gap = 4}, [&] {
      if (board && !reviewing) showChips(ui, *match, false);
      if (!reviewing) ui.column({.grow = 1, .justify = Align::Center}, [&] { showSituationLine(ui, *match); });
      if (board) showWords();
      showControls(ui, match, extras);
    });
  });
}

void MatchView::showWide(Ui& ui, Handle<Match> match, const MatchExtras& extras) {
  const bool full = room_ == Room::Full;
  const Padding pad = full ? Padding(18, 14) : Padding(12, 10);
  // Help needs the room beside the felt, so the rules go under it: in a small frame, with their title.
  const Help& help = match->help();
  const bool crowded = (help.reviewed() || help.hint() || help.secretAsked()) && mainHeight(ui) <= 680;
  const TextStyle rulesStyle = kNote.sized(full ? 16 : 15);
  const Text title = extras.title.empty() ? titleOf(*match) : extras.title;
  const auto showTitle = [&](bool withRules) {
    ui.card({.pad = pad, .gap = full ? 4.0F : 2.0F}, [&] {
      ui.caption(title, full ? kTitle : kSubtitle);
      if (withRules) showRules(ui, *match, rulesStyle);
      if (extras.underTitle && (full || !extras.tallUnderTitle)) extras.underTitle();
    });
  };
  ui.row({.grow = 1, .gap = full ? 20.0F : 12.0F, .wrap = false}, [&] {
    ui.column({.grow = 1, .minWidth = 200, .gap = 6, .rigid = true}, [&] {
      // A new screen's focus is here, and Tab must lead on to a board.
      ui.unseen(Role::Heading1, title);
      showFelt(ui, *match);
      if (extras.underFelt) extras.underFelt();
      if (crowded) full ? showRules(ui, *match, rulesStyle, {.pad = {12, 4}, .look = kWell}) : showTitle(true);
      if (!full && extras.tallUnderTitle) extras.underTitle();
    });
    ui.column({.width = full ? 380.0F : 330.0F, .gap = full ? 10.0F : 8.0F}, [&] {
      if (full || !crowded) showTitle(!crowded && (full || !match->over()));
      ui.card({.grow = 1, .pad = pad, .gap = full ? 8.0F : 6.0F}, [&] {
        showChips(ui, *match,
                  full && hasSquares(match->rules()) && isOnePlace(match->rules()) && !match->help().reviewed());
        if (!match->help().reviewed()) {
          ui.column({.grow = 1, .gap = full ? 2.0F : 4.0F, .justify = Align::Center}, [&] {
            const bool spare = full || (isOneNumber(match->rules()) && !match->rules().sided() &&
                                        !match->rules().hasSpecial() && match->rules().players == 2);
            spare ? showSituation(ui, *match) : showSituationLine(ui, *match);
            showLatest(ui, match);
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
  ui.column(Role::Group, say("Moves"),
            {.grow = reviewing && room_ != Room::Narrow ? 1.0F : 0.0F,
             .gap = 6,
             .placedHeight = match->over() ? nullptr : &movesHeight_},
            [&] {
              if (!extras.namesWinningMoves) showWinningMoves(ui, *match);
              if (reviewing) return showReview(ui, match, reviewChanged);
              if (match->over()) return showEnding(ui, match, extras);
              if (match->lineup().players[match->mover()].away) return extras.waiting();
              const float feltWidth =
                  room_ == Room::Flat ? flatFeltWidth(ui) : ui.viewport().width - (room_ == Room::Narrow ? 24 : 400);
              const float feltHeight =
                  room_ == Room::Narrow ? leastFeltHeight(match->rules(), feltWidth) : mainHeight(ui);
              const bool listed = tooFineToTap(match->rules(), feltWidth, feltHeight);
              if (const std::optional<Move> pointed = moves_.show(ui, match, ui.viewport().height < 600, listed))
                tabletop_.preview = pointed;
            });
  if (!reviewing) showTools(ui, match);
}

void MatchView::showEnding(Ui& ui, Handle<Match> match, const MatchExtras& extras) const {
  ui.row({.gap = 8}, [&] {
    if (extras.ending) return extras.ending();
    const float height = room_ == Room::Full ? 58 : 48;
    const std::optional<int> next = match->nextRival();
    if (next) {
      const Text label = say("Play {rival}", {{"rival", kRivals[*next].name}});
      const Response harder = button(ui, label, {.kind = ButtonKind::Primary, .grow = 1, .height = height});
      if (harder.clicked) match.send(&Match::playNextRival);
      focusAtEnd(ui, harder);
    }
    const Response rematch = button(
        ui, say("Rematch"), {.kind = next ? ButtonKind::Outline : ButtonKind::Primary, .grow = 1, .height = height});
    if (rematch.clicked) match.send(&Match::rematch);
    if (!next) focusAtEnd(ui, rematch);
  });
  // No button takes the place of the moves, where one tap too many would land.
  ui.text(describeLatest(*match), kNote.centered(), {.minHeight = std::min(movesHeight_, kTwoLinesOfMoves)});
}

void MatchView::showTools(Ui& ui, Handle<Match> match) {
  const Permissions& may = match->permissions();
  const auto tool = [&](const Text& label, bool enabled, const char* shortcut = "") {
    return button(ui, label,
                  {.enabled = enabled, .grow = 1, .height = 44, .textSize = 17, .padding = 4, .shortcut = shortcut})
        .clicked;
  };
  ui.row(Role::Group, say("Help"), {.gap = 8, .wrap = false}, [&] {
    // Each keeps its place while it cannot be used, so that no other slides under a finger.
    if (may.undo && tool(say("Undo"), match->canUndo(), "Control+Z")) match.send(&Match::undo);
    // Where New game has no room of its own it has Redo's, but for the time from an Undo to the next move.
    redoing_ = match->canRedo() || (redoing_ && match->movedAt() == 0 && match->moveLog().length() > 0);
    if (may.changes && room_ != Room::Full && !redoing_) {
      if (tool(say("Players"), true)) askWhoPlays(*match);
    } else if (may.undo && tool(say("Redo"), match->canRedo(), "Control+Y")) {
      match.send(&Match::redo);
    }
    if (may.mayReview() && match->over() &&
        tool(sayIn("look back over a game", "Review"), match->moveLog().length() > 0))
      helpOf(match).send(&Help::startReview);
    if (may.hints && !match->over() && tool(say("Hint"), match->awaitsPerson())) match.send(&Match::askForHint);
    if (room_ == Room::Full && may.share && tool(say("Share"), true)) dialog_ = Dialog::Share;
    if (room_ != Room::Full && tool(say("More"), true)) dialog_ = Dialog::More;
  });
}

}  // namespace lm
