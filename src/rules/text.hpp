#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "base/strings.hpp"

namespace lm {

/// A number for people to read: 1,000,000.
std::string withCommas(int64_t number);

struct Slot {
  Slot(std::string_view slotName, std::string_view text);
  Slot(std::string_view slotName, int64_t number);
  ~Slot();

  std::string_view name;
  std::string value;
};

/// Fills the {named} slots of a whole sentence. Sentences stay whole so that they can be translated.
std::string say(std::string_view sentence, std::initializer_list<Slot> slots);

/// Sentences in a row; empty ones are left out.
std::string paragraph(const std::vector<std::string>& sentences);
/// "1, 2 or 3"
std::string anyOf(std::vector<std::string> items);
/// "1, 2 and 3"
std::string allOf(std::vector<std::string> items);

/// Typed text as a message quotes it: short, and on one line.
std::string excerpt(std::string_view typed);

}  // namespace lm
