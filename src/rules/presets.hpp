#pragma once

#include <span>
#include <string_view>

#include "rules/family.hpp"

namespace lm {

/// A named game. Its row in presets.cpp is all that Home, Coach, codes and the command need.
struct Preset {
  std::string_view id;
  int code = 0;  ///< What stands for it in short codes. It never changes, and is never used again.
  Phrase title;
  Phrase tagline;
  std::string_view keys;
  std::string_view sketch;  ///< Its picture, as thumbnails.hpp reads it. Without one, its family's view draws it.
  Piece piece = Piece::Marble;
};

/// Drawn from a seed, so it has no row of its own.
constexpr std::string_view kFieldDayId = "field-day";

std::span<const Preset> presets();
Result<const Preset*> findPreset(std::string_view typed);

}  // namespace lm
