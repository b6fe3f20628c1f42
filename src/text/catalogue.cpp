#include "text/catalogue.hpp"

#include <utility>

#include "text/plural_rule.hpp"

namespace lm {
namespace {

constexpr uint64_t kMagic = 0x950412de;
// Where the header keeps each of these.
constexpr uint64_t kCount = 8;
constexpr uint64_t kOriginals = 12;
constexpr uint64_t kTranslations = 16;
constexpr char kAfterContext = '\x04';

std::string_view firstForm(std::string_view forms) { return forms.substr(0, forms.find('\0')); }

}  // namespace

std::optional<Catalogue> Catalogue::read(std::string bytes) {
  Catalogue made;
  made.bytes_ = std::move(bytes);
  if (made.numberAt(0) != kMagic || made.entry(kTranslations, made.numberAt(kCount) - 1).empty()) return std::nullopt;
  constexpr std::string_view kRuleStarts = "plural=";
  const std::string_view header = made.find("");
  const size_t start = header.find(kRuleStarts);
  if (start == std::string_view::npos) return std::nullopt;
  const std::string_view rule = header.substr(start + kRuleStarts.size());
  made.pluralRule_ = rule.substr(0, rule.find_first_of(";\n"));
  return made;
}

uint64_t Catalogue::numberAt(uint64_t offset) const {
  if (bytes_.size() < 4 || offset > bytes_.size() - 4) return 0;
  uint64_t number = 0;
  for (size_t byte = 4; byte-- > 0;) number = number << 8 | static_cast<unsigned char>(bytes_[offset + byte]);
  return number;
}

std::string_view Catalogue::entry(uint64_t table, uint64_t index) const {
  const uint64_t length = numberAt(numberAt(table) + 8 * index);
  const uint64_t start = numberAt(numberAt(table) + 8 * index + 4);
  return start + length > bytes_.size() ? "" : std::string_view(bytes_).substr(start, length);
}

std::string_view Catalogue::find(std::string_view key) const {
  // msgfmt sorts the originals.
  for (uint64_t low = 0, high = numberAt(kCount); low < high;) {
    const uint64_t middle = (low + high) / 2;
    const int order = firstForm(entry(kOriginals, middle)).compare(key);
    if (order == 0) return entry(kTranslations, middle);
    if (order < 0) low = middle + 1;
    if (order > 0) high = middle;
  }
  return "";
}

std::string_view Catalogue::translate(std::string_view context, std::string_view english) const {
  if (english.empty()) return "";
  return firstForm(context.empty() ? find(english) : find(std::string(context) + kAfterContext + std::string(english)));
}

std::string_view Catalogue::translateCount(std::string_view singular, int64_t count) const {
  std::string_view forms = find(singular);
  for (int64_t form = pluralForm(pluralRule_, count); form > 0; --form) {
    const size_t end = forms.find('\0');
    if (end == std::string_view::npos) return "";
    forms.remove_prefix(end + 1);
  }
  return firstForm(forms);
}

}  // namespace lm
