#include "activities/tournament/pair_match.hpp"

#include <utility>

#include "activities/codes/codes.hpp"
#include "activities/play/last_players.hpp"
#include "activities/roster/roster_words.hpp"
#include "activities/tournament/posted_list.hpp"
#include "activities/tournament/tournament_file.hpp"

namespace lm {
namespace {

constexpr const char* kByeSeats = "human,medium";

}  // namespace

Place byeMatchOf(const Heat& heat, int round) {
  PairPlace place = pairPlace(heat);
  place.match.seats = kByeSeats;
  place.byeIn = round;
  return placeOf(place);
}

Result<std::unique_ptr<PairMatch>> PairMatch::open(Context& context, PairPlace place) {
  if (plainText(place.rules.get("game")) == kFieldDayId && !place.rules.has("seed"))
    return Problem{"seed", say("The link does not say which game was drawn.")};
  auto pair = std::make_unique<PairMatch>(context);
  pair->place_ = std::move(place);
  Result<Keys> rules = pair->table() > 0 ? pair->findTable() : expandFieldDay(pair->place_.rules, 0);
  if (!rules) return rules.problem();
  rules->take("seed");
  Result<Game> game = readGame(*rules);
  if (!game) return game.problem();
  if (game->rules.players != 2) return Problem{"players", say("A tournament match is for two players.")};
  pair->rules_ = std::move(*rules);
  pair->game_ = std::move(*game);
  if (context.minute() > pair->saved<KeptPair>().minute + kMinutesNamesStay) context.saves().put(KeptPair());
  pair->resume();
  pair->code_ = codeFor(pair->place().link).value_or("");
  return pair;
}

Result<Keys> PairMatch::findTable() {
  const Tournament& tournament = saved<KeptTournament>().tournament;
  const Heat* heat = place_.round || place_.inFinal ? tournament.heatAt(round(), table()) : nullptr;
  if (heat == nullptr)
    return Problem{"table", say("The tournament on this device has no such table. Use the round’s code.")};
  const Pairing& pairing = *tournament.pairingAt(round(), table());
  for (const int seat : {0, 1}) {
    const Entrant& entrant = tournament.entrants[seat == 0 ? pairing.first : pairing.second];
    numbers_[seat] = entrant.number;
    names_[seat] = roster::shortened(entrant.label().shown(), kLongestName);
  }
  if (std::exchange(place_.rulesAtTable, heat->rules) != heat->rules) place_.match = {};
  return heat->rules;
}

const Pairing* PairMatch::entered() const {
  const Tournament& tournament = saved<KeptTournament>().tournament;
  const Pairing* pairing = table() > 0 ? tournament.pairingAt(round(), table()) : nullptr;
  const bool same = pairing != nullptr && tournament.heatAt(round(), table())->rules == rules_ &&
                    tournament.entrants[pairing->first].number == numbers_[0] &&
                    tournament.entrants[pairing->second].number == numbers_[1];
  return same ? pairing : nullptr;
}

PairWork PairMatch::loadWork() const {
  if (entered() != nullptr) return {fromWords<MatchState>(entered()->progress)};
  return {!fromDesk() && saved<KeptPair>().game == place_.rules ? saved<KeptPair>().match : MatchState()};
}

void PairMatch::storeWork() {
  if (table() > 0) return record(false);
  const bool underWay = work_.match.seats && !resultOf(match());
  if (!fromDesk() && (underWay || loadWork().match.seats))
    context_.saves().put(underWay ? KeptPair{place_.rules, context_.minute(), work_.match} : KeptPair());
}

void PairMatch::record(bool overrule) {
  if (entered() == nullptr) return;
  const std::optional<int> result = resultOf(match());
  const bool enters = result && (overrule || entered()->awaitsResult());
  Keys progress = wordsOf(work_.match);
  if (match().score(0) + match().score(1) == 1) progress.set(kGameOneKey, match().score(0) == 1 ? "first" : "second");
  context_.saves().change<KeptTournament>([&](KeptTournament& kept) {
    kept.tournament.keepProgress(round(), table(), result ? Keys() : progress);
    if (enters) kept.tournament.record(round(), table(), *result);
  });
}

void PairMatch::seat() {
  // A match that is over is in no save. The memo, which may be an old page of the browser's history, comes second.
  if (!work_.match.seats) work_.match = place_.match;
  if (table() > 0 && !work_.match.seats) work_.match.seats = "human,human";
  MatchState state = work_.match;
  if (table() > 0) state.names = {names_[0], names_[1]};
  host(context_, game_, lineupOfTwo(state), state, kNoHelp);
}

void PairMatch::noteMatch() {
  if (work_.match.seats) work_.match = match().state();
  // The roster's names stay out of the browser's history, where deleting them could not reach.
  if (table() > 0) work_.match.names = {};
  place_.match = work_.match;
}

Place PairMatch::place() const { return placeOf(place_); }

PairMatch::Stage PairMatch::stage() const {
  if (!work_.match.seats) return Stage::Names;
  return place_.showsResult && resultOf(match()) ? Stage::Result : Stage::Playing;
}

bool PairMatch::recorded() const {
  return entered() != nullptr && entered()->games == kGamesInAMatch && entered()->firstWins == resultOf(match());
}

bool PairMatch::disputed() const { return entered() != nullptr && !entered()->awaitsResult() && !recorded(); }

Text PairMatch::describeResult() const {
  const int firstWins = resultOf(*match_).value_or(1);
  if (firstWins == 1) return say("One game each.");
  if (alone()) return firstWins > 0 ? say("You won both games!") : say("The computer won both games.");
  return say("{player} wins both games.", {{"player", match_->lineup().nameOf(firstWins > 0 ? 0 : 1)}});
}

void PairMatch::start(const std::array<std::string, 2>& names) {
  if (stage() != Stage::Names) return;
  work_.match = {.seats = "human,human", .names = {names[0], names[1]}};
  seat();
}

void PairMatch::startAlone() {
  if (stage() != Stage::Names) return;
  work_.match = {kByeSeats};
  seat();
}

void PairMatch::startAgain() {
  work_.match = place_.match = {};
  seat();
}

void PairMatch::showResult() { place_.showsResult = resultOf(match()).has_value(); }

bool PairMatch::mayNeedThirdGame() const {
  if (resultOf(match()) != 1 || alone()) return false;
  return !fromDesk() || (place_.inFinal && recorded() && entered()->winner() == kNobody);
}

void PairMatch::playThirdGame() {
  go(placeOf(fromDesk() ? ThirdPlace{.table = table()}
                        : ThirdPlace{.rules = rules_, .names = {work_.match.names[0], work_.match.names[1]}}));
}

void PairMatch::leave() {
  go(placeOf(place_.inFinal ? DeskPlace{DeskPage::Final} : DeskPlace{DeskPage::Rounds, round()}));
}

}  // namespace lm
