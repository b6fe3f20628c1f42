#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "text/text.hpp"

// Where a class works, and how an assignment gets there. docs/developers/lms.md says how the directions were checked.
namespace lm {

enum class Handout { ClassroomShare, Link, Board, Embed, Scorm, File };

struct Way {
  Handout handout;
  Phrase directions[4];  ///< In order. The spare ones are empty.
};

struct Venue {
  std::string_view key;  ///< As `class` writes it.
  Phrase title;
  std::span<const Way> ways;  ///< The best first.
};

std::span<const Venue> venues();
/// As an index into venues().
std::optional<int> venueWithKey(std::string_view key);

Text handoutTitle(Handout handout);
/// Whether it points to a hosted copy, rather than holding the product.
constexpr bool needsAddress(Handout handout) { return handout != Handout::Scorm && handout != Handout::File; }

}  // namespace lm
