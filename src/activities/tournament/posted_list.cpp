#include "activities/tournament/posted_list.hpp"

#include "activities/coach/coach_state.hpp"
#include "rules/values.hpp"

namespace lm {
namespace {

constexpr PostedEntry kKindEntries[] = {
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
    {phrase("Counters on a rectangle"),
     phrase("1 to 3 counters on a board 6 to 15 wide and 5 to 12 high. Slide one left or down.")},
    {phrase("One square at a time"),
     phrase("One counter on a board 5 to 9 a side. Move it one square left, down or diagonally.")},
    {phrase("Cram"), phrase("A grid 4 or 5 wide and 3 or 4 high, with up to 2 holes. Place a domino either way.")},
    {phrase("Domineering"),
     phrase("A grid as in Cram. The first player places upright dominoes, and the second flat ones.")},
    {phrase("Queens"), phrase("A grid 5 to 7 a side, with up to 2 holes. Place a queen where no other attacks it.")},
    {phrase("Your own amounts"), phrase("A pile of 12 to 30. Each player has two amounts to take, from 1 to 5.")},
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
static_assert(std::size(kKindEntries) == std::size(kDrawKindIds));
static_assert(std::size(kSurpriseEntries) == std::size(kSurpriseIds));

Heat heatOf(int division, const ListedDraw& draw) { return {division, draw.keys, writeRuleset(draw.rules)}; }

}  // namespace

const PostedPart kPostedKinds{"family", phraseIn("kinds of game", "Games"), kDrawKindIds, kKindEntries,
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

std::optional<int> PostedPart::drawnIn(const Heat& heat) const {
  return heat.draw.empty() ? std::nullopt : std::optional(*readWord(key, heat.draw.get(key), ids));
}

std::vector<int> lessonsWithGames() {
  std::vector<int> lessons;
  for (const TaughtDraw& draw : taughtDraws()) lessons.push_back(draw.lesson);
  sortAndDropRepeats(lessons);
  return lessons;
}

Text describeGamesOfLesson(int lesson) {
  std::vector<Text> games;
  for (const TaughtDraw& draw : taughtDraws()) {
    if (draw.lesson != lesson) continue;
    const Text kind = kKindEntries[static_cast<int>(draw.kind)].title;
    const Slot surprise{"surprise", kSurpriseEntries[static_cast<int>(draw.surprise)].title};
    games.push_back(draw.surprise == Surprise::None ? kind : say("{game} ({surprise})", {{"game", kind}, surprise}));
  }
  return joined(games, "; ");
}

std::vector<int64_t> lessonsIn(const Keys& list) { return readDrawList(list)->lessons; }

bool isGentle(const Keys& list) { return readDrawList(list)->gentle; }

bool isSingleDraw(const Keys& draw) {
  return draw.entries().size() == 3 && readWord("", draw.get("family"), kDrawKindIds) &&
         readWord("", draw.get("surprises"), kSurpriseIds) && readSeed(draw.get("seed"));
}

Heat drawHeatAfter(const Tournament& tournament, const Heat& last, Context& context) {
  std::optional<DrawKind> kind;
  if (const std::optional<int> drawn = kPostedKinds.drawnIn(last)) kind = static_cast<DrawKind>(*drawn);
  const DrawList list = *readDrawList(tournament.divisions[last.division].list);
  return heatOf(last.division, drawFromList(context.freshSeed(), list, kind));
}

Heat drawHeat(const Tournament& tournament, int division, Context& context) {
  for (const Heat& heat : tournament.rounds.empty() ? Round() : tournament.rounds.back()) {
    if (heat.division == division) return drawHeatAfter(tournament, heat, context);
  }
  return drawHeatAfter(tournament, {division}, context);
}

Heat drawHeatOfKind(const Tournament& tournament, int division, DrawKind kind, Surprise surprise, Context& context) {
  const DrawList list{.options = {{kind}, {surprise}}, .gentle = isGentle(tournament.divisions[division].list)};
  return heatOf(division, drawFromList(context.freshSeed(), list));
}

Result<Heat> heatOfLink(int division, std::string_view typed, Context& context) {
  if (trim(typed).empty()) return Problem{"", say("Paste the link of a game first.")};
  Result<Keys> keys = Keys::parse(typed.substr(typed.find('#') + 1));
  if (keys) keys = expandFieldDay(*keys, context.freshSeed());
  if (!keys) return keys.problem();
  for (const char* key : {"view", "seats", "moves", "seed", "lang", "switch"}) keys->take(key);
  const Result<Game> game = readGame(*keys);
  if (!game) return game.problem();
  if (game->rules.players != 2) return Problem{"players", say("A tournament match is for two players.")};
  if (isOver(game->rules, startOf(game->rules))) return Problem{"", say("That game is over before it starts.")};
  return Heat{division, {}, game->keys()};
}

Heat nextHeat(const Tournament& tournament, int division, Context& context) {
  const Heat* seen = tournament.upcomingIn(division);
  return seen != nullptr ? *seen : drawHeat(tournament, division, context);
}

Round drawGames(const Tournament& tournament, Context& context) {
  Round round;
  for (const int division : tournament.divisionsInUse()) {
    if (!tournament.presentIn(division).empty()) round.push_back(nextHeat(tournament, division, context));
  }
  return round;
}

Game gameOf(const Heat& heat) { return *readGame(heat.rules); }

Text nameHeat(const Heat& heat) {
  const std::optional<int> kind = kPostedKinds.drawnIn(heat);
  return kind ? kKindEntries[*kind].title : gameOf(heat).title();
}

Text describeSurprise(const Heat& heat) {
  const std::optional<int> surprise = kPostedSurprises.drawnIn(heat);
  return surprise ? kSurpriseEntries[*surprise].whenDrawn : Text();
}

Text describeHeat(const Heat& heat) {
  const Game game = gameOf(heat);
  return paragraph({game.startInWords(), game.rulesInWords()});
}

Keys practiceLink(const Keys& list) {
  Keys link{{"game", std::string(kFieldDayId)}};
  link.setAll(list);
  for (const char* key : {"family", "surprises"}) {
    if (list.has("lessons")) link.take(key);
  }
  return link;
}

PairPlace pairPlace(const Heat& heat) { return {heat.draw.empty() ? heat.rules : practiceLink(heat.draw)}; }

std::string pageForChildren(const Context& context) {
  const std::string& own = context.device().address;
  return own.starts_with("http") ? own : context.saves().get<CoachAddress>().address;
}

std::string addressOf(const Context& context, const Keys& link) {
  const std::string page = pageForChildren(context);
  return page.empty() ? "" : page + "#" + link.link();
}

}  // namespace lm
