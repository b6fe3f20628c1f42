#include "activities/lab/findings.hpp"

#include "activities/lab/compare_lab.hpp"
#include "activities/lab/idea_lab.hpp"
#include "activities/lab/map_lab.hpp"
#include "activities/lab/pattern_lab.hpp"
#include "activities/lab/poster.hpp"
#include "activities/lab/proof_lab.hpp"
#include "activities/lab/sweep_lab.hpp"
#include "activities/lab/table_lab.hpp"
#include "activities/paper/document.hpp"

namespace lm {
namespace {

constexpr const char* kFindingsSave = "findings";
constexpr int kFindingsVersion = 1;

void writeFindings(Context& context, const std::vector<Finding>& findings) {
  Keys save;
  for (size_t index = 0; index < findings.size(); ++index) {
    save.set("link" + std::to_string(index + 1), findings[index].link);
    // In quotes, since a save drops the space that she has just typed at the end.
    save.set("note" + std::to_string(index + 1), '"' + findings[index].note + '"');
  }
  context.writeSave(kFindingsSave, kFindingsVersion, save);
}

/// Null for a part that has no finding to keep.
std::unique_ptr<Lab> labOfFinding(LabPart part, Context& context) {
  switch (part) {
    case LabPart::Table: return std::make_unique<TableLab>(context);
    case LabPart::Pattern: return std::make_unique<PatternLab>(context);
    case LabPart::Compare: return std::make_unique<CompareLab>(context);
    case LabPart::Investigate: return std::make_unique<SweepLab>(context);
    case LabPart::Idea: return std::make_unique<IdeaLab>(context);
    case LabPart::Map: return std::make_unique<MapLab>(context);
    case LabPart::Proof: return std::make_unique<ProofLab>(context);
    default: return nullptr;
  }
}

}  // namespace

std::vector<Finding> readFindings(Context& context) {
  const Keys save = context.readSave(kFindingsSave, kFindingsVersion).value_or(Keys{});
  std::vector<Finding> findings;
  for (int number = 1; save.has("link" + std::to_string(number)); ++number) {
    const std::string note = save.get("note" + std::to_string(number));
    findings.push_back(
        {save.get("link" + std::to_string(number)), note.size() < 2 ? "" : note.substr(1, note.size() - 2)});
  }
  return findings;
}

Text keepFinding(Context& context, const Finding& finding) {
  std::vector<Finding> findings = readFindings(context);
  if (std::ranges::count(context.savesSetAside(), kFindingsSave) > 0)
    return say("The findings on this device can’t be read, so no more can be kept. Save a picture instead.");
  if (firstCharacters(finding.note, Finding::kLongestNote).size() < finding.note.size())
    return say("A note can have up to {most} characters.", {{"most", int64_t{Finding::kLongestNote}}});
  if (const auto same = std::ranges::find(findings, finding.link, &Finding::link); same != findings.end()) {
    *same = finding;
  } else if (findings.size() < Finding::kMostKept) {
    findings.push_back(finding);
  } else {
    return say("The list of findings is full. Print it, and remove some.");
  }
  writeFindings(context, findings);
  return {};
}

const FindingsLab::Words* FindingsLab::wordsOf(const Finding& finding) const {
  const auto found = words_.find(finding.link);
  return found == words_.end() ? nullptr : &found->second;
}

std::optional<float> FindingsLab::progress() const {
  const std::vector<Finding> all = findings();
  const int64_t known =
      std::ranges::count_if(all, [&](const Finding& finding) { return words_.contains(finding.link); });
  if (known == std::ssize(all)) return std::nullopt;
  return (static_cast<float>(known) + (working_ ? working_->progress().value_or(0) : 0)) /
         static_cast<float>(all.size());
}

Text FindingsLab::status() const {
  return sayCount("You have kept {count} finding.", "You have kept {count} findings.", std::ssize(findings()));
}

Text FindingsLab::reopen(const std::string& link) {
  workingOn_ = link;
  working_.reset();
  Result<Keys> keys = Keys::parse(link);
  if (!keys) return keys.problem().cause;
  const Result<LabPart> part = takeLabPart(*keys);
  working_ = part ? labOfFinding(*part, context_) : nullptr;
  if (!working_) return say("This finding can’t be opened here.");
  std::optional<Problem> problem = working_->open({*keys});
  if (!problem) problem = working_->problem();
  return problem ? problem->cause : Text();
}

void FindingsLab::advance(int64_t budget) {
  for (const Finding& finding : findings()) {
    if (words_.contains(finding.link)) continue;
    if (const Text why = workingOn_ == finding.link && working_ ? Text() : reopen(finding.link); !why.empty()) {
      words_[finding.link] = {say("A finding"), why};
    } else if (working_->dueAt()) {
      return working_->advance(budget);
    } else {
      words_[finding.link] = {working_->heading(), working_->report()};
    }
    return working_.reset();
  }
}

void FindingsLab::remove(const std::string& link) {
  std::vector<Finding> all = findings();
  const auto found = std::ranges::find(all, link, &Finding::link);
  if (found == all.end()) return;
  removed_.push_back(*found);
  all.erase(found);
  writeFindings(context_, all);
}

void FindingsLab::undo() {
  if (removed_.empty()) return;
  annotate(removed_.back());
  if (whyNotKept_.empty()) removed_.pop_back();
}

void FindingsLab::print() {
  paper::Document document(say("My findings"));
  document.heading(1, say("My findings"));
  for (const Finding& finding : findings()) {
    const Words* words = wordsOf(finding);
    if (words == nullptr) continue;
    document.heading(2, words->title);
    document.paragraph(words->report);
    for (const std::string& line : split(finding.note, '\n')) {
      if (!trim(line).empty()) document.paragraph(UserWords(line));
    }
    document.note(notation(context_.device().address + "#" + finding.link));
  }
  document.note(paragraph({kMarksMeaning, kCitation}));
  request(effects::print(document));
}

}  // namespace lm
