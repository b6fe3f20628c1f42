#include "activities/lab/table_lab.hpp"

#include <utility>

#include "activities/lab/csv.hpp"
#include "rules/notation.hpp"
#include "rules/text.hpp"
#include "rules/values.hpp"

namespace lm {
namespace {

constexpr std::string_view kTableKeys[] = {"show", "left", "after", "across", "up", "against", "wrap", "at"};
constexpr std::string_view kNumberNames[] = {"marks", "lengths", "grundy"};
constexpr std::string_view kAfterWords[] = {"regular", "special"};
constexpr std::string_view kLetters[] = {"a", "b", "c", "d", "e", "f", "g", "h", "i", "j"};
/// Two tables can be set against each other only if they agree in these.
constexpr std::string_view kShapeKeys[] = {"piles", "board", "counters", "count", "players"};

// The table waits for this search, so it is short. Pattern looks much further.
constexpr int64_t kSizesSearchedForTable = 100'000;
constexpr int64_t kTableLineCost = 100;

std::string valueOr(const Keys& keys, std::string_view key, std::string_view otherwise) {
  return std::string(keys.has(key) ? keys.get(key) : otherwise);
}

Result<Position> readLayer(const Ruleset& rules, const Keys& options) {
  Position layer = startOf(rules);
  if (!rules.hasSpecial()) return layer;
  if (options.has("left")) {
    const Result<std::vector<int64_t>> left =
        readNumbers("left", options.get("left"), {0, std::ranges::max(rules.special.uses)});
    if (!left) return left.problem();
    if (left->size() != 2) return Problem{"left", "Give the uses of the player to move and of the other, like 1,0."};
    layer.usesLeft = {static_cast<int8_t>((*left)[0]), static_cast<int8_t>((*left)[1])};
  }
  const Result<int> after = readWord("after", valueOr(options, "after", "regular"), kAfterWords);
  if (!after) return after.problem();
  layer.afterSpecial = *after == 1 && !rules.special.consecutive && layer.usesLeft[0] > 0;
  return layer;
}

std::string gridAsCsv(const MarkSheet& sheet, bool numbers) {
  std::vector<std::string> cells(sheet.columns + 1);
  cells[0] = numbers ? sheet.numberName : sheet.corner;
  for (int column = 0; column < sheet.columns; ++column) cells[column + 1] = sheet.columnLabel(column);
  std::string text = csvLine(cells);
  for (const MarkRow& row : sheet.rows) {
    cells[0] = row.label;
    for (int column = 0; column < sheet.columns; ++column) {
      const MarkCell& cell = row.cells[column];
      cells[column + 1] = numbers && cell.number >= 0 ? std::to_string(cell.number)
                                                      : std::string(numbers || cell.mark == kNoMark ? 0 : 1, cell.mark);
    }
    text += csvLine(cells);
  }
  return text;
}

}  // namespace

std::span<const std::string_view> TableLab::optionKeys() const { return kTableKeys; }

void TableLab::edited(std::string_view key) {
  if (key == "uses") options_.take("left");
  if (key == "across" && options_.get("up") == valueOr(options_, "across", "a")) options_.take("up");
  if (key == "piles" || key == "board" || key == "counters") {
    for (const char* stale : {"at", "across", "up"}) options_.take(stale);
  }
  // Going to a size past the end of the pile makes the pile that long.
  if (key != "at" || !question_ || question_->slice.kind() != Slice::Kind::Pile || question_->slice.rules().countUp)
    return;
  const Result<std::optional<Square>> point = readPoint(Slice::Kind::Pile);
  if (point && *point && (*point)->x > question_->slice.last().x) ruleKeys_.set("piles", std::to_string((*point)->x));
}

Result<Slice> TableLab::readSlice(const Ruleset& rules) const {
  const Result<Position> layer = readLayer(rules, options_);
  if (!layer) return layer.problem();
  const auto letters = std::span(kLetters).first(rules.start.size());
  const Result<int> across = readWord("across", valueOr(options_, "across", "a"), letters);
  if (!across) return across.problem();
  if (Slice::kindOf(rules) != Slice::Kind::Pair) return Slice(rules, *layer, *across, *across);
  const Result<int> up = readWord("up", valueOr(options_, "up", *across == 1 ? "a" : "b"), letters);
  if (!up) return up.problem();
  if (*up == *across) return Problem{"up", "That one already runs across. Pick another."};
  return Slice(rules, *layer, *across, *up);
}

Result<std::optional<Slice>> TableLab::readAgainst(const Slice& slice) const {
  if (!options_.has("against")) return std::optional<Slice>();
  const Result<Keys> changes = Keys::parse(options_.get("against"));
  if (!changes) return Problem{"against", changes.problem().cause};
  if (std::ranges::any_of(kShapeKeys, [&](std::string_view key) { return changes->has(key); }) ||
      changes->has("game")) {
    return Problem{"against", "The other rules must keep the same piles, or the same board and counters."};
  }
  Keys keys = ruleKeys_;
  keys.setAll(*changes);
  const Result<Ruleset> rules = readRuleset(keys);
  if (!rules) return Problem{"against", rules.problem().line()};
  return std::optional(Slice(*rules, startOf(*rules), slice.across(), slice.up()));
}

std::optional<Problem> TableLab::study() {
  const Result<Ruleset> rules = readRuleset(ruleKeys_);
  if (!rules) return rules.problem();
  Result<Slice> slice = readSlice(*rules);
  if (!slice) return slice.problem();
  Result<std::optional<Slice>> against = readAgainst(*slice);
  if (!against) return against.problem();
  const Result<int> number = readWord("show", valueOr(options_, "show", "marks"), kNumberNames);
  if (!number) return number.problem();
  const Result<std::optional<Square>> point = readPoint(slice->kind());
  if (!point) return point.problem();
  const bool wraps = options_.has("wrap") && slice->kind() == Slice::Kind::Pile;
  const Result<int64_t> wrap = wraps ? readNumber("wrap", options_.get("wrap"), {1, kWidestWrap}) : 0;
  if (!wrap) return wrap.problem();

  MarkTable::Question question{std::move(*slice), static_cast<CellNumber>(*number), std::move(*against)};
  if (question_ != question) csv_.clear();
  question_ = std::move(question);
  point_ = *point;
  wrap_ = static_cast<int>(*wrap);
  seekPattern(*rules, question_->slice.layer(), kSizesSearchedForTable);
  if (!searching()) showTable();
  return std::nullopt;
}

void TableLab::showTable() {
  table_.ask(*question_);
  table_.look(point_, wrap_ > 0 ? wrap_ : naturalWrap(question_->slice.last().x));
}

std::string TableLab::presentRules() const {
  Keys keys = allKeys(question_->slice.rules());
  for (const std::string_view key : kShapeKeys) keys.take(key);
  return keysInWords(keys);
}

std::string TableLab::notes() const {
  // The pattern is of what is left, which a table of totals does not show.
  return paragraph({question_ && question_->slice.rules().countUp ? "" : finding(), table_.legend()});
}

std::string TableLab::status() const {
  if (progress()) return "";
  return table_.explanation().verdict.empty() ? notes() : table_.explanation().words();
}

std::optional<float> TableLab::progress() const {
  if (csv_.empty()) return OneGameLab::progress();
  return static_cast<float>(nextSaved_) / static_cast<float>(question_->slice.last().x + 1);
}

void TableLab::advance(int64_t budget) {
  OneGameLab::advance(budget);
  if (!csv_.empty()) writePileLines(budget);
}

void TableLab::saveTable() {
  const MarkSheet& sheet = table_.sheet();
  const bool numbers = question_->number != CellNumber::None;
  if (!sheet.wrapped) {
    request(saveCsv("table", gameKeys(question_->slice.rules()),
                    gridAsCsv(sheet, false) + (numbers ? gridAsCsv(sheet, true) : "")));
    return;
  }
  std::vector<std::string> titles = {lowerCase(sheet.corner), "mark"};
  if (numbers) titles.push_back(sheet.numberName);
  if (question_->against) titles.emplace_back("changed");
  csv_ = csvLine(titles);
  nextSaved_ = 0;
  writePileLines(kTableLineCost * 2000);
}

/// The file has every size of the pile, not just the page.
void TableLab::writePileLines(int64_t budget) {
  for (; nextSaved_ <= question_->slice.last().x; ++nextSaved_, budget -= kTableLineCost) {
    if (budget <= 0) return;
    const MarkCell cell = table_.cellAt({nextSaved_, 0});
    csv_.append(std::to_string(nextSaved_)).append({',', cell.mark});
    if (question_->number != CellNumber::None)
      csv_.append(",").append(cell.number < 0 ? "" : std::to_string(cell.number));
    if (question_->against) csv_ += cell.changed ? ",yes" : ",no";
    csv_ += "\r\n";
  }
  request(saveCsv("table", gameKeys(question_->slice.rules()), std::exchange(csv_, {})));
}

}  // namespace lm
