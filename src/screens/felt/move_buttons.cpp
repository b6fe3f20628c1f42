#include "screens/felt/move_buttons.hpp"

#include "rules/describe_moves.hpp"
#include "rules/notation.hpp"
#include "ui/controls.hpp"

namespace lm {

Text MoveOffer::nameOf(const Move& move) const {
  Text name = nameMove(rules, position, move);
  if (secret == nullptr || !isLegal(judge(rules, position, move))) return name;
  return listOf({name, letterOf(markOf(*secret, play(rules, position, move)))});
}

void MoveOffer::button(const Move& move, const Text& label, float height, const std::string& key) {
  const bool special = isSpecialShape(rules, position, move);
  const float width = ui.viewport().width;
  const Response response = lm::button(ui, label,
                                       {.kind = special ? ButtonKind::Gold : ButtonKind::Primary,
                                        .enabled = allows(move),
                                        .grow = 1,
                                        .height = height,
                                        .textSize = width < 1000 && !(ui.narrow() && width >= 380) ? 16.0F : 18.0F,
                                        .padding = 4,
                                        .color = theme::kPlayers[player].color,
                                        .icon = special ? std::optional(Shape::Star) : std::nullopt,
                                        .key = key,
                                        .name = nameOf(move),
                                        .shortcut = key.size() == 1 && key[0] <= '9' ? key : ""});
  if (response.clicked || response.refused) tried = move;
  if (response.pointedAt()) pointed = move;
}

bool MoveButtons::canMove(const Ruleset& rules, const Position& position, int part) const {
  return !forEachMove(rules, position, [&](const Move& move) { return move.isPass() || move.part != part; });
}

void MoveButtons::show(MoveOffer& offer) {
  std::vector<Move> moves = legalMoves(offer.rules, offer.position);
  std::erase(moves, kPass);
  if (moves.size() > kMostMoveButtons) return showList(offer, say("Pick a move"), moves);
  offer.ui.row({.gap = 6}, [&] {
    for (const Move& move : moves) offer.button(move, offer.nameOf(move), 46, "move " + writeMove(offer.rules, move));
  });
}

void MoveButtons::showList(MoveOffer& offer, const Text& label, const std::vector<Move>& moves) {
  if (moves.empty()) return;
  Ui& ui = offer.ui;
  std::vector<Text> names;
  names.reserve(moves.size());
  for (const Move& move : moves) names.push_back(offer.nameOf(move));
  listed_ = std::min(listed_, static_cast<int>(moves.size()) - 1);
  ui.row({.gap = 8, .align = Align::End, .wrap = false}, [&] {
    listed_ = dropDown(ui, label, names, listed_, {.grow = 1}).value_or(listed_);
    const Response go =
        button(ui, sayIn("play the move", "Go"), {.kind = ButtonKind::Primary, .enabled = offer.enabled, .height = 44});
    if (go.clicked) offer.tried = moves[listed_];
    if (go.pointedAt()) offer.pointed = moves[listed_];
  });
}

}  // namespace lm
