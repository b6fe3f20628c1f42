#include "rules/keys.hpp"

#include <algorithm>
#include <charconv>

#include "text/text.hpp"

namespace lm {
namespace {

constexpr std::string_view kSpace = " \t\r\n";
// Far more than any link or save holds; it keeps the search for repeats quick on endless input.
constexpr size_t kMostKeys = 5'000;

std::string unescape(std::string_view text) {
  std::string plain;
  for (size_t at = 0; at < text.size(); ++at) {
    unsigned byte = 0;
    const char* digits = text.data() + at + 1;
    if (text[at] == '%' && at + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
      plain += static_cast<char>(byte);
      at += 2;
    } else {
      plain += text[at];
    }
  }
  return plain;
}

std::string escape(std::string_view text) {
  constexpr std::string_view kHex = "0123456789ABCDEF";
  constexpr std::string_view kSafe = "-_.,:;/~";
  std::string escaped;
  for (const unsigned char byte : text) {
    const unsigned lower = byte | 0x20U;
    const bool alphanumeric = (byte >= '0' && byte <= '9') || (lower >= 'a' && lower <= 'z');
    if (alphanumeric || kSafe.find(static_cast<char>(byte)) != std::string_view::npos) {
      escaped += static_cast<char>(byte);
    } else {
      escaped += {'%', kHex[byte >> 4U], kHex[byte & 15U]};
    }
  }
  return escaped;
}

Problem notAWord(std::string_view text) {
  return {"", say("{text} is not written as key=value, like piles=21.", {{"text", excerpt(unescape(text))}})};
}

}  // namespace

Result<Keys> Keys::parse(std::string_view text) {
  // A browser writes typed spaces as %20, and a link copied out of HTML has &amp;.
  const std::string tidy = replaceAll(replaceAll(replaceAll(std::string(text), "%20", " "), "+", " "), "&amp;", "&");
  Keys keys;
  for (const std::string& part : split(tidy, '&')) {
    if (trim(part).empty()) continue;
    const std::vector<std::string> pieces = split(part, '=');
    if (pieces.size() < 2) return notAWord(trim(part));
    std::string key = lowerCase(trim(pieces[0]));
    for (size_t i = 1; i < pieces.size(); ++i) {
      // Between two equals signs stand a value and then the next key.
      std::string_view value = pieces[i];
      std::string nextKey;
      if (i + 1 < pieces.size()) {
        const size_t gap = value.find_last_of(" \t\r\n;,", value.find_last_not_of(kSpace));
        if (gap == std::string_view::npos) return notAWord(trim(part));
        nextKey = lowerCase(trim(value.substr(gap + 1)));
        value = value.substr(0, value.find_last_not_of(" \t\r\n;,", gap) + 1);
      }
      if (key.empty() || key.find_first_of(kSpace) != std::string::npos) return notAWord(trim(part));
      if (keys.has(key)) return Problem{std::string(firstCharacters(key, 30)), say("This key is given twice.")};
      if (keys.entries_.size() == kMostKeys) return Problem{"", say("There are too many keys.")};
      keys.entries_.push_back({key, std::string(trim(unescape(value)))});
      key = nextKey;
    }
  }
  return keys;
}

std::string Keys::link() const {
  std::vector<std::string> words;
  words.reserve(entries_.size());
  for (const Entry& entry : entries_) words.push_back(entry.key + "=" + escape(entry.value));
  return join(words, "&");
}

const std::string* Keys::find(std::string_view key) const {
  const auto entry = std::ranges::find(entries_, key, &Entry::key);
  return entry == entries_.end() ? nullptr : &entry->value;
}

std::string Keys::get(std::string_view key) const {
  const std::string* value = find(key);
  return value != nullptr ? *value : "";
}

void Keys::set(std::string_view key, std::string_view value) {
  const auto entry = std::ranges::find(entries_, key, &Entry::key);
  if (entry == entries_.end()) {
    entries_.push_back({std::string(key), std::string(value)});
  } else {
    entry->value = value;
  }
}

void Keys::setAll(const Keys& others) {
  for (const Entry& entry : others.entries_) set(entry.key, entry.value);
}

std::optional<std::string> Keys::take(std::string_view key) {
  const auto entry = std::ranges::find(entries_, key, &Entry::key);
  if (entry == entries_.end()) return std::nullopt;
  std::string value = std::move(entry->value);
  entries_.erase(entry);
  return value;
}

}  // namespace lm
