// The functions that web/src/engine.ts calls. The browser owns the loop, so nothing runs while nothing happens.
#include <emscripten.h>

#include <utility>

#include "platform/page_workers.hpp"
#include "platform/renderer.hpp"
#include "platform/sound.hpp"
#include "platform/wire.hpp"
#include "screens/app.hpp"
#include "ui/font_data.hpp"

namespace {

using namespace lm;

// Well under a millisecond even on a slow device, so that a slice of work ends near its deadline.
constexpr int64_t kBudget = 20'000;

// What work() returns in place of a wait.
constexpr double kIdle = -1;
constexpr double kAwaitingWorkers = -2;

std::string inbox;
/// In a worker, which has no Engine.
std::unique_ptr<PortableJob> errandInHand;

struct Engine {
  Engine() { useWorkers(&workers); }

  PageWorkers workers;
  App app{LAST_MARBLE_ROUTES(), renderer::useMaterial};
  WireWriter outbox;
  Tree drawn;
  Tree mirrored;
};

Engine& engine() {
  static auto* const instance = new Engine;
  return *instance;
}

/// The C library's clock goes by way of a BigInt, which is slow.
double wallClockMs() {
  return EM_ASM_DOUBLE({ return Date.now(); });
}

App& appNow() {
  engine().app.setTime(wallClockMs());
  return engine().app;
}

}  // namespace

extern "C" {

/// Room for the bytes that the next call reads.
EMSCRIPTEN_KEEPALIVE char* openInbox(size_t size) {
  inbox.assign(size, '\0');
  return inbox.data();
}

EMSCRIPTEN_KEEPALIVE void receiveMessage() { appNow().receive(readMessage(inbox)); }

EMSCRIPTEN_KEEPALIVE bool handleEvent(int kind, NodeId target, float across) {
  return appNow().handle({static_cast<EventKind>(kind), target, inbox, across});
}

EMSCRIPTEN_KEEPALIVE void setViewport(float width, float height, float scroll, float pixelRatio, bool reducedMotion,
                                      int pictures) {
  engine().app.setViewport({width, height, scroll, pixelRatio, reducedMotion, static_cast<Pictures>(pictures)});
}

EMSCRIPTEN_KEEPALIVE bool startGraphics() {
  engine();
  return renderer::start();
}

EMSCRIPTEN_KEEPALIVE void stopGraphics() { renderer::stop(); }
/// The inbox names the tune.
EMSCRIPTEN_KEEPALIVE void playSound() { sound::play(inbox); }
EMSCRIPTEN_KEEPALIVE void stopSound() { sound::stop(); }

EMSCRIPTEN_KEEPALIVE bool hasEffects() { return engine().app.hasEffects(); }

/// Does the work that is due, for up to `milliseconds`. Returns the wait until more is due.
EMSCRIPTEN_KEEPALIVE double work(double milliseconds) {
  const double deadline = emscripten_get_now() + milliseconds;
  while (const std::optional<double> due = appNow().dueAt()) {
    const double wait = *due - wallClockMs();
    if (wait > 0) return wait;
    if (emscripten_get_now() >= deadline) return 0;
    appNow().advance(kBudget);
    if (std::exchange(engine().workers.awaited, false)) return kAwaitingWorkers;
  }
  return kIdle;
}

EMSCRIPTEN_KEEPALIVE void noteErrandProgress(Errand* errand, float progress) { errand->progress = progress; }
EMSCRIPTEN_KEEPALIVE void noteErrandFailed(Errand* errand) { errand->state = Errand::State::Failed; }

/// Room for the next piece of the errand's answer, to be filled at once.
EMSCRIPTEN_KEEPALIVE char* extendErrandAnswer(Errand* errand, size_t pieceSize, size_t wholeSize) {
  std::string& answer = errand->answer;
  answer.reserve(wholeSize);
  answer.resize(answer.size() + pieceSize);
  if (answer.size() == wholeSize) errand->state = Errand::State::Answered;
  return answer.data() + answer.size() - pieceSize;
}

/// In a worker: takes the order from the inbox. Returns false if it means nothing here.
EMSCRIPTEN_KEEPALIVE bool takeErrand() {
  const Routes routes = LAST_MARBLE_ROUTES();
  routes.offerGames();
  const Result<Keys> order = Keys::parse(inbox);
  errandInHand = order ? routes.openErrand(*order) : nullptr;
  return errandInHand != nullptr;
}

/// Returns the progress. Once it returns 2, the inbox holds the answer.
EMSCRIPTEN_KEEPALIVE float workOnErrand() {
  if (int64_t budget = 50 * kBudget; !errandInHand->run(budget)) return errandInHand->progress();
  inbox = std::exchange(errandInHand, nullptr)->answer();
  return 2;
}

EMSCRIPTEN_KEEPALIVE const char* inboxBytes() { return inbox.data(); }
EMSCRIPTEN_KEEPALIVE size_t inboxSize() { return inbox.size(); }

/// The address and the size of a font, so that the browser's own text matches the drawn text.
EMSCRIPTEN_KEEPALIVE const char* fontBytes(bool bold) {
  return (bold ? embedded::kBoldFont : embedded::kRegularFont).data();
}
EMSCRIPTEN_KEEPALIVE size_t fontSize(bool bold) { return (bold ? embedded::kBoldFont : embedded::kRegularFont).size(); }

/// Returns false where it has not drawn, and drawFrame() must.
EMSCRIPTEN_KEEPALIVE bool animate() {
  Drawing* drawing = appNow().animate();
  if (drawing != nullptr) renderer::draw(*drawing);
  return drawing != nullptr;
}

/// This and the next two write in the order that readerOf() in web/src/wire.ts reads.
EMSCRIPTEN_KEEPALIVE const char* drawFrame() {
  App& app = appNow();
  Frame frame = app.frame();
  renderer::draw(*frame.drawing);

  WireWriter& out = engine().outbox;
  out.clear();
  out.number(frame.pageHeight);
  out.rect(frame.canvas);
  out.number(static_cast<int>(frame.turn));
  out.number(frame.scrollTo.value_or(-1));
  out.text(frame.status);
  out.text(app.languageCode());
  out.number(frame.focusRequest);
  out.number(frame.animating ? 1 : 0);
  out.number(app.settings().plainPage ? 1 : 0);
  out.messages(app.takeEffects());
  engine().drawn = std::move(frame.tree);
  return out.data();
}

/// How the tree has changed since the last call. A frame must have been drawn in between.
EMSCRIPTEN_KEEPALIVE const char* takeChanges() {
  WireWriter& out = engine().outbox;
  out.clear();
  const TreeChanges changes = compare(engine().mirrored, engine().drawn);
  out.number(changes.removed.size());
  for (const NodeId id : changes.removed) out.number(id);
  out.number(changes.changed.size());
  for (const Node* node : changes.changed) out.node(*node);
  engine().mirrored = std::move(engine().drawn);
  return out.data();
}

EMSCRIPTEN_KEEPALIVE const char* takeEffectsAheadOfFrame() {
  WireWriter& out = engine().outbox;
  out.clear();
  out.messages(engine().app.takeEffectsAheadOfFrame());
  return out.data();
}
}
