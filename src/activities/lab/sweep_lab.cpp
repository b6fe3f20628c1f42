#include "activities/lab/sweep_lab.hpp"

#include <utility>

#include "activities/lab/files.hpp"
#include "activities/lab/poster.hpp"
#include "activities/lab/rule_words.hpp"
#include "activities/lab/sweep_figure.hpp"
#include "rules/notation.hpp"
#include "rules/values.hpp"
#include "solve/research/sweep_columns.hpp"

namespace lm {
namespace {

// clang-format off
constexpr std::string_view kSweepOptions[] = {
    "question", "family", "most", "size", "each-special", "each-uses", "each-avoid", "each-consecutive", "against", "sizes",
    "take", "board", "steps", "slides", "special", "uses", "avoid", "consecutive", "last", "leftover", "list",
    "guess", "sort", "with-take", "with-special", "with-period"};
// clang-format on
constexpr const char* kVariations[] = {"special", "uses", "avoid", "consecutive"};
constexpr std::string_view kFirstQuestion = "lower-share";
constexpr std::string_view kGuessIds[] = {"none", "ask", "yes", "no"};
constexpr int64_t kSweepLineCost = 2'000;

std::string eachKey(std::string_view key) { return "each-" + std::string(key); }

Keys filledIn(const Keys& options) {
  Keys keys;
  for (const auto& [key, text] : options.entries()) {
    if (!text.empty()) keys.set(key, text);
  }
  return keys;
}

bool sweepsSquares(const Keys& keys) {
  return plainText(keys.get("family")) == "boards" || studiedOnSquares(familyOf(keys));
}

/// Which rules differ between a game and what it is compared with. A sweep answers a question only while these are
/// the ones that the question varies.
std::string whatVaries(const Keys& keys) {
  const Result<SweepPlan> plan = SweepPlan::read(keys);
  if (!plan) return "";
  const Ruleset last = plan->game(plan->count() - 1);
  const Ruleset base = plan->baseOf(last);
  const auto flag = [](bool set) { return set ? 'y' : 'n'; };
  return {flag(plan->onBoards()), flag(last.special.steps == base.special.steps),
          flag(std::ranges::equal(forbiddenPlaces(last), forbiddenPlaces(base))),
          flag(last.special.uses == base.special.uses), flag(last.special.consecutive == base.special.consecutive)};
}

}  // namespace

std::span<const std::string_view> SweepLab::optionKeys() const { return kSweepOptions; }

bool SweepLab::onSquares() const { return sweepsSquares(options_); }

/// The options, with the question's keys and the defaults among them.
Keys SweepLab::withDefaults(const SweepQuestion* question) const {
  Keys keys;
  if (question != nullptr) {
    keys.set("question", question->id);
    keys.setAll(*Keys::parse(question->keys));
  }
  for (const char* rule : kVariations) {
    if (options_.has(rule)) keys.take(eachKey(rule));
    if (options_.has(eachKey(rule))) keys.take(rule);
  }
  keys.setAll(options_);
  if (!keys.has("each-consecutive") && keys.has("consecutive")) keys.set("each-consecutive", *keys.take("consecutive"));
  const std::string family = plainText(keys.get("family"));
  const auto byDefault = [&](std::string_view key, std::string_view value) {
    if (!keys.has(key)) keys.set(key, value);
  };
  if (family != "one") byDefault("most", sweepsSquares(keys) ? "2" : "12");
  if (family == "sets" || family == "boards") {
    byDefault("size", "3");
  } else if (!options_.has("size")) {
    keys.take("size");
  }
  if (family == "boards") byDefault("board", "30x30");
  if (!keys.has("special") && !keys.has("avoid") && !keys.has("each-avoid")) byDefault("each-special", "all");
  return keys;
}

void SweepLab::spellOut(const SweepQuestion* question) {
  options_ = withDefaults(question);
  spelledForSquares_ = sweepsSquares(options_);
  spelledOut_ = true;
}

void SweepLab::changeScope() {
  const std::string family = options_.get("family");
  if (spelledForSquares_ != (family == "boards")) {
    for (const char* key : {"most", "board", "slides", "leftover", "special", "avoid", "each-special", "each-avoid"})
      options_.take(key);
    // No question is about both piles and boards.
    options_.take("question");
    question_ = nullptr;
  }
  for (const char* key : {"take", "steps"}) options_.take(key);
  if (family != "sets" && family != "boards") options_.take("size");
  if (family == "one") options_.set("take", ruleKeys_.has("take") ? ruleKeys_.get("take") : "5-8");
  spellOut(question_);
}

void SweepLab::edited(std::string_view key) {
  if (key == "question" && options_.has("question")) {
    options_ = {{"question", options_.get("question")}, {"guess", "ask"}};
    spelledOut_ = false;
  }
  if (key == "family") return changeScope();
  // The link must say that a field was emptied, or it would open with that field's default.
  if (!spelledOut_ || key == "question" || options_.has(key) || !withDefaults(question_).has(key)) return;
  options_.set(key, "");
  spellOut(question_);
}

std::optional<Problem> SweepLab::study() {
  if (options_.empty() && !spelledOut_) options_ = {{"question", std::string(kFirstQuestion)}, {"guess", "ask"}};
  const SweepQuestion* question = nullptr;
  if (options_.has("question")) {
    std::vector<std::string_view> ids;
    for (const SweepQuestion& known : sweepQuestions()) ids.push_back(known.id);
    const Result<int> chosen = readWord("question", options_.get("question"), ids);
    if (!chosen) return chosen.problem();
    question = &sweepQuestions()[*chosen];
  }
  if (!spelledOut_) spellOut(question);

  Keys keys = filledIn(options_);
  keys.take("question");
  const std::optional<std::string> list = keys.take("list");
  const bool all = list && plainText(*list) == "all";
  const Result<int> guess = readWord("guess", keys.take("guess").value_or("none"), kGuessIds);
  if (!guess) return guess.problem();
  const Result<SweepFilter> filter = SweepFilter::take(keys);
  if (!filter) return filter.problem();
  const Result<int> listed = list && !all ? readWord("list", *list, kChangeIds) : 0;
  if (!listed) return listed.problem();
  Result<SweepPlan> plan = SweepPlan::read(keys);
  if (!plan) return plan.problem();
  if (plan->count() > kMostGames) {
    return Problem{"most",
                   sayCount("That is {count} game. The page can sweep {most}; the lastmarble command can do more.",
                            "That is {count} games. The page can sweep {most}; the lastmarble command can do more.",
                            plan->count(), {{"most", kMostGames}})};
  }

  if (question != nullptr && whatVaries(keys) != whatVaries(*Keys::parse(question->keys))) {
    options_.take("question");
    question = nullptr;
  }
  question_ = question;
  guess_ = static_cast<Guess>(*guess);
  filter_ = *filter;
  listsAll_ = all;
  listed_ = list && !all ? std::optional(static_cast<Change>(*listed)) : std::nullopt;
  if (sweep_ && keys == planKeys_) {
    refilter();
    return std::nullopt;
  }
  planKeys_ = std::move(keys);
  sweep_ = std::make_unique<Sweep>(std::move(*plan));
  sweep_->onResult = [this](const SweepResult& result) {
    // Growing by doubling would copy many megabytes within one slice.
    results_.reserve(sweep_->plan().count());
    results_.push_back(result);
  };
  results_.clear();
  list_ = SweepList();
  refilter();
  csv_.clear();
  stopped_ = false;
  return std::nullopt;
}

Change SweepLab::listed() const {
  if (listed_) return *listed_;
  const SweepTally& tally = sweep_->tally();
  if (const SweepResult* answer = question_ != nullptr ? answerTo(*question_, tally) : nullptr) return answer->change;
  for (const Change rarest : {Change::LowerShare, Change::Rearranged, Change::HigherShare, Change::Shifted}) {
    if (tally.count(rarest) > 0) return rarest;
  }
  return Change::Unchanged;
}

void SweepLab::refilter() {
  filter_.change = listsAll_ ? std::nullopt : std::optional(listed());
  if (filter_ != list_.filter()) list_ = SweepList(filter_);
}

Text SweepLab::keysInBrief() const {
  Keys keys = filledIn(options_);
  if (!keys.has("family")) keys.set("family", "ranges");
  if (!keys.has("against")) keys.set("against", "plain");
  return say("The games: {keys}.", {{"keys", nameRules(keys)}});
}

Text SweepLab::guessInWords() const {
  if (question_ == nullptr || (guess_ != Guess::Yes && guess_ != Guess::No)) return {};
  const SweepResult* example = answerTo(*question_, sweep_->tally());
  if (example == nullptr) return sweep_->done() ? say("Your guess is still open.") : Text();
  if (example->observed) return guess_ == Guess::Yes ? say("Your guess looks right.") : say("Your guess looks wrong.");
  return guess_ == Guess::Yes ? say("You guessed right!") : say("Surprise!");
}

Keys SweepLab::tableLink(const SweepResult& result) const {
  const Ruleset game = sweep_->plan().game(result.index);
  Keys keys = gameKeys(game);
  if (!hasSquares(game))
    keys.set(game.family->keys.size,
             std::to_string(std::clamp<int64_t>(result.preperiod + 4 * result.period, 100, limits::kPile)));
  const Keys own = allKeys(game);
  const Keys base = allKeys(sweep_->plan().baseOf(game));
  Keys against;
  for (const char* key : kVariations) {
    if (base.get(key) != own.get(key)) against.set(key, base.get(key));
  }
  if (!against.empty()) keys.set("against", keysInWords(against));
  return labLink(LabPart::Table, keys);
}

Text SweepLab::title() const {
  return question_ != nullptr ? question_->title : phrase("What happens in a whole family of games?");
}

Text SweepLab::heading() const {
  return question_ != nullptr ? wordsOf(*question_).heading : phrase("Lab: what happens in a whole family of games?");
}

Text SweepLab::status() const {
  if (!sweep_ || awaitsGuess()) return {};
  if (running()) return sayCount("Trying {count} game.", "Trying {count} games.", sweep_->plan().count());
  return paragraph({sweep_->done() ? say("Finished.") : say("Cancelled."), guessInWords(), outcome().words()});
}

Text SweepLab::report() const {
  return paragraph({keysInBrief(), outcome().words(),
                    sweep_->done() ? Text() : say("Not every game has been tried. Findings will try them all.")});
}

std::optional<float> SweepLab::progress() const {
  if (!csv_.empty()) return fractionDone(static_cast<int64_t>(nextSaved_), std::ssize(results_));
  if (running()) return sweep_->progress();
  return list_.seen() < results_.size()
             ? std::optional(fractionDone(static_cast<int64_t>(list_.seen()), std::ssize(results_)))
             : std::nullopt;
}

void SweepLab::advance(int64_t budget) {
  if (!csv_.empty()) return writeLines(budget);
  if (int64_t left = budget; running()) sweep_->run(left);
  refilter();
  list_.catchUp(sweep_->plan(), results_, budget);
}

Keys SweepLab::fileKeys() const {
  return question_ != nullptr ? Keys{{"question", std::string(question_->id)}} : planKeys_;
}

/// The columns are those of `lastmarble sweep`.
void SweepLab::saveTable() {
  csv_ = csvLine(sweepHeading(sweep_->plan()));
  nextSaved_ = 0;
}

void SweepLab::writeLines(int64_t budget) {
  for (; nextSaved_ < results_.size(); ++nextSaved_, budget -= kSweepLineCost) {
    if (budget <= 0) return;
    const SweepResult& result = results_[nextSaved_];
    csv_ += csvLine(sweepCells(sweep_->plan(), result));
  }
  request(saveCsv("sweep", fileKeys(), std::exchange(csv_, {})));
}

void SweepLab::savePicture() {
  const Text words = paragraph({outcome().words(), keysInBrief()});
  request(savePoster("sweep", fileKeys(), {title(), words, drawSweepWithKey(sweep_->tally())}));
}

}  // namespace lm
