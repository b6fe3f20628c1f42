#pragma once

#include <optional>
#include <string>
#include <vector>

#include "activities/message.hpp"
#include "activities/save_table.hpp"
#include "base/random.hpp"

namespace lm {

/// Seeds go in links, so they are short.
constexpr uint64_t kSeedRange = 1'000'000'000;

class Language;

/// What the browser has said about where the page runs.
struct Device {
  std::string address;  ///< Of the page, without the fragment.
  bool framed = false;
  bool canFullScreen = false;
  bool singleFile = false;
  bool offlineReady = false;
  bool updateReady = false;
  bool erasesSaves = false;  ///< After a week without a visit.
  int minutesAheadOfUtc = 0;
};

/// An activity's whole view of the outside world, so that it runs the same in a test as in a browser.
class Context {
 public:
  explicit Context(SaveTable table = allSaves()) : saves_(table) {}

  /// Milliseconds since 1970.
  [[nodiscard]] double now() const { return nowMs_; }
  [[nodiscard]] int minute() const { return static_cast<int>(nowMs_ / 60'000); }
  /// Days since 1970, by the device's own calendar.
  [[nodiscard]] int today() const { return (minute() + device_.minutesAheadOfUtc) / (24 * 60); }
  [[nodiscard]] const Device& device() const { return device_; }
  [[nodiscard]] Language& language() const { return *language_; }
  /// Short enough to read in a link.
  uint64_t freshSeed() { return random_.below(kSeedRange); }

  Saves& saves() { return saves_; }
  [[nodiscard]] const Saves& saves() const { return saves_; }

  void request(Message effect);
  /// Whether the browser let this text be copied; none unless it is the last that was asked for.
  [[nodiscard]] std::optional<bool> copied(std::string_view text) const {
    return text == copyText_ ? copied_ : std::nullopt;
  }
  /// Changes screen, once the present update is done.
  void go(Place place) { destination_ = std::move(place); }

  // For the app that runs the activities.

  void setLanguage(Language& language) { language_ = &language; }
  void setTime(double nowMs) { saves_.setTime(nowMs_ = nowMs); }
  /// Takes in "device" (fact, value), "stored" (name, then the value unless it was removed) and "written-over" (name,
  /// the value that another tab stored).
  void receive(const Message& news);
  SaveChanges takeChanges();
  [[nodiscard]] bool hasEffects() const { return saves_.hasWrites() || !effects_.empty(); }
  /// Saves are waiting, and nothing else but a sound.
  [[nodiscard]] bool hasOnlySaves() const;
  /// The saves come first, so that no other effect can fail and leave them unwritten.
  std::vector<Message> takeEffects();
  std::optional<Place> takeDestination();

 private:
  void followPlayer();

  Saves saves_;
  double nowMs_ = 0;
  Device device_;
  Language* language_ = nullptr;
  Random random_{0};
  std::vector<Message> effects_;
  std::optional<Place> destination_;
  std::string copyText_;
  std::optional<bool> copied_;
};

}  // namespace lm
