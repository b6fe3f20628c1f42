#pragma once

#include <cstdint>
#include <string_view>

namespace lm {

/// FNV-1a, which is the same on every machine.
inline uint32_t hashOf(std::string_view bytes) {
  uint32_t hash = 2'166'136'261U;
  for (const unsigned char byte : bytes) hash = (hash ^ byte) * 16'777'619U;
  return hash;
}

}  // namespace lm
