#pragma once

#include <string>
#include <string_view>

// Children's names as they type them.
namespace lm::club {

/// The same for names that differ only in letter case, Spanish accents, spaces or punctuation.
std::string keyOfName(std::string_view name);

/// Whether two keys could be one child's: a slip of a letter or two, the words in another order, or one short for the
/// other, as "ana" and "ana r" are for "ana ruiz".
bool couldBeOneChild(const std::string& key, const std::string& other);

}  // namespace lm::club
