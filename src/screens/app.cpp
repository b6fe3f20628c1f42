#include "screens/app.hpp"

#include <utility>

#include "rules/ruleset.hpp"
#include "text/text.hpp"

namespace lm {
namespace {

Result<Keys> readLink(std::string_view link) {
  if (std::ssize(link) <= limits::kLinkLength) return Keys::parse(link);
  return Problem{"", say("The link is too long. The most is {most} characters.", {{"most", limits::kLinkLength}})};
}

std::string wordsToRead(const Frame& frame) {
  if (!frame.toReadAloud.empty()) return frame.toReadAloud;
  std::string words;
  bool inHeader = false;
  for (const Node& node : frame.tree) {
    if (node.parent == 0) inHeader = node.role == Role::Banner;
    const bool answer = node.role == Role::Button || node.role == Role::RadioGroup || node.role == Role::Radio;
    if (!inHeader && (answer || (node.role >= Role::Heading1 && node.role <= Role::Alert)))
      words.append(node.name).append("\n");
  }
  return words;
}

}  // namespace

void App::receive(const Message& news) {
  placeMayHaveMoved_ = true;
  context_.receive(news);
  if (news.kind == "stored" || news.kind == "written-over") return finishStep();
  language_.receive(news);
  if (news.kind == "open") {
    const Result<Keys> link = readLink(news.part(0));
    const Result<Keys> memo = Keys::parse(news.part(1));
    link ? open({*link, memo ? *memo : Keys{}}, true) : refuse(link.problem());
  } else if (screen_) {
    screen_->activity().receive(news);
  }
  finishStep();
}

void App::open(Place place, bool fromAddress) {
  language_.takeFrom(place, fromAddress);
  language_.update();
  chrome_.closeDialog();
  address_ = {};
  // The old screen goes first, since its solver may hold much of the memory.
  screen_.reset();
  const std::string view = lowerCase(place.link.get("view"));
  const auto route = std::ranges::find(routes_.list, view, &Route::view);
  if (route == routes_.list.end()) {
    if (!routes_.whole) return show(loadingScreen(context_, std::move(place)), tabLeadingTo(view));
    return refuse({"view", say("There is no screen called {name}.", {{"name", excerpt(view)}})});
  }
  Place inner = place;
  inner.link.take("view");
  OpenedScreen opened = route->open(context_, std::move(inner));
  if (!opened && !routes_.whole) return show(loadingScreen(context_, std::move(place)), route->tab);
  opened ? show(std::move(*opened), route->tab) : refuse(opened.problem());
}

void App::show(std::unique_ptr<Screen> screen, Tab tab) {
  screen_ = std::move(screen);
  ui_.startScreen();
  tab_ = tab;
  refused_ = false;
}

void App::refuse(const Problem& problem) {
  show(refusalScreen(context_, problem), Tab::None);
  refused_ = true;
}

void App::finishStep() {
  lastFrameHolds_ = false;
  // Changes come first, or the last player's work would be saved as the next one's.
  if (const SaveChanges changes = context_.takeChanges(); changes.player || !changes.names.empty()) {
    language_.follow(changes);
    if (screen_) screen_->activity().follow(changes);
  }
  if (screen_) screen_->activity().keep();
  if (std::optional<Place> destination = context_.takeDestination()) {
    open(std::move(*destination), false);
    newScreen_ = true;
    finishStep();
  }
}

bool App::handle(const Event& event) {
  if (event.kind >= EventKind::Hover) return ui_.track(event);
  placeMayHaveMoved_ = true;
  const std::optional<Frame> quick = std::exchange(lastFrameHolds_, false) ? ui_.passToPicture(event) : std::nullopt;
  // Several keys may come before one frame.
  if (const NodeId asked = quick ? quick->focusRequest : declare(event).focusRequest; asked != 0) focusRequest_ = asked;
  carryOutIntents();
  return true;
}

void App::carryOutIntents() {
  if (intents_.empty()) return;
  placeMayHaveMoved_ = true;
  for (const auto& intent : std::exchange(intents_, {})) intent();
  finishStep();
}

void App::advance(int64_t budget) {
  placeMayHaveMoved_ = true;
  screen_->activity().advance(budget);
  finishStep();
}

Frame App::declare(std::optional<Event> event) {
  const std::string languageBefore = language_.code();
  language_.update();
  if (language_.code() != languageBefore) screen_->activity().receive({"language", {}});
  Viewport viewport = viewport_;
  viewport.reducedMotion = viewport.reducedMotion || settings().stillPictures;
  ui_.beginFrame(viewport, context_.now(), std::move(event));
  chrome_.show(ui_, *screen_, tab_, intents_);
  return ui_.endFrame();
}

Frame App::frame() {
  Frame frame = declare(std::nullopt);
  lastFrameHolds_ = true;
  carryOutIntents();
  if (chrome_.takeReadAloud()) context_.request({"speak", {wordsToRead(frame), language_.code()}});
  const NodeId requested = std::exchange(focusRequest_, 0);
  if (frame.focusRequest == 0) frame.focusRequest = requested;
  for (Node& node : frame.tree) {
    if (settings().numberKeys) break;
    if (node.role == Role::Button && node.value.size() == 1) node.value.clear();
    node.flags &= ~kTakesDigits;
  }
  return frame;
}

std::vector<Message> App::takeEffectsAheadOfFrame() {
  if (newScreen_ || focusRequest_ != 0 || !context_.hasOnlySaves()) return {};
  return takeEffects();
}

std::vector<Message> App::takeEffects() {
  std::vector<Message> effects = context_.takeEffects();
  // A refused link stays in the address bar, where it can be put right.
  if (refused_ || !std::exchange(placeMayHaveMoved_, false)) return effects;
  Place place = screen_->activity().place();
  language_.addTo(place);
  Message address{"address", {"replace", place.link.link(), place.memo.link()}};
  if (address == address_) return effects;
  address_ = address;
  if (std::exchange(newScreen_, false)) address.parts[0] = "push";
  effects.push_back(std::move(address));
  return effects;
}

}  // namespace lm
