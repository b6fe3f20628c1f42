#include "activities/lab/files.hpp"

#include "rules/notation.hpp"
#include "rules/places.hpp"

namespace lm {

std::string markInCsv(Mark mark) { return std::string(mark == Mark::None ? 0 : 1, static_cast<char>(mark)); }

std::string shareInWords(const Share& share) {
  return std::to_string(share.numerator) + " of " + std::to_string(share.denominator);
}

std::string keysInWords(const Keys& keys) {
  std::string words;
  for (const auto& [key, value] : keys.entries())
    words.append(words.empty() ? "" : " ").append(key).append("=").append(value);
  return words;
}

std::string labFileName(std::string_view kind, const Keys& keys, std::string_view extension) {
  std::string name = std::string(kind) + " " + keysInWords(keys).substr(0, 70);
  for (char& letter : name) {
    if ((letter < 'a' || letter > 'z') && (letter < '0' || letter > '9')) letter = '-';
  }
  return name.append(".").append(extension);
}

Message saveCsv(std::string_view kind, const Keys& keys, std::string text) {
  return effects::download(labFileName(kind, keys, "csv"), "text/csv", std::move(text));
}

}  // namespace lm
