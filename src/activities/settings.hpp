#pragma once

#include "activities/context.hpp"

namespace lm {

struct Settings {
  bool stillPictures = false;
  bool numberKeys = true;
  bool plainPage = false;
  std::optional<bool> sound;  ///< None until somebody chooses.

  /// A frame is silent until asked, since it may be one of thirty in a classroom.
  [[nodiscard]] bool soundOn(const Device& device) const { return sound.value_or(!device.framed); }

  static Settings load(Context& context);
  void save(Context& context) const;
  bool operator==(const Settings&) const = default;
};

/// Plays "click", "special" or "win", unless the sound is off.
void playSound(Context& context, const char* sound);

}  // namespace lm
