#include "activities/learn/progress.hpp"

#include "rules/games.hpp"
#include "rules/values.hpp"

namespace lm::learn {
namespace {

constexpr std::string_view kFormat = "last-marble-progress";
constexpr size_t kLongestSlip = 1000;
constexpr int kSlipsFromOneGame = 2;

std::string numbered(const char* key, size_t number) { return key + std::to_string(number); }

/// Solved before there were tallies. Two such counts may be of the same puzzles, so they cannot be added.
int untallied(const Progress& progress) {
  int64_t count = progress.puzzlesSolved;
  for (const auto& tally : progress.tallies) count -= tally.second;
  return static_cast<int>(std::max<int64_t>(count, 0));
}

}  // namespace

std::string dailyPage(int day) { return "daily:" + std::to_string(day); }

void Progress::countPuzzle(Context& context) {
  if (puzzlesSolved == kMostPuzzles) return;
  if (ownTally.empty()) ownTally = std::to_string(context.freshSeed());
  ++tallies[ownTally];
  ++puzzlesSolved;
}

void Progress::merge(const Progress& other) {
  finished.bits |= other.finished.bits;
  for (size_t index = 0; index < steps.size(); ++index) steps[index].addAll(other.steps[index]);
  puzzlesSolved = std::max(untallied(*this), untallied(other));
  for (const auto& [copy, count] : other.tallies) tallies[copy] = std::max(tallies[copy], count);
  for (const auto& tally : tallies) puzzlesSolved = std::min(puzzlesSolved + tally.second, kMostPuzzles);
  lastPuzzle = std::max(lastPuzzle, other.lastPuzzle);
  if (grades.empty()) grades = other.grades;
  for (const std::string& slip : other.slips) addSlip(slip);
  notebook.merge(other.notebook);
}

void Progress::addSlip(const std::string& slip) {
  if (std::ranges::find(slips, slip) == slips.end()) slips.push_back(slip);
  if (slips.size() > kMostSlips) slips.erase(slips.begin());
}

bool Progress::onPath(int lesson) const {
  return std::ranges::any_of(
      paths(), [&](const Path& path) { return path.grades == grades && std::ranges::count(path.lessons, lesson) > 0; });
}

int Progress::nextLesson() const {
  for (const bool pathOnly : {true, false}) {
    for (int lesson = 1; lesson <= kLessons; ++lesson) {
      if (!finished.has(lesson) && (!pathOnly || onPath(lesson))) return lesson;
    }
  }
  return 0;
}

Progress Progress::load(Context& context) {
  const std::string* text = context.stored(kProgressSave);
  if (text == nullptr) return {};
  const Result<Progress> progress = readProgress(*text);
  if (!progress) context.setAside(kProgressSave);
  return progress ? *progress : Progress();
}

void Progress::save(Context& context) const { context.store(kProgressSave, writeProgress(*this)); }

std::string writeProgress(const Progress& progress) {
  Keys keys{{"format", std::string(kFormat)}, {"v", progress.tallies.empty() ? "2" : "3"}};
  if (progress.finished.bits != 0) keys.set("finished", progress.finished.write());
  for (size_t index = 0; index < progress.steps.size(); ++index) {
    if (!progress.steps[index].empty()) keys.set(numbered("steps", index + 1), progress.steps[index].write());
  }
  keys.set("puzzles", std::to_string(progress.puzzlesSolved));
  for (const auto& [copy, count] : progress.tallies) keys.set("tally" + copy, std::to_string(count));
  if (!progress.ownTally.empty()) keys.set("own", progress.ownTally);
  keys.set("highest", std::to_string(progress.lastPuzzle));
  if (!progress.grades.empty()) keys.set("grades", progress.grades);
  for (size_t index = 0; index < progress.slips.size(); ++index)
    keys.set(numbered("slip", index + 1), progress.slips[index]);
  progress.notebook.writeTo(keys);
  return keys.link();
}

Result<Progress> readProgress(std::string_view text) {
  // An editor may have put a byte order mark in front.
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  const Result<Keys> keys = Keys::parse(trim(text));
  if (keys && keys->get("format") == "last-marble-player")
    return Problem{
        "", say("That is a player’s whole record. Tap your marble at the top, then My record, and load it there.")};
  if (!keys || keys->get("format") != kFormat) return Problem{"", say("That is not a progress file from Last Marble.")};
  const bool version1 = keys->get("v") == "1";
  if (!version1 && keys->get("v") != "2" && keys->get("v") != "3")
    return Problem{"", say("That progress file is from a newer Last Marble.")};

  Progress progress;
  bool damaged = false;
  const auto checked = [&]<class Value>(const std::optional<Value>& read) {
    damaged = damaged || !read;
    return read.value_or(Value());
  };
  const auto count = [&](const char* key) {
    const Result<int64_t> read = readNumber(key, keys->get(key), {0, kMostPuzzles});
    damaged = damaged || !read;
    return read ? static_cast<int>(*read) : 0;
  };
  progress.finished = checked(Ticks::read(keys->get("finished")));
  for (int lesson = 1; lesson <= kLessons; ++lesson) {
    const std::string steps = keys->get(numbered("steps", lesson));
    progress.steps[lesson - 1] = checked(version1 ? StepIds::readVersion1(lesson, steps) : StepIds::read(steps));
  }
  progress.puzzlesSolved = count("puzzles");
  for (const Keys::Entry& entry : keys->entries()) {
    if (entry.key.starts_with("tally") && readSeed(entry.key.substr(5)))
      progress.tallies[entry.key.substr(5)] = count(entry.key.c_str());
  }
  if (progress.tallies.contains(keys->get("own"))) progress.ownTally = keys->get("own");
  progress.lastPuzzle = count("highest");
  for (const Path& path : paths()) {
    if (path.grades == keys->get("grades")) progress.grades = path.grades;
  }
  for (size_t number = 1; number <= kMostSlips; ++number) {
    const std::string slip = keys->get(numbered("slip", number));
    // A slip that this engine can't read may be from a game of the other.
    if (readSlip(slip) || (!gamesOnOffer().whole && !slip.empty())) progress.addSlip(slip);
  }
  progress.notebook = Notebook::readFrom(*keys);
  if (damaged) return Problem{"", say("That progress file is damaged.")};
  return progress;
}

Result<Slip> readSlip(std::string_view text) {
  const Problem unfit{"slip", say("That is not a turn of a game for two.")};
  if (text.empty() || text.size() > kLongestSlip) return unfit;
  Result<Keys> keys = Keys::parse(text);
  if (!keys) return keys.problem();
  std::string moves = keys->take("moves").value_or("");
  Result<Game> game = readGame(*keys);
  if (!game) return game.problem();
  if (game->rules.players != 2 || !readMoves(game->rules, moves)) return unfit;
  return Slip{std::move(*game), std::move(moves)};
}

void rememberSlips(Context& context, const Match& match) {
  Progress progress = Progress::load(context);
  std::vector<Move> moves = match.record().played();
  int kept = 0;
  // The slips nearest the end are the easiest to see through.
  for (int index = match.record().length() - 1; index >= 0 && kept < kSlipsFromOneGame; --index) {
    moves.pop_back();
    if (!match.help().verdicts()[index].slip || match.lineup().players[match.lineup().playerAt(index)].computer)
      continue;
    Keys slip = match.game().keys();
    if (!moves.empty()) slip.set("moves", writeMoves(match.rules(), moves));
    if (!readSlip(slip.link())) break;
    progress.addSlip(slip.link());
    ++kept;
  }
  if (kept > 0) progress.save(context);
}

}  // namespace lm::learn
