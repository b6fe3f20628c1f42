#include "activities/tournament/posted_list.hpp"

#include "rules/values.hpp"

namespace lm {
namespace {

// As many as a code can hold.
constexpr uint64_t kDrawSeeds = 1'000'000;

constexpr PostedEntry kFamilyEntries[] = {
    {phrase("One pile"), phrase("A pile of 12 to 30. Take from 1 up to a limit, which is 3, 4, 5 or 6.")},
    {phrase("Two or three piles"), phrase("Piles of 5 to 15. Take any number from one pile.")},
    {phrase("Counters on a board"), phrase("1 to 3 counters on a square board, 6 to 15 wide. Slide one left or down.")},
    {phrase("Counters on a strip"),
     phrase("5 to 10 counters on 10 to 20 squares. Slide one left, with no sharing or jumping.")},
    {phrase("Named amounts"), phrase("A pile of 15 to 40. Take a square, a prime, a power of 2, or up to half.")},
    {phrase("Remember the last move"), phrase("A pile of 12 to 30. What you may take depends on the move before.")},
    {phrase("Two linked piles"),
     phrase("Take a multiple of the other pile. Or, in the other game, take from one pile or the same from both.")},
    {phrase("Splitting"), phrase("A pile of 8 to 16. Split a pile into unequal parts.")},
    {phrase("Rows and rings"),
     phrase("Two rows of 3 to 8, or a ring of 8 to 14. Take up to 3 side by side, as the draw says.")},
    {phrase("Chomp"), phrase("A bar 4 to 6 wide and 3 or 4 high. Don’t be left with the bad square.")},
};
constexpr PostedEntry kSurpriseEntries[] = {
    {phrase("No surprise"), phrase("The game is just as listed, and the last move wins."), phrase("No surprise")},
    {phrase("Last move loses"), phrase("Whoever makes the last move loses."), phrase("Surprise: last move loses")},
    {phrase("Other moves"),
     phrase("Only three amounts may be taken, or a counter on a board may slide diagonally too."),
     phrase("Surprise: other moves")},
    {phrase("A forbidden place"), phrase("There is one pile size or square that no move may land on."),
     phrase("Surprise: a forbidden place")},
    {phrase("Sharing or jumping"),
     phrase("On a board or a strip, the rule about sharing or about jumping is turned round."),
     phrase("Surprise: sharing or jumping")},
    {phrase("A special move"), phrase("Each player has one extra move, or a pass, to use once."),
     phrase("Surprise: a special move")},
};
static_assert(std::size(kFamilyEntries) == std::size(kDrawKindIds));
static_assert(std::size(kSurpriseEntries) == std::size(kSurpriseIds));

Heat drawHeat(const Tournament& tournament, int division, Context& context) {
  Keys list = tournament.divisions[division].list;
  for (const Heat& last : tournament.rounds.empty() ? Round() : tournament.rounds.back()) {
    const size_t family = &kPostedFamilies.drawnIn(last) - kFamilyEntries;
    if (last.division == division && kPostedFamilies.isListed(list, family)) kPostedFamilies.toggle(list, family);
  }
  // The first draw only picks the kind of game: a code has room for one family and one surprise, not for the list.
  const FieldDayDraw kind = drawFieldDay(context.freshSeed(), *readFieldDayOptions(list));
  const uint64_t seed = context.freshSeed() % kDrawSeeds;
  return {division,
          {{"family", std::string(kDrawKindIds[static_cast<int>(kind.family)])},
           {"surprises", std::string(kSurpriseIds[static_cast<int>(kind.surprise)])},
           {"seed", std::to_string(seed)}},
          writeRuleset(drawFieldDay(seed, {{kind.family}, {kind.surprise}}).rules)};
}

}  // namespace

const PostedPart kPostedFamilies{"family", phraseIn("kinds of game", "Games"), kDrawKindIds, kFamilyEntries,
                                 kUsualDrawKinds};
const PostedPart kPostedSurprises{"surprises", phrase("Possible surprises"), kSurpriseIds, kSurpriseEntries};

bool PostedPart::isListed(const Keys& list, size_t index) const {
  return list.get(key).empty() ? index < usual : std::ranges::count(split(list.get(key), ','), ids[index]) > 0;
}

bool PostedPart::toggle(Keys& list, size_t index) const {
  std::vector<std::string> listed;
  for (size_t each = 0; each < ids.size(); ++each) {
    if (isListed(list, each) != (each == index)) listed.emplace_back(ids[each]);
  }
  if (listed.empty()) return false;
  list.set(key, join(listed, ","));
  if (std::ranges::equal(listed, ids.first(usual))) list.take(key);
  return true;
}

const PostedEntry& PostedPart::drawnIn(const Heat& heat) const {
  return entries[*readWord(key, heat.draw.get(key), ids)];
}

bool isSingleDraw(const Keys& draw) {
  return draw.entries().size() == 3 && readWord("", draw.get("family"), kDrawKindIds) &&
         readWord("", draw.get("surprises"), kSurpriseIds) && readSeed(draw.get("seed"));
}

Round drawGames(const Tournament& tournament, Context& context) {
  Round round;
  for (const int division : tournament.divisionsInUse()) {
    if (!tournament.presentIn(division).empty()) round.push_back(drawHeat(tournament, division, context));
  }
  return round;
}

Game gameOf(const Heat& heat) { return *readGame(heat.rules); }

Text describeSurprise(const Heat& heat) { return kPostedSurprises.drawnIn(heat).whenDrawn; }

Text describeHeat(const Heat& heat) {
  const Game game = gameOf(heat);
  return paragraph({game.startInWords(), game.rulesInWords()});
}

Keys practiceLink(const Keys& list) {
  Keys link{{"game", std::string(kFieldDayId)}};
  link.setAll(list);
  return link;
}

Keys pairLink(const Heat& heat) {
  Keys link{{"view", "pair"}};
  link.setAll(practiceLink(heat.draw));
  return link;
}

std::string addressOf(const Context& context, const Keys& link) { return context.device().address + "#" + link.link(); }

}  // namespace lm
