#include "activities/tournament/pair_match.hpp"

#include "activities/codes/codes.hpp"
#include "activities/tournament/posted_list.hpp"
#include "activities/tournament/tournament_file.hpp"
#include "rules/values.hpp"

namespace lm {
namespace {

constexpr std::string_view kStageIds[] = {"names", "playing", "result"};
constexpr const char* kNameKeys[] = {"name1", "name2"};

}  // namespace

Result<std::unique_ptr<PairMatch>> PairMatch::open(Context& context, Place place) {
  auto pair = std::make_unique<PairMatch>(context);
  if (plainText(place.link.get("game")) == kFieldDayId && !place.link.has("seed"))
    return Problem{"seed", say("The link does not say which game was drawn.")};
  pair->link_ = {{"view", "pair"}};
  pair->link_.setAll(place.link);
  Result<Keys> rules = place.link.has("table") ? pair->findTable(place.memo) : expandFieldDay(place.link, 0);
  if (!rules) return rules.problem();
  rules->take("seed");
  pair->rules_ = *rules;
  Result<std::unique_ptr<Match>> match = openTwoGames(context, *rules, place.memo);
  if (!match) return match.problem();
  pair->match_ = std::move(*match);
  pair->code_ = codeFor(pair->link_).value_or("");

  const Result<int> stage = readWord("", place.memo.get("stage"), kStageIds);
  if (pair->table() > 0 || (stage && *stage > 0)) pair->stage_ = Stage::Playing;
  if (stage && static_cast<Stage>(*stage) == Stage::Result) pair->showResult();
  // Set last, so that opening a finished match again does not write over a correction.
  if (pair->table() > 0) pair->match_->onChange = [self = pair.get()](const Match&) { self->recordResult(); };
  return pair;
}

Result<Keys> PairMatch::findTable(Keys& memo) {
  const Result<Tournament> tournament = loadTournament(context_);
  const Result<int64_t> round = readNumber("round", link_.get("round"), {1, kMostRounds});
  const Result<int64_t> table = readNumber("table", link_.get("table"), {1, limits::kListLength});
  round_ = round ? static_cast<int>(*round) - 1 : 0;
  const Heat* heat = tournament && round && table ? tournament->heatAt(round_, static_cast<int>(*table)) : nullptr;
  if (heat == nullptr)
    return Problem{"table", say("The tournament on this device has no such table. Use the round’s code.")};
  pairing_ = *tournament->pairingAt(round_, static_cast<int>(*table));
  // The browser's history can outlast a round that was taken back.
  if (memo.get("rules") != heat->rules.link()) memo = {};
  memo.set(kNameKeys[0], tournament->entrants[pairing_.first].name);
  memo.set(kNameKeys[1], tournament->entrants[pairing_.second].name);
  return heat->rules;
}

Place PairMatch::place() const {
  Keys memo = progressOf(*match_);
  memo.set("stage", kStageIds[static_cast<int>(stage_)]);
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

void PairMatch::recordResult() {
  const std::optional<int> result = resultOf(*match_);
  std::optional<Tournament> tournament = result ? storedWithTable() : std::nullopt;
  if (!tournament) return;
  tournament->record(round_, table(), *result);
  context_.store(kTournamentSave, writeTournament(*tournament));
}

bool PairMatch::recorded() const {
  const std::optional<Tournament> tournament = table() > 0 ? storedWithTable() : std::nullopt;
  return tournament && tournament->pairingAt(round_, table())->firstWins == resultOf(*match_);
}

Text PairMatch::describeResult() const {
  const int firstWins = resultOf(*match_).value_or(1);
  if (firstWins == 1) return say("One game each.");
  return say("{player} wins both games.", {{"player", match_->lineup().nameOf(firstWins > 0 ? 0 : 1)}});
}

void PairMatch::start(const std::array<std::string, 2>& names) {
  if (stage_ != Stage::Names) return;
  match_ = std::move(*openTwoGames(context_, rules_, {{kNameKeys[0], names[0]}, {kNameKeys[1], names[1]}}));
  stage_ = Stage::Playing;
}

void PairMatch::showResult() {
  if (resultOf(*match_)) stage_ = Stage::Result;
}

void PairMatch::leave() { go({{{"view", "tournament"}, {"page", "rounds"}, {"round", std::to_string(round_ + 1)}}}); }

}  // namespace lm
