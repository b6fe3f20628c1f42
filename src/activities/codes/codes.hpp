#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "rules/presets.hpp"

// Short codes to read off a whiteboard, such as "K7DM-4XPC". A code holds its link itself, so it needs no server.
namespace lm {

/// With its hyphens, and without a language. One of several tasks may be twice as long.
constexpr size_t kLongestCode = 12;

/// None where the link holds more than a code can. The keys may be in any order; codes.cpp lists what fits.
std::optional<std::string> codeFor(const Keys& link, std::span<const Preset> known = presets());

/// The link of a code, typed in any letter case, with or without spaces and hyphens.
Result<Keys> readCode(std::string_view typed, std::span<const Preset> known = presets());

}  // namespace lm
