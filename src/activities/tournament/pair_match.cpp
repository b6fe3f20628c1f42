#include "activities/tournament/pair_match.hpp"

#include "activities/codes/codes.hpp"
#include "activities/roster/roster_words.hpp"
#include "activities/tournament/posted_list.hpp"
#include "activities/tournament/tournament_file.hpp"
#include "rules/values.hpp"

namespace lm {
namespace {

constexpr std::string_view kStageIds[] = {"names", "playing", "result"};
constexpr const char* kByeSeats = "human,medium";
constexpr const char* kNameKeys[] = {"name1", "name2"};

}  // namespace

Place byeMatchOf(const Heat& heat, int round) {
  return {pairLink(heat), {{"seats", kByeSeats}, {"stage", "playing"}, {"bye-in", std::to_string(round + 1)}}};
}

Result<std::unique_ptr<PairMatch>> PairMatch::open(Context& context, Place place) {
  auto pair = std::make_unique<PairMatch>(context);
  if (plainText(place.link.get("game")) == kFieldDayId && !place.link.has("seed"))
    return Problem{"seed", say("The link does not say which game was drawn.")};
  pair->link_ = {{"view", "pair"}};
  pair->link_.setAll(place.link);
  Result<Keys> rules = place.link.has("table") ? pair->findTable() : expandFieldDay(place.link, 0);
  if (!rules) return rules.problem();
  rules->take("seed");
  pair->rules_ = *rules;
  // The browser's history can outlast a round that was taken back.
  if (pair->table() > 0 && place.memo.get("rules") != rules->link()) place.memo = {};
  Result<std::unique_ptr<Match>> match =
      pair->table() > 0 ? pair->openAtTable(place.memo) : openTwoGames(context, *rules, place.memo);
  if (!match) return match.problem();
  pair->follow(std::move(*match));
  pair->code_ = codeFor(pair->link_).value_or("");
  if (const Result<int64_t> round = readNumber("", place.memo.get("bye-in"), {1, kMostRounds})) {
    pair->byeOfDesk_ = true;
    pair->round_ = static_cast<int>(*round) - 1;
  }

  const Result<int> stage = readWord("", place.memo.get("stage"), kStageIds);
  if (pair->table() > 0 || (stage && *stage > 0)) pair->stage_ = Stage::Playing;
  if (stage && static_cast<Stage>(*stage) == Stage::Result) pair->showResult();
  return pair;
}

Result<Keys> PairMatch::findTable() {
  const Result<Tournament> tournament = loadTournament(context_);
  const Result<int64_t> round = readNumber("round", link_.get("round"), {1, kMostRounds});
  const Result<int64_t> table = readNumber("table", link_.get("table"), {1, limits::kListLength});
  round_ = round ? static_cast<int>(*round) - 1 : 0;
  const Heat* heat = tournament && round && table ? tournament->heatAt(round_, static_cast<int>(*table)) : nullptr;
  if (heat == nullptr)
    return Problem{"table", say("The tournament on this device has no such table. Use the round’s code.")};
  pairing_ = *tournament->pairingAt(round_, static_cast<int>(*table));
  entered_ = pairing_;
  names_.set(kNameKeys[0], roster::shortened(tournament->nameOf(pairing_.first).shown(), kLongestName));
  names_.set(kNameKeys[1], roster::shortened(tournament->nameOf(pairing_.second).shown(), kLongestName));
  return heat->rules;
}

Result<std::unique_ptr<Match>> PairMatch::openAtTable(const Keys& memo) {
  Keys progress = entered_->progress.empty() ? memo : entered_->progress;
  progress.setAll(names_);
  Result<std::unique_ptr<Match>> match = openTwoGames(context_, rules_, progress);
  return match ? std::move(match) : openTwoGames(context_, rules_, names_);
}

void PairMatch::follow(std::unique_ptr<Match> match) {
  match_ = std::move(match);
  if (table() > 0) match_->onChange = [this](const Match&) { keepMatch(false); };
}

void PairMatch::receive(const Message& news) {
  if (table() == 0 || news.kind != "stored" || news.part(0) != kTournamentSave) return;
  const Keys before = entered_ ? entered_->progress : Keys{};
  const std::optional<Tournament> tournament = storedWithTable();
  entered_ = tournament ? std::optional(*tournament->pairingAt(round_, table())) : std::nullopt;
  if (!entered_ || entered_->progress.empty() || entered_->progress == before) return;
  // Another tab has played on.
  if (Result<std::unique_ptr<Match>> match = openAtTable({})) follow(std::move(*match));
  stage_ = Stage::Playing;
}

Place PairMatch::place() const {
  Keys memo = progressOf(*match_);
  memo.set("stage", kStageIds[static_cast<int>(stage_)]);
  if (byeOfDesk_) memo.set("bye-in", std::to_string(round_ + 1));
  if (table() > 0) {
    // The roster's names stay out of the browser's history, where deleting them could not reach.
    for (const char* key : kNameKeys) memo.take(key);
    memo.set("rules", rules_.link());
  }
  return {link_, memo};
}

std::optional<Tournament> PairMatch::storedWithTable() const {
  Result<Tournament> tournament = loadTournament(context_);
  const Pairing* now = tournament ? tournament->pairingAt(round_, table()) : nullptr;
  if (now == nullptr || now->first != pairing_.first || now->second != pairing_.second ||
      tournament->heatAt(round_, table())->rules != rules_)
    return std::nullopt;
  return std::move(*tournament);
}

void PairMatch::keepMatch(bool overrule) {
  std::optional<Tournament> tournament = storedWithTable();
  if (!tournament) return;
  const std::optional<int> result = resultOf(*match_);
  Keys progress = result ? Keys{} : progressOf(*match_);
  for (const char* key : kNameKeys) progress.take(key);
  tournament->keepProgress(round_, table(), std::move(progress));
  if (result && (overrule || tournament->pairingAt(round_, table())->awaitsResult()))
    tournament->record(round_, table(), *result);
  entered_ = *tournament->pairingAt(round_, table());
  context_.store(kTournamentSave, writeTournament(*tournament));
}

void PairMatch::replaceResult() { keepMatch(true); }

bool PairMatch::recorded() const {
  return entered_ && entered_->games == kGamesInAMatch && entered_->firstWins == resultOf(*match_);
}

bool PairMatch::disputed() const { return entered_ && !entered_->awaitsResult() && !recorded(); }

Text PairMatch::describeResult() const {
  const int firstWins = resultOf(*match_).value_or(1);
  if (firstWins == 1) return say("One game each.");
  if (alone()) return firstWins > 0 ? say("You won both games!") : say("The computer won both games.");
  return say("{player} wins both games.", {{"player", match_->lineup().nameOf(firstWins > 0 ? 0 : 1)}});
}

void PairMatch::start(const std::array<std::string, 2>& names) {
  if (stage_ != Stage::Names) return;
  match_ = std::move(*openTwoGames(context_, rules_, {{kNameKeys[0], names[0]}, {kNameKeys[1], names[1]}}));
  stage_ = Stage::Playing;
}

void PairMatch::startAlone() {
  if (stage_ != Stage::Names) return;
  match_ = std::move(*openTwoGames(context_, rules_, {{"seats", kByeSeats}}));
  stage_ = Stage::Playing;
}

void PairMatch::showResult() {
  if (resultOf(*match_)) stage_ = Stage::Result;
}

void PairMatch::leave() { go({{{"view", "tournament"}, {"page", "rounds"}, {"round", std::to_string(round_ + 1)}}}); }

}  // namespace lm
