#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "activities/language.hpp"
#include "screens/chrome.hpp"
#include "screens/routes.hpp"

namespace lm {

/// The whole product without a browser: messages and events go in, frames and effects come out.
class App {
 public:
  explicit App(Routes routes, MaterialCallback useMaterial = nullptr)
      : routes_(routes), context_(routes.saves), ui_(useMaterial) {
    routes.offerGames();
  }

  void setTime(double nowMs) { context_.setTime(nowMs); }
  void setViewport(const Viewport& viewport) { viewport_ = viewport; }
  /// "open" (link, memo) must come before any event or frame. The rest is for the context and the activity.
  void receive(const Message& news);
  /// Returns false if the last frame still shows all that there is to see.
  bool handle(const Event& event);

  [[nodiscard]] std::optional<double> dueAt() const { return screen_->activity().dueAt(); }
  void advance(int64_t budget);

  Frame frame();
  /// The next picture of an animation, with the tree left as it is. Null where a whole frame is needed.
  Drawing* animate() { return lastFrameHolds_ ? ui_.repaint(context_.now()) : nullptr; }
  /// Whether a save or another effect is waiting, which a hidden page would get no frame to carry.
  [[nodiscard]] bool hasEffects() const { return context_.hasEffects(); }
  /// Ends with "address" (push or replace, link, memo) if the place has changed.
  std::vector<Message> takeEffects();
  /// The effects of an action that needs no frame at once, such as a move: its saves, sound and address. Else none.
  std::vector<Message> takeEffectsAheadOfFrame();
  [[nodiscard]] const Ui& ui() const { return ui_; }
  [[nodiscard]] const Settings& settings() const { return chrome_.settings(); }
  [[nodiscard]] const std::string& languageCode() const { return language_.code(); }

 private:
  void open(Place place, bool fromAddress);
  void show(std::unique_ptr<Screen> screen, Tab tab);
  void refuse(const Problem& problem);
  /// Ends whatever has just happened: its work is saved, and any change of saves or of screen is followed.
  void finishStep();
  Frame declare(std::optional<Event> event);
  void carryOutIntents();

  Routes routes_;
  Context context_;
  Ui ui_;
  Language language_{context_};
  Chrome chrome_{context_};
  Viewport viewport_;
  std::unique_ptr<Screen> screen_;
  Tab tab_ = Tab::None;
  bool refused_ = false;
  bool newScreen_ = false;
  bool placeMayHaveMoved_ = false;  ///< Hover and animation need not write the link again.
  bool lastFrameHolds_ = false;     ///< Nothing has changed since, so its pictures can still take an event.
  Intents intents_;
  NodeId focusRequest_ = 0;
  Message address_;
};

}  // namespace lm
