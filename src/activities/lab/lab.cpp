#include "activities/lab/lab.hpp"

#include <map>

#include "activities/lab/findings.hpp"
#include "activities/lab/lab_tabs.hpp"
#include "activities/lab/rule_words.hpp"
#include "activities/lab/table_axes.hpp"
#include "activities/play/play_link.hpp"
#include "rules/notation.hpp"
#include "rules/places.hpp"
#include "rules/values.hpp"
#include "solve/marks.hpp"

namespace lm {
namespace {

constexpr std::string_view kFirstGame = "piles=12 take=1-3";
constexpr std::string_view kNoginsTable = "piles=26 take=5-8 vary=special values=none,1-14";

constexpr std::string_view kSharedKeys[] = {"last", "special", "uses", "consecutive"};
/// Left empty, these and the size are a mistake rather than a return to the default.
constexpr std::string_view kNeededKeys[] = {"take", "uses"};

/// Options that point into one table, which another part may have reshaped since.
constexpr std::string_view kPassingKeys[] = {"at", "row", "from", "left", "after", "across", "up", "shapes"};

// Enough to finish a small table between a key press and its frame, so that it never flickers.
constexpr int64_t kHeadStart = 150'000;

bool isListed(std::string_view key, std::span<const std::string_view> keys) {
  return std::ranges::find(keys, key) != keys.end();
}

bool partStudiesRules(LabPart part) {
  return part != LabPart::Investigate && part != LabPart::Idea && part != LabPart::Findings &&
         part != LabPart::Theorems;
}

Keys firstStudyOf(const Family& family) { return *Keys::parse(family.keys.firstStudy); }

bool hasRival(const Keys& keys, const Family& family, std::string_view key) {
  return std::ranges::any_of(keys.entries(),
                             [&](const Keys::Entry& entry) { return areRivals(family, key, entry.key); });
}

/// The first of a family and its kin. Without a size, a key such as `octal` tells which.
const Family& studiedFamily(const Keys& keys) {
  const std::string_view size = familyOf(keys).keys.size;
  const Family* first = *std::ranges::find(families(), size, [](const Family* family) { return family->keys.size; });
  for (const Family* family : labFamilies()) {
    if (!keys.has(size) && !hasRival(keys, *first, "take") && hasRival(keys, *family, "take")) first = family;
  }
  return *first;
}

/// It has no key, since no field is at fault.
Problem onlyInTable() {
  return {"", say("This view is for one pile, one row or one counter. This game has a two-way table instead.")};
}

/// With those of the preset that they name, if they do.
Result<Keys> spelledOut(Keys keys) {
  const std::optional<std::string> game = keys.take("game");
  if (!game || plainText(*game) == "none") return keys;
  const Result<const Preset*> preset = findPreset(*game);
  if (!preset) return preset.problem();
  return overridePreset(*Keys::parse((*preset)->keys), keys);
}

/// A mix of two rules names them both, and is shown at the first.
std::string fieldAtFault(const Problem& problem) { return problem.key.substr(0, problem.key.find(',')); }

bool isTabled(const Family& family) { return !family.keys.firstStudy.empty(); }

}  // namespace

std::vector<const Family*> labFamilies() {
  std::vector<const Family*> offered(families().begin(), families().end());
  std::erase_if(offered, [](const Family* family) { return !isTabled(*family); });
  return offered;
}

bool studiedOnSquares(const Family& family) {
  // Kept, since forms ask in every frame.
  static std::map<const Family*, bool> known;
  if (!known.contains(&family)) {
    const Result<Ruleset> rules = readRuleset(firstStudyOf(family));
    known[&family] = rules && hasSquares(*rules);
  }
  return known[&family];
}

const std::vector<std::string>& keysOfKin(const Family& family) {
  static std::map<const Family*, std::vector<std::string>> known;
  std::vector<std::string>& keys = known[&family];
  if (!keys.empty()) return keys;
  for (const Family* kin : families()) {
    if (kin->keys.size != family.keys.size) continue;
    for (const std::string& key : keysOf(*kin)) {
      if (std::ranges::count(keys, key) == 0) keys.push_back(key);
    }
  }
  return keys;
}

bool areRivals(const Family& family, std::string_view key, std::string_view other) {
  if (other.empty()) return false;
  const std::vector<std::string> rivals = split(family.keys.rivals, ' ');
  return key != other && std::ranges::count(rivals, key) > 0 && std::ranges::count(rivals, other) > 0;
}

bool haveSameRules(const Family& family, const Family& other) { return family.keys.others == other.keys.others; }

void setRule(Keys& keys, const Family& family, std::string_view key, std::string_view text) {
  for (const std::string& other : keysOf(family)) {
    if (areRivals(family, key, other)) keys.take(other);
  }
  keys.set(key, text);
}

bool shapesTheTable(const Family& family, std::string_view key) {
  return key == family.keys.size || std::ranges::count(split(family.keys.ofSize, ' '), key) > 0;
}

LabPart settlePart(LabPlace& place) {
  const LabPart part = place.part.value_or(place.keys.empty() ? LabPart::Start : LabPart::Table);
  if (const Result<Keys> keys = spelledOut(place.keys);
      keys && partStudiesRules(part) && !isTabled(studiedFamily(*keys)))
    return LabPart::Winner;
  if (part != LabPart::Start || place.keys.has("game") || &familyOf(place.keys) != families().front()) return part;
  // A table's first pile would be too long to guess at.
  Keys keys = *Keys::parse(kFirstGame);
  if (place.keys.has("piles")) keys = {};
  keys.setAll(place.keys);
  place.keys = std::move(keys);
  return part;
}

Keys noginsTableLink() { return labLink(LabPart::Compare, *Keys::parse(kNoginsTable)); }

std::optional<Problem> Lab::open(LabPlace place) {
  carried_ = {.optionsLeft = place.optionsLeft, .partsLeft = place.partsLeft, .note = place.note};
  // In the link's own order, since a kept finding is known by its link.
  for (const auto& [key, text] : place.keys.entries()) {
    if (isListed(key, optionKeys())) options_.set(key, text);
  }
  for (const std::string_view key : optionKeys()) place.keys.take(key);
  if (!studiesRules()) {
    if (!place.keys.empty()) {
      return Problem{excerpt(place.keys.entries()[0].key).english(),
                     part_ == LabPart::Investigate ? say("A sweep has no such key.")
                                                   : say("This part of the Lab has no such key.")};
    }
    ruleKeys_ = std::move(place.rules);
  } else if (std::optional<Problem> refusal = openRules(std::move(place.keys))) {
    return refusal;
  }
  // No sweep ends within a head start, so its screen is shown first.
  restudy(part_ != LabPart::Investigate);
  return std::nullopt;
}

std::optional<Problem> Lab::openRules(Keys keys) {
  // So that the link of a match opens here too.
  for (const char* key : {"seats", "seed", "moves"}) keys.take(key);
  Result<Keys> spelled = spelledOut(std::move(keys));
  if (!spelled) return spelled.problem();
  keys = std::move(*spelled);
  if (plainText(keys.take("players").value_or("2")) != "2") {
    return Problem{"players", say("W and L need two players. With more, there is no single best play.")};
  }
  for (const auto& [key, text] : keys.entries()) {
    if (plainText(text) != "none" || key == "take") ruleKeys_.set(key, text);
  }
  family_ = &studiedFamily(ruleKeys_);
  const std::string_view size = family_->keys.size;
  if (!ruleKeys_.has(size)) ruleKeys_.set(size, firstStudyOf(*family_).get(size));
  const Result<Ruleset> rules = readRuleset(ruleKeys_);
  if (!rules && (part_ == LabPart::Winner || !hasRule(fieldAtFault(rules.problem())))) return rules.problem();
  return std::nullopt;
}

Result<Ruleset> Lab::readGame(const Keys& keys) {
  Result<Ruleset> rules = readRuleset(keys);
  if (rules && !hasPlaces(*rules) && !isTabledBySize(*rules) && !isTabledByTwoSizes(*rules))
    return Problem{std::string(rules->family->keys.size),
                   say("With these rules, the Lab tables one pile or one row at a time.")};
  return rules;
}

bool Lab::hasRule(std::string_view key) const {
  return isListed(key, kSharedKeys) || std::ranges::count(keysOfKin(*family_), key) > 0;
}

Place Lab::place() const {
  LabPlace place = carried_;
  if (!studiesRules()) place.rules = ruleKeys_;
  return {linkTo(part_), placeOf(std::move(place)).memo};
}

Keys Lab::sharedRules() const { return isTabled(*family_) ? ruleKeys_ : Keys(); }

LabPlace Lab::left() const {
  LabPlace place = carried_;
  place.rules = sharedRules();
  Keys& lasting = place.optionsLeft[static_cast<int>(part_)] = options_;
  for (const std::string_view key : kPassingKeys) {
    if (studiesRules()) lasting.take(key);
  }
  if (const LabView* view = viewOf(part_)) place.partsLeft[static_cast<int>(view->tab)] = view->part;
  return place;
}

Keys Lab::linkTo(LabPart part) const {
  Keys keys = partStudiesRules(part) ? (part == part_ ? ruleKeys_ : sharedRules()) : Keys();
  keys.setAll(part == part_ ? options_ : carried_.optionsLeft[static_cast<int>(part)]);
  return labLink(part, keys);
}

LabPart Lab::partLeftIn(LabTab tab) const {
  for (const LabPart part : {part_, carried_.partsLeft[static_cast<int>(tab)].value_or(part_)}) {
    if (const LabView* view = viewOf(part); view != nullptr && view->tab == tab) return view->part;
  }
  return std::ranges::find(kLabViews, tab, &LabView::tab)->part;
}

void Lab::go(Place destination) {
  if (destination.link.get("view") == LabPlace::kView) destination.memo = placeOf(left()).memo;
  Activity::go(std::move(destination));
}

std::string Lab::typed(std::string_view key) const {
  if (isListed(key, optionKeys())) return options_.has(key) ? options_.get(key) : defaultOption(key);
  if (ruleKeys_.has(key)) return ruleKeys_.get(key);
  if (key == "take") return hasRival(ruleKeys_, *family_, key) ? "" : "1-4";
  return key == "uses" ? "1" : "";
}

bool Lab::studiesRules() const { return partStudiesRules(part_); }

Text Lab::keysInBrief() const {
  Keys keys = ruleKeys_;
  const Result<Ruleset> rules = readRuleset(keys);
  if (rules) keys = gameKeys(*rules);
  if (part_ == LabPart::Compare) keys.take(options_.get("vary"));
  return rulesCaption(keys);
}

std::optional<std::string> Lab::keptNote() const {
  const std::vector<Finding>& findings = saved<Findings>().all;
  const auto found = std::ranges::find(findings, linkTo(part_).link(), &Finding::link);
  return found == findings.end() ? std::nullopt : std::optional(found->note);
}

void Lab::typeNote(const std::string& note) {
  carried_.note = note;
  whyNotKept_ = {};
  if (keptNote()) keepAsFinding();
}

void Lab::keepAsFinding() {
  whyNotKept_ = keepFinding(context_, {linkTo(part_).link(), carried_.note});
  if (whyNotKept_.empty()) carried_.note.clear();
}

Result<Keys> Lab::gameLink() const {
  const Result<Ruleset> rules = readGame(ruleKeys_);
  if (!rules) return rules.problem();
  return playLinkAt(*rules, startOf(*rules));
}

void Lab::set(const std::string& key, const std::string& text) {
  const bool option = isListed(key, optionKeys());
  Keys& keys = option ? options_ : ruleKeys_;
  const bool needed = !option && (key == family_->keys.size || isListed(key, kNeededKeys));
  if (text.empty() && (!needed || hasRival(keys, *family_, key))) {
    keys.take(key);
  } else {
    setRule(keys, *family_, key, text);
  }
  edited(key);
  restudy();
}

void Lab::switchFamily(const Family* family) {
  Keys left;
  for (const std::string& key : keysOfKin(*family_)) {
    if (const std::optional<std::string> text = ruleKeys_.take(key)) left.set(key, *text);
  }
  if (haveSameRules(*family_, *family)) {
    otherFamilies_[family] = left;
    otherFamilies_[family].set(family->keys.size, otherFamilies_[family].take(family_->keys.size).value_or(""));
  }
  otherFamilies_[family_] = std::move(left);
  family_ = family;
  ruleKeys_.setAll(otherFamilies_.contains(family) ? otherFamilies_[family] : firstStudyOf(*family));
  options_ = {};
  for (const LabPart part : {LabPart::Table, LabPart::Compare}) carried_.optionsLeft[static_cast<int>(part)] = {};
  restudy();
}

bool Lab::needsTable() const {
  if (!studiesRules() || part_ == LabPart::Table || part_ == LabPart::Map || part_ == LabPart::Winner) return false;
  const Result<Ruleset> rules = readRuleset(ruleKeys_);
  return isTabledByTwoSizes(rules ? *rules : *readRuleset(firstStudyOf(*family_)));
}

void Lab::restudy(bool withHeadStart) {
  problem_ = needsTable() ? onlyInTable() : study();
  if (problem_) problem_->key = fieldAtFault(*problem_);
  if (withHeadStart && dueAt()) advance(kHeadStart);
}

}  // namespace lm
