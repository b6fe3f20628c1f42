#include "activities/coach/coach.hpp"

#include "activities/coach/handouts.hpp"
#include "activities/codes/codes.hpp"
#include "activities/follower.hpp"
#include "activities/language.hpp"
#include "rules/values.hpp"

namespace lm {
namespace {

constexpr const char* kSave = "coach";
constexpr const char* kFormSave = "coach-form";
constexpr int kSaveVersion = 1;
constexpr Terms kFirstOffer{.opponent = Level::Medium, .goal = 2, .allowed = {.hints = true, .undo = true}};

}  // namespace

Coach::Coach(Context& context, GameChoice choice, Terms terms)
    : GameChooser(context, std::move(choice)), terms_(terms), check_(std::make_unique<GoalCheck>(game().rules)) {
  check_->ask(terms_);
  readAddress();
}

void Coach::readAddress() { typedAddress_ = context_.readSave(kSave, kSaveVersion).value_or(Keys()).get("address"); }

Keys Coach::lastForm(Context& context) { return context.readSave(kFormSave, kSaveVersion).value_or(Keys()); }

void Coach::setLastFormAside(Context& context) { context.setAside(kFormSave); }

void Coach::rememberForm() {
  Keys form = place().link;
  form.take("view");
  context_.writeSave(kFormSave, kSaveVersion, form);
  changed_ = false;
}

void Coach::noteChange() {
  saving_ = Saving::Idle;
  changed_ = true;
}

Result<std::unique_ptr<Coach>> Coach::open(Context& context, Keys link, std::optional<OtherTask> task) {
  std::optional<int> venue;
  if (const std::optional<std::string> typed = link.take("class")) {
    std::vector<std::string_view> keys;
    for (const Venue& known : venues()) keys.push_back(known.key);
    const Result<int> index = readWord("class", *typed, keys);
    if (!index) return index.problem();
    venue = *index;
  }
  const Result<int64_t> way =
      readNumber("way", link.take("way").value_or("1"), {1, venue ? std::ssize(venues()[*venue].ways) : 1});
  if (!way) return way.problem();
  const std::optional<std::string> language = link.take("students");
  const Result<Terms> terms = takeTerms(link, link.has("opponent") ? Terms{} : kFirstOffer);
  if (!terms) return terms.problem();
  Result<GameChoice> choice = GameChoice::read(context, std::move(link));
  if (!choice) return choice.problem();
  auto coach = std::make_unique<Coach>(context, std::move(*choice), *terms);
  coach->venue_ = venue;
  coach->way_ = static_cast<int>(*way) - 1;
  coach->otherTask_ = std::move(task);
  if (language) coach->language_ = context.language().prepare(*language);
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

Keys Coach::withLanguage(Keys link) const {
  if (!language_.empty()) link.setAll({{"lang", language_}, {"switch", "no"}});
  return link;
}

Place Coach::place() const {
  Keys keys = linkWith(choice().keys());
  keys.set("view", "coach");
  if (venue_) keys.set("class", venues()[*venue_].key);
  if (way_ > 0) keys.set("way", std::to_string(way_ + 1));
  if (!language_.empty()) keys.set("students", language_);
  return {keys};
}

std::optional<std::string> Coach::code() const { return codeFor(withLanguage(linkWith(choice().keys()))); }

Text Coach::title() const {
  if (otherTask_) return otherTask_->goal;
  if (terms_.goal == 0) return game().title();
  return say("{game}: {goal}", {{"game", game().title()}, {"goal", terms_.nameGoal(game().rules)}});
}

Text Coach::rulesInWords() const {
  return otherTask_ ? Text() : paragraph({game().startInWords(), game().rulesInWords()});
}

std::optional<double> Coach::dueAt() const {
  return changed_ || (!otherTask_ && !finding()) ? std::optional(0.0) : std::nullopt;
}

void Coach::advance(int64_t budget) {
  if (changed_) rememberForm();
  check_->run(budget);
}

void Coach::receive(const Message& news) {
  if (isChangeTo(kSave, news)) readAddress();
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
  noteChange();
}

void Coach::setOtherTask(const std::optional<OtherTask>& task) {
  otherTask_ = task;
  noteChange();
}

void Coach::setLanguage(const std::string& code) {
  language_ = context_.language().prepare(code);
  noteChange();
}

void Coach::setVenue(int venue) {
  venue_ = venue;
  setWay(0);
}

void Coach::setWay(int way) {
  way_ = way;
  noteChange();
}

void Coach::setAddress(const std::string& typed) {
  typedAddress_ = typed;
  if (address()) context_.writeSave(kSave, kSaveVersion, {{"address", *address()}});
}

void Coach::preview() { go({link(), {{"coach", place().link.link()}}}); }

void Coach::openSheet(const std::string& kind) {
  rememberForm();
  Keys keys{{"view", "paper"}, {"sheet", kind}};
  keys.setAll(choice().keys());
  if (!language_.empty()) keys.set("print", language_);
  go({keys});
}

void Coach::printWallSheet() {
  context_.language().writeIn(language_, [&] {
    request(effects::print(wallSheet(title(), rulesInWords(), *address(), url(), code().value_or(""))));
  });
}

std::string Coach::fileName() const { return fileStem(title().english()); }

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
