#include "activities/coach/coach.hpp"

#include "activities/coach/handouts.hpp"
#include "activities/codes/codes.hpp"
#include "rules/values.hpp"

namespace lm {
namespace {

constexpr const char* kSave = "coach";
constexpr int kSaveVersion = 1;
constexpr Terms kFirstOffer{.opponent = Level::Medium, .goal = 2, .allowed = {.hints = true, .undo = true}};

}  // namespace

Coach::Coach(Context& context, GameChoice choice, Terms terms)
    : GameChooser(context, std::move(choice)), terms_(terms), check_(std::make_unique<GoalCheck>(game().rules)) {
  check_->ask(terms_);
  if (const std::optional<Keys> save = context.readSave(kSave, kSaveVersion)) typedAddress_ = save->get("address");
}

Result<std::unique_ptr<Coach>> Coach::open(Context& context, Keys link) {
  std::optional<int> venue;
  if (const std::optional<std::string> typed = link.take("class")) {
    std::vector<std::string_view> keys;
    for (const Venue& known : venues()) keys.push_back(known.key);
    const Result<int> index = readWord("class", *typed, keys);
    if (!index) return index.problem();
    venue = *index;
  }
  const Result<Terms> terms = takeTerms(link, link.has("opponent") ? Terms{} : kFirstOffer);
  if (!terms) return terms.problem();
  Result<GameChoice> choice = GameChoice::read(context, std::move(link));
  if (!choice) return choice.problem();
  auto coach = std::make_unique<Coach>(context, std::move(*choice), *terms);
  coach->venue_ = venue;
  return coach;
}

Keys Coach::linkWith(const Keys& gameKeys) const {
  Keys keys{{"view", "assignment"}};
  if (otherTask_) {
    keys.set(otherTask_->key, std::to_string(otherTask_->number));
  } else {
    keys.setAll(gameKeys);
    keys.setAll(terms_.keys());
  }
  return keys;
}

Place Coach::place() const {
  Keys keys = linkWith(choice().keys());
  keys.set("view", "coach");
  if (venue_) keys.set("class", venues()[*venue_].key);
  return {keys};
}

std::optional<std::string> Coach::code() const { return codeFor(linkWith(choice().keys())); }

Text Coach::title() const {
  if (otherTask_) {
    // A task gives its goal as a sentence, and a title has no full stop. Nothing keeps this, so it follows the
    // language.
    std::string goal = otherTask_->goal.shown();
    if (goal.ends_with('.')) goal.pop_back();
    return UserWords(goal);
  }
  if (terms_.goal == 0) return game().title();
  return say("{game}: {goal}", {{"game", game().title()}, {"goal", terms_.nameGoal(game().rules)}});
}

std::optional<double> Coach::dueAt() const { return otherTask_ || finding() ? std::nullopt : std::optional(0.0); }

void Coach::receive(const Message& news) {
  if (news.kind == "product-saved") saving_ = Saving::Saved;
  if (news.kind == "product-not-saved") saving_ = Saving::Failed;
}

bool Coach::asksForAddress() const { return !readHostedAddress(context_.device().address); }

Result<std::string> Coach::address() const {
  return readHostedAddress(asksForAddress() ? typedAddress_ : context_.device().address);
}

void Coach::gameChanged() {
  check_.reset();
  check_ = std::make_unique<GoalCheck>(game().rules);
  setTerms(terms_);
}

void Coach::setTerms(const Terms& terms) {
  terms_ = terms;
  check_->ask(terms_);
  saving_ = Saving::Idle;
}

void Coach::setOtherTask(const std::optional<OtherTask>& task) {
  otherTask_ = task;
  saving_ = Saving::Idle;
}

void Coach::setVenue(int venue) {
  venue_ = venue;
  setWay(0);
}

void Coach::setWay(int way) {
  way_ = way;
  saving_ = Saving::Idle;
}

void Coach::setAddress(const std::string& typed) {
  typedAddress_ = typed;
  if (address()) context_.writeSave(kSave, kSaveVersion, {{"address", *address()}});
}

void Coach::preview() { go({link(), {{"coach", place().link.link()}}}); }

std::string Coach::fileName() const { return fileStem((otherTask_ ? otherTask_->goal : title()).english()); }

void Coach::saveFile() {
  saving_ = Saving::Working;
  request({"save-product", {fileName() + ".html", link().link()}});
}

void Coach::savePackage() {
  if (!hasGoal()) return;
  Keys keys = link();
  keys.set("lms", "scorm");
  saving_ = Saving::Working;
  request({"save-product", {fileName() + ".zip", keys.link(), scormManifest(keys, title().shown())}});
}

}  // namespace lm
