#include "activities/context.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace lm {
namespace {

bool isPersonal(std::string_view name) {
  return name == "learn" || name == "ladder" || name == "last-game" || name.starts_with("assignment-");
}

}  // namespace

int Context::today() const {
  constexpr double kMinuteMs = 60'000;
  constexpr double kDayMs = 86'400'000;
  return static_cast<int>((nowMs_ + device_.minutesAheadOfUtc * kMinuteMs) / kDayMs);
}

/// The first player's have no prefix, so all that was saved before there were players is theirs as it lies.
std::string Context::nameInStorage(const std::string& name) const {
  return player_ == kFirstPlayer || !isPersonal(name) ? name : "player" + std::to_string(player_) + ":" + name;
}

std::optional<std::string> Context::nameInUse(const std::string& storedName) const {
  std::string name = storedName.substr(storedName.find(':') + 1);
  return nameInStorage(name) == storedName ? std::optional(std::move(name)) : std::nullopt;
}

std::vector<std::string> Context::ownSaves() const {
  std::vector<std::string> names;
  for (const auto& save : stored_) {
    if (const auto name = nameInUse(save.first); name && isPersonal(*name)) names.push_back(*name);
  }
  return names;
}

void Context::followPlayer() {
  const std::string now = readSave(kPlayersSave, 1).value_or(Keys()).get("now");
  const int player = std::max(kFirstPlayer, static_cast<int>(std::strtol(now.c_str(), nullptr, 10)));
  if (player == player_) return;
  for (const std::string& name : ownSaves()) changed_.insert(name);
  player_ = player;
  for (const std::string& name : ownSaves()) changed_.insert(name);
  changed_.insert(kPlayersSave);
  changed_.insert("language");
}

std::vector<Message> Context::takeChangedSaves() {
  std::vector<Message> news;
  for (const std::string& name : std::exchange(changed_, {})) {
    news.push_back({"stored", {name}});
    if (const std::string* value = stored(name)) news.back().parts.push_back(*value);
  }
  return news;
}

std::vector<std::string> Context::savesSetAside() const {
  std::vector<std::string> names;
  for (const std::string& storedName : setAside_) {
    if (const std::optional<std::string> name = nameInUse(storedName)) names.push_back(*name);
  }
  return names;
}

bool Context::keeps(const std::string& name) const {
  return device_.storageWorks && !setAside_.contains(nameInStorage(name));
}

const std::string* Context::stored(const std::string& name) const {
  const auto found = stored_.find(nameInStorage(name));
  return found == stored_.end() ? nullptr : &found->second;
}

void Context::store(const std::string& name, std::string value) {
  const std::string* present = stored(name);
  const std::string storedName = nameInStorage(name);
  if (setAside_.contains(storedName) || (present != nullptr && *present == value)) return;
  request({"store", {storedName, value}});
  stored_[storedName] = std::move(value);
  if (name == kPlayersSave) followPlayer();
}

void Context::forget(const std::string& name) {
  const std::string storedName = nameInStorage(name);
  setAside_.erase(storedName);
  if (stored_.erase(storedName) > 0) request({"forget", {storedName}});
  if (name == kPlayersSave) followPlayer();
}

std::optional<Keys> Context::readSave(const std::string& name, int version) {
  const std::string* text = stored(name);
  if (text == nullptr) return std::nullopt;
  Result<Keys> keys = Keys::parse(*text);
  if (keys && keys->take("v") == std::to_string(version)) return *keys;
  setAside(name);
  return std::nullopt;
}

void Context::writeSave(const std::string& name, int version, const Keys& keys) {
  // Reading sets aside what a later release wrote, even for a caller that never reads.
  readSave(name, version);
  Keys save{{"v", std::to_string(version)}};
  save.setAll(keys);
  store(name, save.link());
}

const std::string* Context::qrModules(const std::string& text) const {
  const auto found = qrModules_.find(text);
  return found == qrModules_.end() ? nullptr : &found->second;
}

void Context::request(Message effect) {
  if (effect.kind == "qr") {
    constexpr size_t kMostKept = 64;
    if (qrModules_.size() >= kMostKept) qrModules_.clear();
    qrModules_[effect.parts[0]].clear();
  }
  if (effect.kind == "copy") {
    copyText_ = effect.part(0);
    copied_.reset();
  }
  effects_.push_back(std::move(effect));
}

void Context::receive(const Message& news) {
  if (news.kind == "copied" || news.kind == "not-copied") copied_ = news.kind == "copied";
  const std::string name(news.part(0));
  const std::string value(news.part(1));
  if (news.kind == "stored" && news.parts.size() > 1) stored_[name] = value;
  if (news.kind == "stored" && news.parts.size() == 1) {
    stored_.erase(name);
    setAside_.erase(name);
  }
  if (news.kind == "stored") {
    if (const std::optional<std::string> inUse = nameInUse(name)) changed_.insert(*inUse);
    if (name == kPlayersSave) followPlayer();
  }
  if (news.kind == "qr") qrModules_[name] = value;
  if (news.kind != "device") return;
  const bool yes = value == "true";
  if (name == "address") device_.address = value;
  if (name == "framed") device_.framed = yes;
  if (name == "canFullScreen") device_.canFullScreen = yes;
  if (name == "singleFile") device_.singleFile = yes;
  if (name == "offlineReady") device_.offlineReady = yes;
  if (name == "updateReady") device_.updateReady = yes;
  if (name == "storageWorks") device_.storageWorks = yes;
  if (name == "erasesSaves") device_.erasesSaves = yes;
  if (name == "minutesAheadOfUtc")
    device_.minutesAheadOfUtc = static_cast<int>(std::strtol(value.c_str(), nullptr, 10));
  if (name == "entropy") random_ = Random(std::strtoull(value.c_str(), nullptr, 10));
}

std::vector<Message> Context::takeEffects() { return std::exchange(effects_, {}); }

std::optional<Place> Context::takeDestination() { return std::exchange(destination_, std::nullopt); }

}  // namespace lm
