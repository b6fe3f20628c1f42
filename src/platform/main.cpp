// The functions that web/src/engine.ts calls. The browser owns the loop, so nothing runs while nothing happens.
#include <emscripten.h>

#include <chrono>

#include "platform/renderer.hpp"
#include "platform/wire.hpp"
#include "screens/app.hpp"
#include "ui/font_data.hpp"

namespace {

using namespace lm;

// Well under a millisecond even on a slow device, so that a slice of work ends near its deadline.
constexpr int64_t kBudget = 20'000;

struct Engine {
  App app{LAST_MARBLE_ROUTES(), renderer::useMaterial};
  std::string inbox;
  WireWriter outbox;
  Tree mirrored;
};

Engine& engine() {
  static auto* const instance = new Engine;
  return *instance;
}

double wallClockMs() {
  return std::chrono::duration<double, std::milli>(std::chrono::system_clock::now().time_since_epoch()).count();
}

App& appNow() {
  engine().app.setTime(wallClockMs());
  return engine().app;
}

}  // namespace

extern "C" {

/// Room for the bytes that the next call reads.
EMSCRIPTEN_KEEPALIVE char* openInbox(size_t size) {
  engine().inbox.assign(size, '\0');
  return engine().inbox.data();
}

EMSCRIPTEN_KEEPALIVE void receiveMessage() { appNow().receive(readMessage(engine().inbox)); }

EMSCRIPTEN_KEEPALIVE void handleEvent(int kind, NodeId target, float across) {
  appNow().handle({static_cast<EventKind>(kind), target, engine().inbox, across});
}

EMSCRIPTEN_KEEPALIVE void setViewport(float width, float height, float scroll, float pixelRatio, bool reducedMotion) {
  engine().app.setViewport({width, height, scroll, pixelRatio, reducedMotion});
}

EMSCRIPTEN_KEEPALIVE bool startGraphics() {
  engine();
  return renderer::start();
}

EMSCRIPTEN_KEEPALIVE void stopGraphics() { renderer::stop(); }

/// Does the work that is due, for up to `milliseconds`. Returns the wait until more is due, or -1 when idle.
EMSCRIPTEN_KEEPALIVE double work(double milliseconds) {
  const double deadline = emscripten_get_now() + milliseconds;
  while (const std::optional<double> due = appNow().dueAt()) {
    const double wait = *due - wallClockMs();
    if (wait > 0) return wait;
    if (emscripten_get_now() >= deadline) return 0;
    appNow().advance(kBudget);
  }
  return -1;
}

/// The address and the size of a font, so that the browser's own text matches the drawn text.
EMSCRIPTEN_KEEPALIVE const char* fontBytes(bool bold) {
  return (bold ? embedded::kBoldFont : embedded::kRegularFont).data();
}
EMSCRIPTEN_KEEPALIVE size_t fontSize(bool bold) { return (bold ? embedded::kBoldFont : embedded::kRegularFont).size(); }

/// Draws, and returns what changed, in the order that readFrame() in web/src/wire.ts reads it.
EMSCRIPTEN_KEEPALIVE const char* drawFrame() {
  App& app = appNow();
  Frame frame = app.frame();
  renderer::draw(*frame.drawing);

  WireWriter& out = engine().outbox;
  out.clear();
  out.number(frame.pageHeight);
  out.rect(frame.canvas);
  out.text(frame.status);
  out.text(app.languageCode());
  out.number(frame.focusRequest);
  out.number(frame.animating ? 1 : 0);
  out.number(app.settings().plainPage ? 1 : 0);
  const TreeChanges changes = compare(engine().mirrored, frame.tree);
  out.number(changes.removed.size());
  for (const NodeId id : changes.removed) out.number(id);
  out.number(changes.changed.size());
  for (const Node* node : changes.changed) out.node(*node);
  engine().mirrored = std::move(frame.tree);
  const std::vector<Message> effects = app.takeEffects();
  out.number(effects.size());
  for (const Message& effect : effects) out.message(effect);
  return out.data();
}
}
