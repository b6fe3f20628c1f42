#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lm {

std::string join(const std::vector<std::string>& items, std::string_view separator);
std::vector<std::string> split(std::string_view text, char separator);
std::string_view trim(std::string_view text);
std::string lowerCase(std::string_view text);
std::string replaceAll(std::string text, std::string_view from, std::string_view to);
/// The first `count` characters of UTF-8 text.
std::string_view firstCharacters(std::string_view text, size_t count);

}  // namespace lm
