#pragma once

#include <cstdint>
#include <string_view>

namespace lm {

/// One language's sentences, as gettext keys them. Each answer is "" where it has none, and the English is then used.
class Catalogue {
 public:
  virtual ~Catalogue() = default;

  [[nodiscard]] virtual std::string_view translate(std::string_view context, std::string_view english) const = 0;
  [[nodiscard]] virtual std::string_view translateCount(std::string_view singular, int64_t count) const = 0;
};

/// Sets the language of Text::shown(). Null is English. The catalogue must outlive its use.
void useCatalogue(const Catalogue* language);

}  // namespace lm
