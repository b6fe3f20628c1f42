#include "rules/describe_moves.hpp"
#include "rules/notation.hpp"
#include "rules/values.hpp"
#include "text/text.hpp"

namespace lm {
namespace {

bool isLetter(char mark) { return mark >= 'a' && mark <= 'z'; }

}  // namespace

std::string writeMove(const Ruleset& rules, const Move& move) {
  return move.isPass() ? "pass" : rules.family->writeMove(rules, move);
}

std::string writeMoves(const Ruleset& rules, const std::vector<Move>& moves) {
  std::vector<std::string> items;
  items.reserve(moves.size());
  for (const Move& move : moves) items.push_back(writeMove(rules, move));
  return join(items, ",");
}

Result<std::vector<Move>> readMoves(const Ruleset& rules, std::string_view typed) {
  std::vector<Move> moves;
  Position position = startOf(rules);
  const std::vector<std::string> items = listItems(rules.family->tidyMoves(rules, plainText(typed)));
  for (size_t i = 0; i < items.size(); ++i) {
    std::string item = items[i];
    if (item.size() == 1 && isLetter(item[0]) && i + 1 < items.size()) item += items[++i];
    const Result<Move> move = item == "pass" ? kPass : rules.family->readMove(rules, position, item);
    if (!move) return move.problem();
    if (!isLegal(judge(rules, position, *move))) {
      return Problem{"moves", say("Move {number}, {move}, is against the rules. {reason}",
                                  {{"number", std::ssize(moves) + 1},
                                   {"move", excerpt(item)},
                                   {"reason", whyIllegal(rules, position, *move)}})};
    }
    position = play(rules, std::move(position), *move);
    moves.push_back(*move);
  }
  return moves;
}

}  // namespace lm
