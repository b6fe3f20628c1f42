#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "activities/message.hpp"
#include "base/random.hpp"
#include "rules/keys.hpp"

namespace lm {

class Language;

/// What the browser has said about where the page runs.
struct Device {
  std::string address;  ///< Of the page, without the fragment.
  bool framed = false;
  bool canFullScreen = false;
  bool singleFile = false;
  bool offlineReady = false;
  bool updateReady = false;
  bool storageWorks = true;
  bool erasesSaves = false;  ///< After a week without a visit.
  int minutesAheadOfUtc = 0;
};

/// A screen to open. The memo is what stays out of links, such as names; the browser keeps it in history.state.
struct Place {
  Keys link;
  Keys memo;
};

/// Who plays on this device. Its `now` is the player whose saves are in use.
constexpr const char* kPlayersSave = "players";
constexpr int kFirstPlayer = 1;

/// An activity's whole view of the outside world, so that it runs the same in a test as in a browser.
class Context {
 public:
  /// Milliseconds since 1970.
  [[nodiscard]] double now() const { return nowMs_; }
  /// Days since 1970, by the device's own calendar.
  [[nodiscard]] int today() const;
  [[nodiscard]] const Device& device() const { return device_; }
  [[nodiscard]] Language& language() const { return *language_; }
  /// Short enough to read in a link.
  uint64_t freshSeed() { return random_.below(1'000'000'000); }

  /// Lessons, stars, assignments and the last game are kept for each player. Their names mean this player's saves.
  [[nodiscard]] int player() const { return player_; }
  /// The names of this player's own saves.
  [[nodiscard]] std::vector<std::string> ownSaves() const;

  /// Null where nothing is stored under the name.
  [[nodiscard]] const std::string* stored(const std::string& name) const;
  /// Does nothing to a save that was set aside.
  void store(const std::string& name, std::string value);
  void forget(const std::string& name);
  /// Protects a save that could not be read: a later release may have written it.
  void setAside(const std::string& name) { setAside_.insert(nameInStorage(name)); }
  [[nodiscard]] std::vector<std::string> savesSetAside() const;
  /// Whether what is stored under the name will be there next time.
  [[nodiscard]] bool keeps(const std::string& name) const;

  /// A save of key=value words, less its version `v`. One that is damaged or of another version is set aside.
  std::optional<Keys> readSave(const std::string& name, int version);
  void writeSave(const std::string& name, int version, const Keys& keys);

  void request(Message effect);
  /// Whether the browser let this text be copied; none unless it is the last that was asked for.
  [[nodiscard]] std::optional<bool> copied(std::string_view text) const {
    return text == copyText_ ? copied_ : std::nullopt;
  }
  /// A QR code's modules row by row, as 0 and 1. Null until effects::makeQr() asks, and "" until the answer comes.
  [[nodiscard]] const std::string* qrModules(const std::string& text) const;
  /// Changes screen, once the present update is done.
  void go(Place place) { destination_ = std::move(place); }

  // For the app that runs the activities.

  void setLanguage(Language& language) { language_ = &language; }
  void setTime(double nowMs) { nowMs_ = nowMs; }
  /// Takes in "device" (fact, value) and "stored" (name, then the value unless it was removed).
  void receive(const Message& news);
  /// "stored" news of each save that another tab, or a change of player, has changed.
  std::vector<Message> takeChangedSaves();
  std::vector<Message> takeEffects();
  std::optional<Place> takeDestination();

 private:
  [[nodiscard]] std::string nameInStorage(const std::string& name) const;
  /// None for a save of another player.
  [[nodiscard]] std::optional<std::string> nameInUse(const std::string& storedName) const;
  void followPlayer();

  int player_ = kFirstPlayer;
  std::set<std::string> changed_;
  double nowMs_ = 0;
  Device device_;
  Language* language_ = nullptr;
  Random random_{0};
  std::map<std::string, std::string> stored_;
  std::set<std::string> setAside_;
  std::vector<Message> effects_;
  std::optional<Place> destination_;
  std::map<std::string, std::string> qrModules_;
  std::string copyText_;
  std::optional<bool> copied_;
};

}  // namespace lm
