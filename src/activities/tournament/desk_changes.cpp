// What the coach does to a tournament.
#include "activities/class/class_book.hpp"
#include "activities/tournament/desk.hpp"
#include "activities/tournament/sentences.hpp"
#include "rules/values.hpp"

namespace lm {
namespace {

/// Returns false, and changes nothing, for the last one ticked.
bool toggleLesson(Keys& list, size_t lesson) {
  std::vector<int64_t> lessons = lessonsIn(list);
  if (std::erase(lessons, static_cast<int64_t>(lesson)) == 0) lessons.push_back(static_cast<int64_t>(lesson));
  sortAndDropRepeats(lessons);
  if (!lessons.empty()) list.set("lessons", writeNumberSet(lessons));
  return !lessons.empty();
}

}  // namespace

std::vector<std::string> TournamentDesk::offeredDivisions() const {
  std::vector<std::string> names;
  for (const int division : tournament_.divisionsInUse()) names.push_back(tournament_.divisions[division].name);
  for (const std::string_view usual :
       std::initializer_list<std::string_view>{kOpenDivision, "3-5", "6-8", "9-10", "11-12"}) {
    if (std::ranges::count(names, usual) == 0) names.emplace_back(usual);
  }
  return names;
}

std::vector<Text> TournamentDesk::classes() const {
  const club::Classes& classes = saved<club::Classes>();
  std::vector<Text> names;
  for (const int index : classes.listed()) names.push_back(classes.nameOf(index));
  return names;
}

void TournamentDesk::takeClass(int index) {
  const club::Classes& classes = saved<club::Classes>();
  const std::vector<int> listed = classes.listed();
  if (index < std::ssize(listed)) typeRoster(join(classes.all[listed[index]].roster, "\n"));
}

void TournamentDesk::typeRoster(const std::string& text) {
  if (text.size() > kLongestRoster)
    return refuse(Concern::Roster, paragraph({say("That is too long for a roster. Keep only the names and the grades."),
                                              tooManyEntrants()}));
  tournament_.draft = text;
  store({});
}

void TournamentDesk::addRoster(const std::string& divisionIfNone) {
  if (!intake_.ready()) return;
  std::vector<RosterLine> lines = (*intake_.preview())->lines();
  for (RosterLine& line : lines) {
    if (line.division.empty()) line.division = divisionIfNone;
  }
  if (tournament_.entrants.empty()) tournament_.seed = context_.freshSeed();
  if (Text cause = tournament_.enter(lines); !cause.empty()) return refuse(Concern::Adding, std::move(cause));
  tournament_.draft.clear();
  page_ = DeskPage::Players;
  store(sayCount("{count} player added.", "{count} players added.", std::ssize(lines)));
}

void TournamentDesk::editPlayer(int player, const RosterLine& line) {
  const Result<RosterLine> meant = player == kNobody ? tournament_.readArrival(line) : line;
  if (!meant) return refuse(Concern::Player, meant.problem().cause);
  if (Text cause = tournament_.edit(player, *meant); !cause.empty()) return refuse(Concern::Player, std::move(cause));
  const Entrant& entrant = player == kNobody ? tournament_.entrants.back() : tournament_.entrants[player];
  store(say("{name} is in {division}.",
            {{"name", entrant.label()}, {"division", tournament_.divisions[entrant.division].title()}}));
}

void TournamentDesk::toggleHere(int player) {
  Entrant& entrant = tournament_.entrants[player];
  entrant.here = !entrant.here;
  store(say(entrant.here ? phrase("{name} is here.") : phrase("{name} is away, and will not be paired."),
            {{"name", entrant.label()}}));
}

void TournamentDesk::removePlayer(int player) {
  const Text name = tournament_.nameOf(player);
  tournament_.remove(player);
  store(say("{name} is removed.", {{"name", name}}));
}

void TournamentDesk::forgetNames() {
  tournament_.forgetNames();
  store(say("The names are deleted. Players now have numbers."));
}

void TournamentDesk::setTitle(const std::string& title) {
  if (firstCharacters(title, kLongestTournamentTitle) != title)
    return refuse(Concern::Title, sayCount("The name can have {count} letter at most.",
                                           "The name can have {count} letters at most.", kLongestTournamentTitle));
  tournament_.title = title;
  store({});
}

void TournamentDesk::toggleListed(const ListedEntry& entry) {
  toggled_ = entry;
  Keys& list = tournament_.divisions[entry.division].list;
  if (!(entry.part != nullptr ? entry.part->toggle(list, entry.index) : toggleLesson(list, entry.index)))
    return refuse(Concern::Listed, say("Keep at least one ticked."));
  listChanged(entry.division);
}

void TournamentDesk::listByLessons(int division, bool byLessons) {
  Keys& list = tournament_.divisions[division].list;
  if (byLessons == !lessonsIn(list).empty()) return;
  list.take("lessons");
  if (byLessons) list.set("lessons", "1-2");
  listChanged(division);
}

void TournamentDesk::toggleGentle(int division) {
  Keys& list = tournament_.divisions[division].list;
  const bool wasGentle = isGentle(list);
  list.take("gentle");
  if (!wasGentle) list.set("gentle", "yes");
  listChanged(division);
}

void TournamentDesk::listChanged(int division) {
  // A game that was drawn from the old list may not be on the new one.
  std::erase_if(tournament_.upcoming,
                [&](const Heat& heat) { return heat.division == division && !heat.draw.empty(); });
  store({});
}

void TournamentDesk::setUpcoming(Heat heat) {
  const Text words = describeHeat(heat);
  tournament_.setUpcoming(std::move(heat));
  store(words);
}

void TournamentDesk::lookAhead(int division) {
  problem_ = {};
  if (tournament_.upcomingIn(division) == nullptr) redrawUpcoming(division);
}

void TournamentDesk::redrawUpcoming(int division) { setUpcoming(drawHeat(tournament_, division, context_)); }

void TournamentDesk::chooseKind(int division, DrawKind family, Surprise surprise) {
  setUpcoming(drawHeatOfKind(tournament_, division, family, surprise, context_));
}

void TournamentDesk::chooseGame(int division, const std::string& typed) {
  Result<Heat> heat = heatOfLink(division, typed, context_);
  heat ? setUpcoming(std::move(*heat)) : refuse(Concern::Upcoming, heat.problem().line());
}

void TournamentDesk::dropUpcoming(int division) {
  std::erase_if(tournament_.upcoming, [&](const Heat& heat) { return heat.division == division; });
  store(say("The next game will be drawn with the round."));
}

void TournamentDesk::pairByScore(bool byScore) {
  tournament_.byScore = byScore;
  store(byScore ? say("From the next round, players with close scores meet.")
                : say("From the next round, pairs are drawn at random."));
}

void TournamentDesk::drawRound() {
  if (Text cause = tournament_.whyNoRound(); !cause.empty()) return refuse(Concern::Draw, std::move(cause));
  tournament_.addRound(drawGames(tournament_, context_));
  round_.reset();
  store({});
  DeskPlace projector = placeOn(DeskPage::Projector);
  projector.reveal = true;
  go(placeOf(projector));
}

bool TournamentDesk::canTakeBackRound() const {
  const auto hasFinishedGame = [](const Pairing& pairing) {
    return pairing.wasPlayed() || pairing.winnerOfGameOne() != kNobody;
  };
  return round() >= 0 && round() + 1 == std::ssize(tournament_.rounds) &&
         std::ranges::none_of(tournament_.rounds.back(),
                              [&](const Heat& heat) { return std::ranges::any_of(heat.pairings, hasFinishedGame); });
}

void TournamentDesk::takeBackRound() {
  if (!canTakeBackRound()) return;
  tournament_.rounds.pop_back();
  tournament_.timer.reset();
  store(say("The round is taken back."));
}

void TournamentDesk::record(int table, int firstWins, int games) {
  recorded(table, tournament_.record(roundOfTables(), table, firstWins, games));
}

void TournamentDesk::recordThird(int table, int third) { recorded(table, tournament_.recordThird(table, third)); }

void TournamentDesk::recorded(int table, Text refusal) {
  recordedAt_ = table;
  if (!refusal.empty()) return refuse(Concern::Result, std::move(refusal));
  const Pairing* pairing = tournament_.pairingAt(roundOfTables(), table);
  if (pairing == nullptr) return;
  if (roundOfTables() != kFinalRound)
    return store(paragraph({describePairing(tournament_, *pairing), describeProgress(tournament_, round())}));
  const Bout bout{{pairing->first, pairing->second}, table, pairing->winner(), pairing};
  store(paragraph({describeBout(tournament_, bout), describeFinal(tournament_, *tournament_.finalAt(table))}));
}

void TournamentDesk::startFinal(int division, const FinalOffer& offer) {
  if (!offer.fits() || std::ranges::count(finalsOnOffer(tournament_, division), offer) == 0) return;
  tournament_.addFinal(drawFinal(tournament_, division, offer, context_));
  store({});
  DeskPlace projector = placeOn(DeskPage::Bracket);
  projector.reveal = true;
  go(placeOf(projector));
}

void TournamentDesk::callOffFinal(int table) {
  std::erase_if(tournament_.finals, [&](const Final& contest) { return contest.firstTable == table; });
  if (tournament_.finals.empty()) page_ = DeskPage::Standings;
  store(say("The final is called off."));
}

void TournamentDesk::pairWaiting(int division) {
  const Round waiting = tournament_.heatsWaiting();
  const auto heat = std::ranges::find(waiting, division, &Heat::division);
  if (heat == waiting.end()) return;
  const std::vector<Pairing>& before = heat->pairings;
  tournament_.pairWaiting(heat->rules.empty() ? nextHeat(tournament_, division, context_) : *heat);
  std::vector<Text> made;
  for (const Pairing& pairing : std::ranges::find(tournament_.rounds.back(), division, &Heat::division)->pairings) {
    if (std::ranges::count(before, pairing) == 0) made.push_back(describePairing(tournament_, pairing));
  }
  store(made.empty() ? describeProgress(tournament_, round()) : paragraph(made));
}

void TournamentDesk::toggleTimer() {
  tournament_.timer.toggle(context_.now());
  store(say(tournament_.timer.running(context_.now()) ? phrase("The timer is running, from {time}.")
                                                      : phrase("Paused at {time}."),
            {{"time", describeTimeLeft(tournament_.timer, context_.now())}}));
}

void TournamentDesk::addMinutes(int change) {
  tournament_.timer.addMinutes(change, context_.now());
  store(say("The timer says {time}.", {{"time", describeTimeLeft(tournament_.timer, context_.now())}}));
}

void TournamentDesk::resetTimer() {
  tournament_.timer.reset();
  addMinutes(0);
}

}  // namespace lm
