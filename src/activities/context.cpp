#include "activities/context.hpp"

#include <cstdlib>
#include <utility>

#include "activities/players/players.hpp"

namespace lm {

void Context::followPlayer() {
  saves_.usePlayer(saves_.fault<Players>() == Fault::None ? saves_.get<Players>().presentId : kUnknownPlayer);
}

SaveChanges Context::takeChanges() {
  followPlayer();
  return saves_.takeChanges();
}

void Context::request(Message effect) {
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
  if (news.kind == "stored") {
    saves_.hear(name, news.parts.size() > 1 ? std::optional(value) : std::nullopt);
    followPlayer();
  }
  if (news.kind == "written-over") saves_.rescue(name, value);
  if (news.kind != "device") return;
  const bool yes = value == "true";
  if (name == "address") device_.address = value;
  if (name == "framed") device_.framed = yes;
  if (name == "canFullScreen") device_.canFullScreen = yes;
  if (name == "singleFile") device_.singleFile = yes;
  if (name == "offlineReady") device_.offlineReady = yes;
  if (name == "updateReady") device_.updateReady = yes;
  if (name == "storageWorks") saves_.setStorageWorks(yes);
  if (name == "erasesSaves") device_.erasesSaves = yes;
  if (name == "minutesAheadOfUtc")
    device_.minutesAheadOfUtc = static_cast<int>(std::strtol(value.c_str(), nullptr, 10));
  if (name == "entropy") random_ = Random(std::strtoull(value.c_str(), nullptr, 10));
}

bool Context::hasOnlySaves() const {
  return saves_.hasWrites() && std::ranges::all_of(effects_, [](const Message& each) { return each.kind == "sound"; });
}

std::vector<Message> Context::takeEffects() {
  std::vector<Message> effects;
  for (auto& [name, text, worth] : saves_.takeWrites()) {
    effects.push_back(text ? Message{"store", {name, std::move(*text), worth == Worth::Work ? "work" : ""}}
                           : Message{"forget", {name}});
  }
  for (Message& effect : std::exchange(effects_, {})) effects.push_back(std::move(effect));
  return effects;
}

std::optional<Place> Context::takeDestination() { return std::exchange(destination_, std::nullopt); }

}  // namespace lm
