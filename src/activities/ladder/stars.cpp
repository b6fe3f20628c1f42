#include "activities/ladder/stars.hpp"

#include "rules/values.hpp"

namespace lm::ladder {
namespace {

int starsIn(std::string_view written) {
  const Result<int64_t> stars = readNumber("", written, {0, kRungs});
  return stars ? static_cast<int>(*stars) : 0;
}

std::string starsKey(const Preset& preset) { return "stars." + std::string(preset.id); }
std::string workKey(const Preset& preset) { return "work." + std::string(preset.id); }

}  // namespace

int Stars::in(const Preset& preset) const { return starsIn(keys_.get(starsKey(preset))); }

int Stars::total() const {
  int total = 0;
  // By the save's own keys, since the play engine does not know every game.
  for (const auto& [key, value] : keys_.entries()) total += key.starts_with("stars.") ? starsIn(value) : 0;
  return total;
}

const Preset* Stars::nextGame() const {
  const Preset* next = nullptr;
  for (const Preset& preset : presets()) {
    if (in(preset) < kRungs && (next == nullptr || preset.id == keys_.get("last"))) next = &preset;
  }
  return next;
}

Keys Stars::workOn(const Preset& preset) const {
  const Result<Keys> work = Keys::parse(keys_.get(workKey(preset)));
  return work ? *work : Keys();
}

void Stars::keep(const Preset& preset, int stars, const Keys& work) {
  keys_.set("last", preset.id);
  keys_.set(starsKey(preset), std::to_string(std::max(stars, in(preset))));
  keys_.set(workKey(preset), work.link());
}

void Stars::merge(const Stars& other) {
  const Stars before = *this;
  for (const auto& [key, value] : other.keys_.entries()) {
    // The game in hand comes from whichever has climbed higher.
    const std::string stars = "stars." + key.substr(key.find('.') + 1);
    if (!keys_.has(key) || starsIn(other.keys_.get(stars)) > starsIn(before.keys_.get(stars))) keys_.set(key, value);
  }
}

Keys ladderLink(const Preset& preset, std::optional<int> rung) {
  Keys link{{"view", "ladder"}, {"game", std::string(preset.id)}};
  if (rung) link.set("rung", std::to_string(*rung + 1));
  return link;
}

}  // namespace lm::ladder
