#include "activities/learn/arranging.hpp"

#include "rules/describe_moves.hpp"

namespace lm::learn {

void LineUp::setRowLength(int length) {
  rowLength_ = length;
  if (done_) return;
  if (length == chart_.repeatLength()) return finish();
  int64_t stray = length;
  while (stray < rules().start[0].x && (chart_.at({stray - length, 0}) != Mark::W || chart_.at({stray, 0}) == Mark::W))
    ++stray;
  remark_ = {
      Remark::Tone::Help,
      say(length % chart_.repeatLength() == 0
              ? phrase("They line up! Can you do it with shorter rows?")
              : phrase("In rows of {length}, {above} is a W but {below}, just under it, is not. Try another length."),
          {{"length", length}, {"above", stray - length}, {"below", stray}})};
}

Text Split::question() const {
  return sayCount("Pile {letter} has {count} loose marble.", "Pile {letter} has {count} loose marbles.", loose(),
                  {{"letter", partLetter(pile_)}});
}

void Split::toggleGroup(int size) {
  if (done_) return;
  int& groups = grouped_[pile_];
  if ((groups & size) == 0 && size > loose())
    return refute(say("There are not enough loose marbles for a group of {size}.", {{"size", size}}));
  groups ^= size;
  remark_ = {};
  if (loose() > 0) {
    // The loose marbles split in one way only, so they must not need a size that is taken.
    if ((loose() & groups) != 0)
      refute(say("The loose marbles would need a size that you have used. Press a group again to undo it."));
    return;
  }
  if (pile_ + 1 == std::ssize(grouped_)) return finish();
  remark_ = {Remark::Tone::Right, say("Pile {letter} is done!", {{"letter", partLetter(pile_++)}})};
}

Text describeGroups(const std::vector<int>& grouped) {
  std::vector<Text> piles;
  for (int pile = 0; pile < std::ssize(grouped); ++pile) {
    std::vector<Text> sizes;
    for (const int size : kGroupSizes) {
      if ((grouped[pile] & size) != 0) sizes.push_back(numeral(size));
    }
    piles.push_back(
        say(sizes.empty() ? phrase("Pile {letter} has no groups.") : phrase("The groups of pile {letter}: {sizes}."),
            {{"letter", partLetter(pile)}, {"sizes", allOf(sizes)}}));
  }
  return paragraph(piles);
}

}  // namespace lm::learn
