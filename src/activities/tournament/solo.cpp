#include "activities/tournament/solo.hpp"

#include "activities/play/rivals.hpp"
#include "activities/tournament/posted_list.hpp"
#include "activities/tournament/standings.hpp"
#include "activities/tournament/tournament_file.hpp"

namespace lm {
namespace {

constexpr const char* kPracticeSave = "practice";
constexpr int kPracticeVersion = 1;

Level levelOf(int player) { return kRivals[player - 1].level; }

/// Whether a tournament that was kept is one that startAgain() could have led to.
bool isPractice(const Tournament& tournament) {
  if (tournament.entrants.size() != std::size(kRivals) + 1 || tournament.rounds.empty()) return false;
  const std::vector<Pairing>& pairings = tournament.rounds.back()[0].pairings;
  return tournament.presentIn(0).size() == tournament.entrants.size() &&
         pairings.size() * 2 == tournament.entrants.size() && std::ranges::none_of(pairings, &Pairing::isBye);
}

}  // namespace

Result<std::unique_ptr<SoloTournament>> SoloTournament::open(Context& context, Place place) {
  for (const Keys::Entry& entry : place.link.entries()) {
    if (std::ranges::count(kDrawListKeys, entry.key) == 0) return Problem{entry.key, say("Practice has no such key.")};
  }
  if (const Result<DrawList> list = readDrawList(place.link); !list) return list.problem();
  auto solo = std::make_unique<SoloTournament>(context);
  solo->list_ = std::move(place.link);
  // Nothing is saved before the first match, so a look at another list costs nothing.
  if (!solo->resumeSaved() && !solo->resume(place.memo)) solo->drawFirstRound();
  return solo;
}

bool SoloTournament::resume(Keys memo) {
  Result<Tournament> kept = readTournament(memo.take("tournament").value_or(""));
  if (!kept || !isPractice(*kept)) return false;
  tournament_ = std::move(*kept);
  match_.reset();
  otherTable_.reset();
  if (memo.has("seats")) {
    if (auto match = openTwoGames(context_, heat().rules, memo)) follow(std::move(*match));
  }
  return true;
}

bool SoloTournament::resumeSaved() {
  std::optional<Keys> saved = context_.readSave(kPracticeSave, kPracticeVersion);
  if (!saved || saved->take("list").value_or("") != list_.link()) return false;
  if (resume(*saved)) return true;
  context_.setAside(kPracticeSave);
  return false;
}

void SoloTournament::save() {
  Keys keys{{"list", list_.link()}};
  keys.setAll(place().memo);
  context_.writeSave(kPracticeSave, kPracticeVersion, keys);
}

void SoloTournament::follow(std::unique_ptr<Match> match) {
  match_ = std::move(match);
  match_->onChange = [this](const Match&) { save(); };
}

void SoloTournament::receive(const Message& news) {
  if (news.kind == "stored" && news.part(0) == kPracticeSave) resumeSaved();
}

Place SoloTournament::place() const {
  Place place{{{"view", "practice"}}, match_ ? progressOf(*match_) : Keys{}};
  place.link.setAll(list_);
  place.memo.set("tournament", writeTournament(tournament_));
  return place;
}

const Pairing& SoloTournament::yourPairing() const {
  return *std::ranges::find_if(heat().pairings, [](const Pairing& pairing) { return pairing.holds(kYou); });
}

Text SoloTournament::nameOf(int player) {
  if (player == kYou) return say("You");
  return say("{name} ({level})", {{"name", kRivals[player - 1].name}, {"level", levelName(levelOf(player))}});
}

std::optional<double> SoloTournament::dueAt() const {
  if (match_) return match_->dueAt();
  return waitingForOthers() ? std::optional(0.0) : std::nullopt;
}

void SoloTournament::advance(int64_t budget) { match_ ? match_->advance(budget) : playOtherTables(budget); }

void SoloTournament::playOtherTables(int64_t budget) {
  if (!waitingForOthers()) return;
  const Pairing& pairing = *std::ranges::find_if(heat().pairings, &Pairing::awaitsResult);
  if (!otherTable_) {
    otherTable_ = std::make_unique<ComputerMatch>(
        gameOf(heat()).rules, std::array{levelOf(pairing.first), levelOf(pairing.second)}, context_.freshSeed());
  }
  if (!otherTable_->run(budget)) return;
  tournament_.record(roundNumber() - 1, pairing.table, otherTable_->firstWins());
  otherTable_.reset();
  save();
}

void SoloTournament::playRound() {
  const Pairing& pairing = yourPairing();
  if (match_ || !pairing.awaitsResult()) return;
  const std::string level(levelKey(levelOf(opponent())));
  const std::string seats = pairing.first == kYou ? "human," + level : level + ",human";
  follow(std::move(*openTwoGames(context_, heat().rules, {{"seats", seats}})));
  save();
}

void SoloTournament::endMatch() {
  const std::optional<int> result = match_ ? resultOf(*match_) : std::nullopt;
  if (!result) return;
  tournament_.record(roundNumber() - 1, yourPairing().table, *result);
  match_.reset();
  save();
}

void SoloTournament::nextRound() {
  if (!roundOver() || finished()) return;
  tournament_.addRound(drawGames(tournament_, context_));
  drawnAt_ = context_.now();
  save();
}

void SoloTournament::startAgain() {
  match_.reset();
  otherTable_.reset();
  drawFirstRound();
  save();
}

void SoloTournament::drawFirstRound() {
  tournament_ = {.seed = context_.freshSeed()};
  std::vector<RosterLine> lines;
  for (int player = 0; player <= std::ssize(kRivals); ++player) lines.push_back({nameOf(player).english(), ""});
  tournament_.enter(lines);
  tournament_.divisions[0].list = list_;
  tournament_.addRound(drawGames(tournament_, context_));
  drawnAt_ = context_.now();
}

Text SoloTournament::describeState() const {
  const Pairing& pairing = yourPairing();
  if (pairing.awaitsResult()) return say("You play two games against {name}.", {{"name", nameOf(opponent())}});
  if (waitingForOthers()) return say("The other tables are still playing…");
  const std::vector<Standing> standings = standingsOf(tournament_, 0);
  const Standing& yours = *std::ranges::find(standings, kYou, &Standing::player);
  constexpr Phrase kOutcomes[] = {phrase("{name} won both games."), phrase("You and {name} won one game each."),
                                  phrase("You beat {name} in both games!")};
  const Slot rank{"rank", rankInWords(yours.rank)};
  return paragraph({say(kOutcomes[yours.byRound.back()], {{"name", nameOf(opponent())}}),
                    finished() ? sayCount("You finish in {rank} place, with {count} point.",
                                          "You finish in {rank} place, with {count} points.", yours.points, {rank})
                               : sayCount("You are in {rank} place, with {count} point.",
                                          "You are in {rank} place, with {count} points.", yours.points, {rank})});
}

}  // namespace lm
