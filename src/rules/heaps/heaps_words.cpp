#include "rules/describe_moves.hpp"
#include "rules/heaps/heaps.hpp"
#include "rules/piles/piles.hpp"

namespace lm {
namespace {

/// Plain piles have the words for whatever the two share.
Ruleset asPiles(Ruleset rules) {
  rules.ownRules = heapRules(rules).plain;
  rules.family = &kPiles;
  return rules;
}

/// The same from a position on, which may have more piles than the start.
Ruleset asPiles(const Ruleset& rules, const Position& position) {
  Ruleset plain = asPiles(rules);
  plain.start.resize(position.parts.size());
  return plain;
}

Text describeHeapTaking(const Ruleset& rules) {
  const HeapRules& own = heapRules(rules);
  if (own.take.areNone()) return {};
  const Slot amounts{"amounts", describeAmountWords(own.take)};
  if (own.plain->countUp) return say("Add {amounts} to the total.", {amounts});
  const bool several = rules.start.size() > 1 || own.splits();
  return say(several ? phrase("From one pile, take {amounts}.") : phrase("Take {amounts}."), {amounts});
}

Text describeTogether(const Ruleset& rules) {
  if (!heapRules(rules).together) return {};
  return paragraph({rules.start.size() == 2 ? say("Or take the same number from both piles.")
                                            : say("Or take the same number from every pile."),
                    heapRules(rules).take.any ? Text() : say("That number must be allowed for each of them.")});
}

Text describeSplitting(const HeapRules& own) {
  if (!own.splits()) return {};
  if (own.split == Splitting::Any)
    return own.take.areNone() ? say("Split one pile in two.") : say("Or split one pile in two.");
  return own.take.areNone() ? say("Split one pile into two piles of different sizes.")
                            : say("Or split one pile into two piles of different sizes.");
}

/// Whether every game ends with the last marble.
bool alwaysTakesAll(const Ruleset& rules) {
  const HeapRules& own = heapRules(rules);
  if (!own.plain->avoid.empty() || own.next == Next::Different) return false;
  if (own.next != Next::Any) return own.take.alwaysHave(1) && std::ranges::max(rules.start).x > 1;
  return own.take.alwaysHave(1) || own.take.half || own.plain->takeLeftover;
}

}  // namespace

Text Heaps::title(const Ruleset& rules) const {
  return heapRules(rules).splits() ? say("Splitting Game") : kPiles.title(asPiles(rules));
}

Text Heaps::describeStart(const Ruleset& rules, Piece piece) const {
  return kPiles.describeStart(asPiles(rules), piece);
}

Text Heaps::describeMoves(const Ruleset& rules, Piece /*piece*/) const {
  const HeapRules& own = heapRules(rules);
  const Ruleset plain = asPiles(rules);
  const bool totalUnsaid = own.plain->countUp && !alwaysTakesAll(rules);
  return paragraph({describeHeapTaking(rules), describeTogether(rules), describeSplitting(own), describeNext(own.next),
                    describeLeftover(plain),
                    totalUnsaid ? say("Never go past {total}.", {{"total", rules.start[0].x}}) : Text(),
                    describeAvoided(plain)});
}

Text Heaps::describeAction(const Ruleset& rules, const std::vector<Step>& shapes) const {
  return kPiles.describeAction(asPiles(rules), shapes);
}

Text Heaps::describeEnding(const Ruleset& rules, Piece piece) const {
  if (!alwaysTakesAll(rules)) return Family::describeEnding(rules, piece);
  Ruleset plain = asPiles(rules);
  plain.editOwn<CounterRules>().takeLeftover = true;
  return kPiles.describeEnding(plain, piece);
}

Text Heaps::describePosition(const Ruleset& rules, const Position& position, Piece piece) const {
  return withAmountBefore(kPiles.describePosition(asPiles(rules), position, piece), position.memory);
}

Text Heaps::nameMove(const Ruleset& rules, const Position& before, const Move& move) const {
  const Slot amount{"amount", move.step.left};
  if (move.part == kEveryPart)
    return say(before.parts.size() == 2 ? phrase("Take {amount} from both") : phrase("Take {amount} from every pile"),
               {amount});
  if (!isSplit(move)) return kPiles.nameMove(asPiles(rules, before), before, move);
  return say(before.parts.size() == 1 ? phrase("Split into {amount} and {rest}")
                                      : phrase("Split pile {letter} into {amount} and {rest}"),
             {amount, {"rest", move.step.down}, {"letter", partLetter(move.part)}});
}

Text Heaps::reportMove(const Ruleset& rules, const Position& before, const Move& move, const Actor& actor) const {
  const Slot player{"player", actor.name};
  const Slot amount{"amount", move.step.left};
  if (move.part == kEveryPart) {
    return say(
        actor.you ? phrase("You took {amount} from each pile.") : phrase("{player} took {amount} from each pile."),
        {player, amount});
  }
  if (!isSplit(move)) return kPiles.reportMove(asPiles(rules, before), before, move, actor);
  return say(actor.you ? phrase("You split {size} into {amount} and {rest}.")
                       : phrase("{player} split {size} into {amount} and {rest}."),
             {player, amount, {"rest", move.step.down}, {"size", move.step.left + move.step.down}});
}

Text Heaps::whyNotAMove(const Ruleset& rules, const Move& move) const {
  const HeapRules& own = heapRules(rules);
  if (isSplit(move))
    return own.splits() ? say("The two piles must have different sizes.") : say("You can’t split a pile in this game.");
  if (move.part == kEveryPart && !own.together) return say("Take from one pile at a time.");
  if (own.take.areNone()) return describeSplitting(own);
  const bool offered = own.take.alwaysHave(move.step.left);
  return paragraph(
      {say(own.plain->countUp ? phrase("You can’t add {amount} now.") : phrase("You can’t take {amount} now."),
           {{"amount", move.step.left}}),
       offered ? Text() : describeHeapTaking(rules),
       offered || own.take.dependOnSize() ? describeNext(own.next) : Text()});
}

Text Heaps::whyNotClear(const Ruleset& rules, const Position& position, const Move& move) const {
  const Ruleset plain = asPiles(rules);
  Move single{move.part, {move.step.left, 0}};
  if (move.part == kEveryPart) {
    for (single.part = 0; kPiles.isClear(plain, position, single);) ++single.part;
  } else if (isSplit(move)) {
    const int64_t size = position.parts[move.part].x;
    if (move.step.left + move.step.down != size) return say("The two parts must add up to {size}.", {{"size", size}});
    if (kPiles.isClear(plain, position, single)) single.step.left = move.step.down;
  }
  return kPiles.whyNotClear(plain, position, single);
}

Text Heaps::whyOver(const Ruleset& rules, const Position& position) const {
  if (std::ranges::max(position.parts).x == 0) return {};
  return heapRules(rules).take.areNone() ? say("No pile can be split.") : say("The rules allow no move from here.");
}

Text Heaps::namePart(const Ruleset& rules, int part) const { return kPiles.namePart(rules, part); }

Text Heaps::pointToward(const Ruleset& rules, const Position& position, const Move& move) const {
  if (move.part == kEveryPart) return say("Think about taking from more than one pile.");
  return kPiles.pointToward(rules, position, move);
}

}  // namespace lm
