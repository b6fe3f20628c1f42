#include "activities/context.hpp"

#include <cstdlib>
#include <utility>

namespace lm {

const std::string* Context::stored(const std::string& name) const {
  const auto found = stored_.find(name);
  return found == stored_.end() ? nullptr : &found->second;
}

void Context::store(const std::string& name, std::string value) {
  const std::string* present = stored(name);
  if (setAside_.contains(name) || (present != nullptr && *present == value)) return;
  request({"store", {name, value}});
  stored_[name] = std::move(value);
}

void Context::forget(const std::string& name) {
  setAside_.erase(name);
  if (stored_.erase(name) > 0) request({"forget", {name}});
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
  if (name == "minutesAheadOfUtc")
    device_.minutesAheadOfUtc = static_cast<int>(std::strtol(value.c_str(), nullptr, 10));
  if (name == "entropy") random_ = Random(std::strtoull(value.c_str(), nullptr, 10));
}

std::vector<Message> Context::takeEffects() { return std::exchange(effects_, {}); }

std::optional<Place> Context::takeDestination() { return std::exchange(destination_, std::nullopt); }

}  // namespace lm
