#include "activities/settings.hpp"

namespace lm {
namespace {

constexpr const char* kSave = "settings";
constexpr int kVersion = 1;

const char* word(bool yes) { return yes ? "yes" : "no"; }

}  // namespace

Settings Settings::load(Context& context) {
  const Keys keys = context.readSave(kSave, kVersion).value_or(Keys{});
  return {.stillPictures = keys.get("still") == "yes",
          .numberKeys = keys.get("keys") != "no",
          .plainPage = keys.get("plain") == "yes",
          .sound = keys.has("sound") ? std::optional(keys.get("sound") == "yes") : std::nullopt};
}

void Settings::save(Context& context) const {
  Keys keys{{"still", word(stillPictures)}, {"keys", word(numberKeys)}, {"plain", word(plainPage)}};
  if (sound) keys.set("sound", word(*sound));
  context.writeSave(kSave, kVersion, keys);
}

void playSound(Context& context, const char* sound) {
  if (Settings::load(context).soundOn(context.device())) context.request({"sound", {sound}});
}

}  // namespace lm
