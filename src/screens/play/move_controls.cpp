#include "screens/play/move_controls.hpp"

#include <utility>

#include "rules/describe_moves.hpp"
#include "screens/felt/family_view.hpp"
#include "ui/controls.hpp"

namespace lm {
namespace {

/// The felt marks only the moves of what is picked, and a screen reader has no felt.
Text nameWinningMoves(const Solver& solver, const Position& position) {
  constexpr int64_t kMostNamed = 3;
  const std::vector<Move> moves = solver.winningMoves(position);
  if (moves.empty()) return say("No move wins from here.");
  std::vector<Text> names;
  for (int64_t index = 0; index < std::min<int64_t>(std::ssize(moves), kMostNamed); ++index)
    names.push_back(say("“{text}”", {{"text", nameMove(solver.rules(), position, moves[index])}}));
  return say("To win: {moves}.", {{"moves", choices(names, std::ssize(moves) - std::ssize(names))}});
}

}  // namespace

void MoveControls::follow(const Match& match) {
  const Ruleset& rules = match.rules();
  if (std::exchange(family_, rules.family) != rules.family) {
    buttons_ = viewOf(rules).moveButtons();
    followed_.reset();
  }
  if (followed_ != match.position()) {
    followed_ = match.position();
    winningMoves_ = {};
    const int parts = std::max(1, buttons_->choices(rules, *followed_));
    selected_ %= parts;
    for (int tries = 0; tries < parts && !buttons_->canMove(rules, *followed_, selected_); ++tries)
      selected_ = (selected_ + 1) % parts;
    buttons_->reset(rules, *followed_, selected_);
  }
  const std::optional<Hint>& hint = match.help().hint();
  const int step = hint ? match.help().hintStep() : 0;
  if (std::exchange(hintStep_, step) == step || step == 0) return;
  selected_ = buttons_->choiceFor(*hint, *followed_, selected_);
  if (hint->move && !hint->move->isPass()) buttons_->suggest(*hint->move);
}

std::optional<Move> MoveControls::show(Ui& ui, Handle<Match> match, bool tight, bool listed) {
  const Ruleset& rules = match->rules();
  showPicker(ui, *match);
  MoveOffer offer{.ui = ui,
                  .rules = rules,
                  .position = match->position(),
                  .enabled = match->awaitsPerson(),
                  .player = match->mover(),
                  .selected = selected_,
                  .tight = tight,
                  .listed = listed,
                  .secret = match->help().secretShown() && !hasPlaces(rules) ? &match->solver() : nullptr};
  if (offer.secret != nullptr) {
    if (winningMoves_.empty()) winningMoves_ = nameWinningMoves(*offer.secret, offer.position);
    ui.text(winningMoves_, theme::kStrong.sized(15).colored(theme::kWin));
  }
  buttons_->show(offer);
  selected_ = offer.selected;

  const bool pass = isSpecialShape(rules, match->position(), kPass);
  const std::vector<Move> specials = buttons_->specialMoves(offer);
  if (pass || !specials.empty()) {
    ui.row({.gap = 6}, [&] {
      if (pass) offer.button(kPass, offer.nameOf(kPass), 46, "pass");
      for (const Move& move : specials) buttons_->showSpecial(offer, move);
    });
  }
  if (offer.tried) match.send(&Match::tryMove, *offer.tried);
  return offer.pointed;
}

void MoveControls::showPicker(Ui& ui, const Match& match) {
  const Ruleset& rules = match.rules();
  const int count = static_cast<int>(match.position().parts.size());
  const auto [question, named] = buttons_->picker(rules);
  if (count < 2 || question.empty()) return;
  std::vector<Text> names;
  names.reserve(count);
  for (int part = 0; part < count; ++part)
    names.push_back(named ? rules.family->namePart(rules, part) : partLetter(part));
  selected_ = choice(ui, question, names, selected_, !named).value_or(selected_);
}

}  // namespace lm
