#include "platform/sound.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace lm::sound {
namespace {

/// Rising notes, `gap` seconds apart.
struct Tune {
  std::string_view name;
  std::array<float, 4> hertz;
  float gap;
  float seconds;
};

constexpr Tune kTunes[] = {{"click", {1320, 1760}, 0.035F, 0.06F},
                           {"special", {880, 1175, 1760}, 0.06F, 0.25F},
                           {"win", {523, 659, 784, 1047}, 0.11F, 0.5F}};
constexpr float kLoudness = 0.07F;
constexpr float kAttackSeconds = 0.005F;
/// A note fades by this power of e.
constexpr float kFade = 6.5F;

/// Each sample follows from the two before it, which spares a sine and a power for every one.
struct Note {
  int played;  ///< In samples, and negative until it begins.
  int length;
  float pull;
  float drag;
  float now;
  float before = 0;
};

struct Speaker {
  SDL_AudioDeviceID device = 0;
  float rate = 0;
  std::vector<Note> notes;
} speaker;

void fill(void* /*unused*/, Uint8* bytes, int size) {
  const std::span samples(reinterpret_cast<float*>(bytes), size / sizeof(float));
  std::ranges::fill(samples, 0.0F);
  for (Note& note : speaker.notes) {
    for (float& sample : samples) {
      ++note.played;
      if (note.played <= 0 || note.played > note.length) continue;
      sample += note.now * std::min(1.0F, static_cast<float>(note.played) / (kAttackSeconds * speaker.rate));
      note.before = std::exchange(note.now, note.pull * note.now - note.drag * note.before);
    }
  }
  if (std::ranges::all_of(speaker.notes, [](const Note& note) { return note.played >= note.length; }))
    speaker.notes.clear();
}

bool openDevice() {
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return false;
  const SDL_AudioSpec wanted{.freq = 48'000, .format = AUDIO_F32SYS, .channels = 1, .samples = 2048, .callback = fill};
  SDL_AudioSpec given{};
  // Web Audio changes only the rate. With any change allowed, the linker can leave out SDL's converters.
  speaker.device = SDL_OpenAudioDevice(nullptr, 0, &wanted, &given, SDL_AUDIO_ALLOW_ANY_CHANGE);
  if (speaker.device == 0 || given.format != wanted.format || given.channels != wanted.channels) {
    speaker.device = 0;
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return false;
  }
  speaker.rate = static_cast<float>(given.freq);
  SDL_PauseAudioDevice(speaker.device, 0);
  return true;
}

void addNote(float hertz, float at, float seconds) {
  const float length = seconds * speaker.rate;
  const float turn = 2 * std::numbers::pi_v<float> * hertz / speaker.rate;
  const float kept = 1 - kFade / length;
  speaker.notes.push_back({.played = -static_cast<int>(at * speaker.rate),
                           .length = static_cast<int>(length),
                           .pull = 2 * kept * std::cos(turn),
                           .drag = kept * kept,
                           .now = kLoudness * std::sin(turn)});
}

}  // namespace

void play(std::string_view name) {
  const Tune* tune = std::ranges::find(kTunes, name, &Tune::name);
  if (tune == std::end(kTunes) || (speaker.device == 0 && !openDevice())) return;
  SDL_LockAudioDevice(speaker.device);
  for (size_t note = 0; note < tune->hertz.size() && tune->hertz[note] > 0; ++note)
    addNote(tune->hertz[note], static_cast<float>(note) * tune->gap, tune->seconds);
  SDL_UnlockAudioDevice(speaker.device);
}

void stop() {
  if (speaker.device == 0) return;
  SDL_CloseAudioDevice(std::exchange(speaker.device, 0));
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
  speaker.notes.clear();
}

}  // namespace lm::sound
