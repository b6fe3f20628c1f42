#pragma once

#include <string_view>

// Soft sounds, made in code and played through SDL. The engine asks for none while the sound is off.
namespace lm::sound {

/// "click", "special" or "win".
void play(std::string_view name);
/// Lets go of the device, which the next sound opens again.
void stop();

}  // namespace lm::sound
