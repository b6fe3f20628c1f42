#include "activities/record/record_file.hpp"

#include "activities/assignment/progress.hpp"
#include "activities/ladder/stars.hpp"
#include "activities/learn/progress.hpp"
#include "rules/values.hpp"

namespace lm::record {
namespace {

constexpr std::string_view kRecordFormat = "last-marble-player";
constexpr std::string_view kCodeStart = "LASTMARBLE-PLAYER";
// A code of this much can be read off a screen by a laptop's camera.
constexpr size_t kBytesInCode = 400;
constexpr int kMostCodes = 10'000;

bool isAssignment(std::string_view name) { return name.starts_with("assignment-") && readSeed(name.substr(11)); }
bool travels(const std::string& name) {
  return name == learn::kProgressSave || name == ladder::kLadderSave || isAssignment(name);
}

std::optional<ladder::Stars> readStars(std::string_view text) {
  Result<Keys> keys = Keys::parse(text);
  return keys && keys->take("v") == "1" ? std::optional(ladder::Stars(*keys)) : std::nullopt;
}

bool isReadable(const std::string& name, const std::string& text) {
  if (isAssignment(name)) return readAssignmentProgress(text).has_value();
  return name == ladder::kLadderSave ? readStars(text).has_value() : static_cast<bool>(learn::readProgress(text));
}

void mergeAssignment(Context& context, const std::string& name, const AssignmentProgress& theirs) {
  const std::string* text = context.stored(name);
  const std::optional<AssignmentProgress> ours = text != nullptr ? readAssignmentProgress(*text) : std::nullopt;
  if (text != nullptr && !ours) return context.setAside(name);
  if (!ours || theirs.best > ours->best) context.store(name, theirs.write());
}

}  // namespace

Text PlayerRecord::summary() const {
  ladder::Stars stars;
  learn::Progress progress;
  int goals = 0;
  for (const auto& [name, text] : saves) {
    if (name == ladder::kLadderSave) stars = *readStars(text);
    if (name == learn::kProgressSave) progress = *learn::readProgress(text);
    if (isAssignment(name) && readAssignmentProgress(text)->metOnDay > 0) ++goals;
  }
  const int lessons = progress.finished.countTo(learn::kLessons);
  return paragraph({sayCount("{count} star.", "{count} stars.", stars.total()),
                    sayCount("{count} lesson finished.", "{count} lessons finished.", lessons),
                    sayCount("{count} puzzle solved.", "{count} puzzles solved.", progress.puzzlesSolved),
                    sayCount("{count} assignment done.", "{count} assignments done.", goals)});
}

PlayerRecord ownRecord(Context& context) {
  PlayerRecord record{Players::load(context).present()};
  for (const std::string& name : context.ownSaves()) {
    if (!travels(name)) continue;
    const std::string& text = *context.stored(name);
    isReadable(name, text) ? void(record.saves[name] = text) : context.setAside(name);
  }
  return record;
}

std::string writeRecord(const PlayerRecord& record) {
  Keys keys{{"format", std::string(kRecordFormat)},
            {"v", "1"},
            {"name", record.child.name},
            {"marble", std::to_string(record.child.marble)},
            {"lang", record.child.language}};
  for (const auto& [name, text] : record.saves) keys.set(name, text);
  // Last, so that a file that was cut short shows it.
  keys.set("end", "yes");
  return keys.link();
}

Result<PlayerRecord> readRecord(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  const Result<Keys> keys = Keys::parse(trim(text));
  if (keys && keys->get("format") == "last-marble-progress") {
    const Result<learn::Progress> progress = learn::readProgress(text);
    if (!progress) return progress.problem();
    return PlayerRecord{{}, {{learn::kProgressSave, learn::writeProgress(*progress)}}};
  }
  if (!keys || keys->get("format") != kRecordFormat)
    return Problem{"", say("That is not a player’s record from Last Marble.")};
  const Problem unreadable{"", say("That record is damaged, or from a newer Last Marble.")};
  const Result<int64_t> marble = readNumber("", keys->get("marble"), {0, kMarbleColors - 1});
  if (keys->get("v") != "1" || keys->get("end") != "yes" || !marble) return unreadable;
  PlayerRecord record{{0, std::string(firstCharacters(keys->get("name"), kLongestPlayerName)),
                       static_cast<int>(*marble), keys->get("lang")}};
  for (const auto& [name, save] : keys->entries()) {
    if (!travels(name)) continue;
    if (!isReadable(name, save)) return unreadable;
    record.saves[name] = save;
  }
  return record;
}

void mergeRecord(Context& context, const PlayerRecord& record) {
  for (const auto& [name, text] : record.saves) {
    if (isAssignment(name)) {
      mergeAssignment(context, name, *readAssignmentProgress(text));
    } else if (name == ladder::kLadderSave) {
      ladder::Stars stars = ladder::Stars::load(context);
      stars.merge(*readStars(text));
      stars.save(context);
    } else {
      learn::Progress progress = learn::Progress::load(context);
      progress.merge(*learn::readProgress(text));
      progress.save(context);
    }
  }
}

std::vector<std::string> cutIntoCodes(const std::string& text) {
  const size_t count = (text.size() + kBytesInCode - 1) / kBytesInCode;
  const std::string stamp = assignmentId({{"text", text}});
  std::vector<std::string> codes;
  codes.reserve(count);
  for (size_t index = 0; index < count; ++index) {
    codes.push_back(join({std::string(kCodeStart), stamp, std::to_string(index + 1), std::to_string(count),
                          text.substr(index * kBytesInCode, kBytesInCode)},
                         " "));
  }
  return codes;
}

bool CodeCollector::add(std::string_view code) {
  const std::vector<std::string> words = split(code, ' ');
  if (words.size() != 5 || words[0] != kCodeStart) return false;
  const Result<int64_t> count = readNumber("", words[3], {1, kMostCodes});
  const Result<int64_t> number = readNumber("", words[2], {1, count ? *count : 0});
  if (!count || !number) return false;
  if (words[1] != stamp_ || *count != all_) pieces_.clear();
  stamp_ = words[1];
  all_ = static_cast<int>(*count);
  pieces_[static_cast<int>(*number)] = words[4];
  return true;
}

int CodeCollector::missing() const {
  int number = 1;
  while (pieces_.contains(number)) ++number;
  return number;
}

std::string CodeCollector::text() const {
  std::string text;
  for (const auto& piece : pieces_) text += piece.second;
  return text;
}

}  // namespace lm::record
