#pragma once

#include <cstdint>
#include <string_view>

namespace lm {

/// Which form a language uses for a number, by the C expression of its Plural-Forms header, such as "(n != 1)".
int64_t pluralForm(std::string_view rule, int64_t count);

}  // namespace lm
