#include "activities/lab/pattern_lab.hpp"

#include "activities/lab/csv.hpp"
#include "activities/lab/pattern_words.hpp"
#include "rules/notation.hpp"
#include "rules/text.hpp"
#include "rules/values.hpp"

namespace lm {
namespace {

constexpr std::string_view kPatternKeys[] = {"at"};
constexpr int64_t kRepeatsShown = 4;
constexpr int64_t kMostSizesShown = 10'000;
// A spreadsheet's cell holds 32,767 characters.
constexpr int64_t kLongestBlockSaved = 30'000;

}  // namespace

std::span<const std::string_view> PatternLab::optionKeys() const { return kPatternKeys; }

void PatternLab::edited(std::string_view key) {
  if (key != "at") options_.take("at");
}

std::optional<Problem> PatternLab::study() {
  Keys keys = ruleKeys_;
  keys.take("count");
  if (!onBoard()) keys.set("piles", "0");
  Result<Ruleset> rules = readRuleset(keys);
  if (!rules) return rules.problem();
  if (rules->takesAny()) return whyNoPattern(*rules);
  const bool several = rules->start.size() > 1 || listItems(ruleKeys_.get("piles")).size() > 1;
  rules->start.resize(1);
  const Result<std::optional<Square>> point = readPoint(Slice::kindOf(*rules));
  if (!point) return point.problem();

  rules_ = std::move(*rules);
  leftOthersOut_ = several;
  point_ = *point;
  seekPattern(rules_, startOf(rules_), kMostSizes);
  if (!searching()) showTable();
  return std::nullopt;
}

void PatternLab::showTable() {
  Ruleset shown = rules_;
  const int wrap = naturalWrap(limits::kPile);
  if (!shown.onBoard()) {
    const int64_t firstRows = pattern() != nullptr ? (pattern()->preperiod + wrap - 1) / wrap : 1;
    shown.start = {{std::min((firstRows + kRepeatsShown) * wrap, kMostSizesShown) - 1, 0}};
  }
  table_.ask({Slice(shown, startOf(shown), 0, 0)});
  table_.look(point_, wrap);
}

std::vector<PatternFigure> PatternLab::figures() const {
  std::vector<PatternFigure> figures;
  if (shares() != nullptr && shares()->done()) {
    for (const BoardShare& share : shares()->shares()) {
      figures.push_back(
          {say("Share on {board}", {{"board", share.board}}), share.percent(),
           say("{losing} of {squares} squares are L.", {{"losing", share.losing}, {"squares", share.squares}})});
    }
  }
  if (pattern() == nullptr) return figures;
  const Pattern& found = *pattern();
  const std::optional<int64_t> shift = search()->shift();
  std::string shiftMeaning =
      shift ? "From the game with no special move." : "It is no shift of the game with no special move.";
  if (shift && nearerShift(*shift, found.period) < 0) {
    shiftMeaning =
        say("From the game with no special move. It is the same as {other}.", {{"other", signedNumber(*shift)}});
  }
  return {{"Preperiod", withCommas(found.preperiod), "The pattern holds from this size on."},
          {"Period", withCommas(found.period), "The marks repeat after this many sizes."},
          {"First player’s share", found.firstPlayerShare.text(), "The part of each period that is L."},
          {"Shift", describeShift(shift, found.period, false), shiftMeaning}};
}

std::string PatternLab::grounds() const {
  std::vector<std::string> sentences;
  if (leftOthersOut_)
    sentences.emplace_back(rules_.onBoard() ? "This is for one counter alone." : "This is for one pile alone.");
  if (pattern() == nullptr) return paragraph(sentences);
  sentences.emplace_back(
      "Proved: a stretch of marks as long as the largest move comes round again, whatever uses are left, "
      "so all that follows it repeats too.");
  if (const std::optional<NoginsClaim> claim = noginsClaim(rules_); claim && rules_.hasSpecial()) {
    sentences.push_back(describeClaim(*claim, *pattern()));
  }
  return paragraph(sentences);
}

std::string PatternLab::status() const {
  if (progress()) return "";
  return point_ ? table_.explanation().words() : finding();
}

void PatternLab::saveTable() {
  const std::string game = keysInWords(gameKeys(rules_));
  std::string text;
  if (shares() != nullptr) {
    text = csvLine({"game", "counted on", "L squares", "squares"});
    for (const BoardShare& share : shares()->shares()) {
      text += csvLine({game, share.board, std::to_string(share.losing), std::to_string(share.squares)});
    }
  } else if (pattern() == nullptr) {
    text =
        csvLine({"game", "sizes searched with no proof"}) + csvLine({game, std::to_string(search()->sizesLookedAt())});
  } else {
    const Pattern& found = *pattern();
    const std::optional<int64_t> shift = search()->shift();
    text = csvLine({"game", "preperiod", "period", "first player's share", "shift", "marks by remainder"}) +
           csvLine({game, std::to_string(found.preperiod), std::to_string(found.period),
                    shareInWords(found.firstPlayerShare),
                    shift ? std::to_string(nearerShift(*shift, found.period)) : "new",
                    found.period <= kLongestBlockSaved ? found.blockText(found.period) : ""});
  }
  request(saveCsv("pattern", gameKeys(rules_), std::move(text)));
}

}  // namespace lm
