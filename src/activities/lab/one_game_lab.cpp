#include "activities/lab/one_game_lab.hpp"

#include "activities/lab/files.hpp"
#include "activities/lab/grundy_plot.hpp"
#include "activities/lab/pattern_words.hpp"
#include "activities/lab/rule_words.hpp"
#include "activities/lab/sheet_figure.hpp"
#include "activities/play/play_link.hpp"
#include "rules/describe_rules.hpp"
#include "rules/notation.hpp"
#include "rules/places.hpp"
#include "rules/values.hpp"
#include "solve/research/bars.hpp"

namespace lm {
namespace {

constexpr int kPlainWrap = 10;
constexpr int kWidestNaturalWrap = 1000;
// A row of Grundy values this long still has room for each number.
constexpr int kWidestRowWrap = 40;

/// All its rules, and in so many words those that it lacks.
Text nameOtherGame(const TableAxes& other, const TableAxes& own) {
  Keys keys = gameKeys(other.rules());
  const Keys all = allKeys(other.rules());
  for (const Keys owned = gameKeys(own.rules()); const Keys::Entry& entry : owned.entries()) {
    if (all.has(entry.key)) keys.set(entry.key, all.get(entry.key));
  }
  if (own.rules().hasSpecial() && !other.rules().hasSpecial()) {
    keys.set("special", "none");
    for (const char* idle : {"uses", "consecutive"}) keys.take(idle);
  }
  return nameRules(keys);
}

/// Only a whole bar can start a game, so one of two unequal rows starts a bite earlier.
Result<Keys> playLinkAtBar(const Ruleset& rules, const Position& position) {
  const std::vector<int64_t> rows = rowsOfBar(position.parts);
  Position whole = position;
  whole.parts.resize(rows[0]);
  cutBarTo(std::vector(rows.size(), rows[0]), whole.parts);
  if (rows.back() == rows.front()) return playLinkAt(rules, whole);
  if (position.afterSpecial) return Problem{"", say("No game can start here just after a special move.")};
  std::swap(whole.usesLeft[0], whole.usesLeft[1]);
  Result<Keys> link = playLinkAt(rules, whole);
  if (link) link->set("moves", writePair(rows.back(), 1));
  return link;
}

}  // namespace

void OneGameLab::seekPattern(const Ruleset& rules, const Position& layer, PatternStudy::Effort effort) {
  whenItHolds_ = describeWhenItHolds(rules, layer);
  Ruleset sought = restartedAt(rules, layer);
  if (isOneNumber(sought) || isTabledBySize(sought)) sought.start = {{}};
  Position soughtLayer = layer;
  soughtLayer.parts.clear();
  if (sought != sought_ || soughtLayer != soughtLayer_) {
    sought_ = std::move(sought);
    soughtLayer_ = std::move(soughtLayer);
    // The old search goes first, since it may hold much of the memory.
    study_.reset();
    study_ = PatternStudy::of(sought_, layer, effort);
    stopped_ = false;
  }
  if (!tableWaits()) layOut();
}

void OneGameLab::layOut() {
  showTable();
  if (study_) table_.showSectors(study_->sectors());
}

std::optional<PatternStudy::Repetition> OneGameLab::repetition() const {
  return study_ ? study_->repetition() : std::nullopt;
}

int OneGameLab::naturalWrap(int64_t pile) const {
  if (!repetition()) return kPlainWrap;
  const int64_t period = repetition()->period;
  const int64_t alwaysShown = study_->values().empty() ? kPlainWrap : kWidestRowWrap;
  if (period > kWidestNaturalWrap || (period > alwaysShown && period > pile / 2)) return kPlainWrap;
  return static_cast<int>((kPlainWrap + period - 1) / period * period);
}

Result<std::optional<Coords>> OneGameLab::readPoint(TableAxes::Kind kind) const {
  const std::string text = options_.get("at");
  if (plainText(text).empty()) return std::optional<Coords>();
  const Bounds bounds{0, limits::kPile};
  if (kind == TableAxes::Kind::Line) {
    const Result<int64_t> size = readNumber("at", replaceAll(replaceAll(text, ",", ""), " ", ""), bounds);
    if (!size) return size.problem();
    return std::optional(Coords{*size, 0});
  }
  const std::vector<std::string> parts = listItems(replaceAll(text, ":", " "));
  if (parts.size() != 2) return Problem{"at", say("Give two numbers, across and then up, like 3:2.")};
  const Result<std::vector<int64_t>> numbers = readNumbers("at", join(parts, ","), bounds);
  if (!numbers) return numbers.problem();
  return std::optional(Coords{(*numbers)[0], (*numbers)[1]});
}

std::vector<int32_t> OneGameLab::plot() const {
  if (part() != LabPart::Pattern || !study_ || searching() || study_->values().size() < table_.plot().size())
    return table_.plot();
  return {study_->values().begin(), study_->values().end()};
}

Text OneGameLab::finding() const {
  if (!study_ || searching()) return {};
  return paragraph({study_->finding(), study_->proved() ? whenItHolds_ : Text()});
}

Text OneGameLab::legend() const {
  return paragraph(
      {table_.sheet().sectors.size() > 1 ? say("The blue lines part the sectors.") : Text(), table_.legend()});
}

Result<Keys> OneGameLab::selectedGameLink() const {
  const std::optional<Position> position = table_.selectedPosition();
  if (!position) return Problem{"", say("Select a position first.")};
  const TableAxes& axes = table_.question().axes;
  return axes.ofBar() ? playLinkAtBar(axes.rules(), *position) : playLinkAt(axes.rules(), *position);
}

std::optional<float> OneGameLab::progress() const {
  if (table_.working() && !tableWaits()) return table_.progress();
  return searching() ? std::optional(study_->progress()) : std::nullopt;
}

void OneGameLab::advance(int64_t budget) {
  if (!tableWaits() && !table_.run(budget)) return;
  if (!searching() || !study_->run(budget)) return;
  layOut();
  table_.run(budget);
}

void OneGameLab::setStopped(bool stopped) {
  stopped_ = stopped;
  if (stopped && study_ && !study_->done()) study_->pause();
}

void OneGameLab::select(SheetSpot spot) {
  if (!table_.ready() || tableWaits()) return;
  const Coords point = table_.page().pointAt(spot);
  const std::string written = table_.question().axes.write(point);
  if (problem()) return set("at", written);
  // The rules and the page stay as they are, so nothing needs studying again.
  options_.set("at", written);
  table_.look(point_ = point, table_.page().columns);
}

void OneGameLab::turnPage(int direction) {
  const TablePage& page = table_.page();
  const TableAxes& axes = table_.question().axes;
  const int64_t size = direction > 0 ? page.first.x + page.size() : page.first.x - 1;
  if (size < 0 || size > axes.last().x) return;
  set("at", axes.write(TablePage::around(axes, {size, 0}, page.columns).first));
}

Text OneGameLab::report() const {
  const bool totals = isOneTotal(table_.question().axes.rules());
  return paragraph({keysInBrief(), totals ? Text() : finding(), figuresInWords(), viewInWords(), legend(),
                    table_.explanation().words(), table_.sheet().fourMarks ? meaningOfFourMarks() : Text()});
}

Text OneGameLab::viewInWords() const {
  const Position& layer = table_.question().axes.layer();
  const Text uses = table_.sheet().fourMarks
                        ? sayCount("The first player has {count} special move left, and the second has {other}.",
                                   "The first player has {count} special moves left, and the second has {other}.",
                                   layer.usesLeft[0], {{"other", layer.usesLeft[1]}})
                        : sayCount("The player to move has {count} special move left, and the other has {other}.",
                                   "The player to move has {count} special moves left, and the other has {other}.",
                                   layer.usesLeft[0], {{"other", layer.usesLeft[1]}});
  const std::optional<TableAxes>& against = table_.question().against;
  return paragraph({layer == startOf(table_.question().axes.rules()) ? Text() : uses,
                    against ? say("Changes are from these rules: {rules}.",
                                  {{"rules", nameOtherGame(*against, table_.question().axes)}})
                            : Text()});
}

void OneGameLab::savePicture() {
  const Ruleset& rules = table_.question().axes.rules();
  const Text words = paragraph({describeRules(rules), finding(), figuresInWords(), viewInWords(), legend()});
  Poster poster = sheetPoster(table_.sheet().name, words, table_.sheet());
  if (const std::vector<int32_t> values = plot(); !values.empty()) addGrundyPlot(poster.figure, values);
  request(savePoster("table", gameKeys(rules), poster));
}

}  // namespace lm
