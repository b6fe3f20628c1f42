// What the desk shows, and how it keeps its tournament. desk_changes.cpp has what the coach does to it.
#include "activities/tournament/desk.hpp"

#include "activities/tournament/standings.hpp"
#include "activities/tournament/tournament_file.hpp"

namespace lm {
namespace {

// More players than this are shown a division at a time.
constexpr size_t kMostShownTogether = 120;
constexpr double kTurnMs = 10'000;

std::string fileName(const Tournament& tournament, std::string_view ending) {
  const std::string title(trim(tournament.titleOrDefault().shown()));
  return (title.empty() ? say("Tournament").shown() : title) + std::string(ending);
}

DeskPage pageOfTheDay(const Tournament& tournament) {
  if (!tournament.finals.empty()) return DeskPage::Final;
  return tournament.rounds.empty() ? DeskPage::Players : DeskPage::Rounds;
}

}  // namespace

Result<std::unique_ptr<TournamentDesk>> TournamentDesk::open(Context& context, const DeskPlace& place) {
  auto desk = std::make_unique<TournamentDesk>(context);
  desk->intake_.restore(place.groupGrades, place.corrections);
  desk->load();
  desk->turnedAt_ = context.now();
  if (place.reveal) desk->revealedAt_ = context.now();
  desk->page_ = place.page.value_or(pageOfTheDay(desk->tournament_));
  if (place.round) desk->showRound(*place.round);
  desk->showDivision(place.division.value_or(kAllDivisions));
  return desk;
}

Place TournamentDesk::place() const { return placeOf(placeOn(page_)); }

DeskPlace TournamentDesk::placeOn(DeskPage page) const {
  return {.page = tournament_.entrants.empty() ? std::nullopt : std::optional(page),
          .round = round_,
          .division = division_ == kAllDivisions ? std::nullopt : std::optional(division_),
          .groupGrades = intake_.groupsGrades(),
          .corrections = intake_.corrections()};
}

DeskPage TournamentDesk::page() const {
  if (tournament_.entrants.empty()) return DeskPage::Players;
  if ((page_ == DeskPage::Final || page_ == DeskPage::Bracket) && tournament_.finals.empty())
    return DeskPage::Standings;
  return page_ == DeskPage::Projector && tournament_.rounds.empty() ? DeskPage::Rounds : page_;
}

void TournamentDesk::showPage(DeskPage page) {
  page_ = page;
  problem_ = {};
}

int TournamentDesk::round() const {
  return std::min(round_.value_or(kMostRounds), static_cast<int>(tournament_.rounds.size()) - 1);
}

bool TournamentDesk::canShowAllDivisions() const { return tournament_.entrants.size() <= kMostShownTogether; }

int TournamentDesk::division() const {
  const std::vector<int> used = tournament_.divisionsInUse();
  if (std::ranges::count(used, division_) > 0) return division_;
  return canShowAllDivisions() ? kAllDivisions : used[0];
}

std::vector<int> TournamentDesk::shownDivisions() const {
  return division() == kAllDivisions ? tournament_.divisionsInUse() : std::vector{division()};
}

std::vector<const Final*> TournamentDesk::shownFinals() const {
  const bool all = std::ranges::count(tournament_.finals, division(), &Final::division) == 0;
  std::vector<const Final*> shown;
  for (const Final& contest : tournament_.finals) {
    if (all || contest.division == division()) shown.push_back(&contest);
  }
  return shown;
}

bool TournamentDesk::turnsRun() const { return projects() && !turnHeld_; }

void TournamentDesk::takeTurn(int step) {
  turn_ += step;
  turnedAt_ = context_.now();
}

void TournamentDesk::toggleTurnHeld() {
  turnHeld_ = !turnHeld_;
  takeTurn(0);
}

std::optional<double> TournamentDesk::dueAt() const {
  if (!turnsRun()) return nextTick_;
  return std::min(turnedAt_ + kTurnMs, nextTick_.value_or(turnedAt_ + kTurnMs));
}

void TournamentDesk::advance(int64_t /*budget*/) {
  if (turnsRun() && context_.now() >= turnedAt_ + kTurnMs) takeTurn(1);
  if (!nextTick_ || context_.now() < *nextTick_) return;
  nextTick_ = tournament_.timer.nextTick(context_.now());
  if (!nextTick_) news_ = say("Time is up.");
}

void TournamentDesk::load() {
  tournament_ = saved<KeptTournament>().tournament;
  nextTick_ = tournament_.timer.nextTick(context_.now());
  readDraft();
}

void TournamentDesk::readDraft() {
  std::vector<std::string> known;
  for (const int division : tournament_.divisionsInUse()) known.push_back(tournament_.divisions[division].name);
  intake_.read(context_, tournament_.draft, std::move(known));
}

void TournamentDesk::store(Text news) {
  news_ = std::move(news);
  problem_ = {};
  changedElsewhere_ = false;
  nextTick_ = tournament_.timer.nextTick(context_.now());
  readDraft();
  context_.saves().put(KeptTournament{tournament_, unreadable()});
}

void TournamentDesk::refuse(Concern concern, Text problem) {
  concern_ = concern;
  news_ = {};
  problem_ = std::move(problem);
}

void TournamentDesk::follow(const SaveChanges& changes) {
  if (!changes.touch<KeptTournament>()) return;
  const size_t rounds = tournament_.rounds.size();
  const size_t finals = tournament_.finals.size();
  const uint64_t seed = tournament_.seed;
  load();
  if (tournament_.rounds.size() != rounds || tournament_.finals.size() != finals || tournament_.seed != seed ||
      tournament_.entrants.empty())
    ++upheavals_;
  // A projector in a window of its own shows the draw as it happens.
  if (tournament_.rounds.size() > rounds || tournament_.finals.size() > finals) {
    if (projects()) {
      page_ = tournament_.finals.size() > finals ? DeskPage::Bracket : DeskPage::Projector;
      round_.reset();
    }
    revealedAt_ = context_.now();
    takeTurn(-turn_);
  }
  changedElsewhere_ = true;
  news_ = say("The tournament was changed in another tab.");
}

void TournamentDesk::receive(const Message& news) {
  intake_.receive(news);
  receiveFile(news);
}

void TournamentDesk::receiveFile(const Message& news) {
  const bool wantsRoster = fileFor_ == Concern::Roster;
  if (news.kind == "file-too-big") {
    refuse(fileFor_, say(wantsRoster ? phrase("{file} is too big for a roster. Keep only the names and the grades.")
                                     : phrase("{file} is too big to be a tournament."),
                         {{"file", excerpt(news.part(0))}}));
  } else if (news.kind == "not-text") {
    refuse(Concern::Roster,
           say("That file is not a CSV or text file. Save it as CSV, or copy its cells and paste them here."));
  } else if (news.kind == "text" && trim(news.part(0)).empty()) {
    refuse(Concern::Roster, say("No names were found. That file is empty."));
  } else if (news.kind == "text") {
    typeRoster(std::string(news.part(0)));
  } else if (news.kind == "file" && wantsRoster) {
    request(effects::decodeText(std::string(news.part(1))));
  } else if (news.kind == "file") {
    Result<Tournament> read = readTournament(news.part(1));
    if (!read) {
      return refuse(Concern::File, say("{file} was not opened. {cause} Nothing here has changed.",
                                       {{"file", excerpt(news.part(0))}, {"cause", read.problem().cause}}));
    }
    opened_ = std::move(*read);
    problem_ = {};
    if (tournament_.entrants.empty() && unreadable().empty()) answerOpened(true);
  }
}

void TournamentDesk::openRoster() {
  fileFor_ = Concern::Roster;
  request(effects::openFile(".csv,.tsv,.txt", kLongestRoster));
}

void TournamentDesk::openFile() {
  fileFor_ = Concern::File;
  request(effects::openFile(".lastmarble", kLongestTournamentFile));
}

void TournamentDesk::answerOpened(bool replace) {
  if (replace && opened_) {
    tournament_ = std::move(*opened_);
    if (!unreadable().empty()) context_.saves().erase<KeptTournament>();
    round_.reset();
    page_ = pageOfTheDay(tournament_);
    store(say("The tournament is open."));
  }
  opened_.reset();
}

void TournamentDesk::saveFile() {
  request(effects::download(fileName(tournament_, ".lastmarble"), "application/octet-stream",
                            writeTournament(tournament_)));
}

void TournamentDesk::saveUnreadable() {
  if (const std::optional<std::string>& text = context_.saves().text<KeptTournament>())
    request(effects::download("Tournament.lastmarble", "application/octet-stream", *text));
}

void TournamentDesk::exportStandings() {
  request(effects::download(fileName(tournament_, " standings.csv"), "text/csv", standingsCsv(tournament_)));
}

void TournamentDesk::deleteTournament() {
  context_.saves().erase<KeptTournament>();
  load();
  round_.reset();
  division_ = kAllDivisions;
  showPage(DeskPage::Players);
  news_ = say("The tournament and its names are deleted from this device.");
}

}  // namespace lm
