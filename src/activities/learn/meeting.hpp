#pragma once

#include <span>
#include <string>

#include "activities/paper/document.hpp"
#include "rules/keys.hpp"

// A 45-minute club meeting on the Marble Challenge.
namespace lm::learn {

struct MeetingPart {
  int minutes = 0;
  Phrase title;
  Phrase todo;
  Phrase ask;
  Phrase notice;
  Phrase answer;
  Phrase linkName;
  std::string_view link;
};

std::span<const MeetingPart> meetingParts();
/// Each has no minutes, no `todo` and no `notice`.
std::span<const MeetingPart> meetingExtensions();
Text meetingPreparation();

/// "5 to 13 min: Play in pairs"
Text headPart(size_t part);
/// "Code K7DM-4XPC", or nothing for a link that has none.
Text describeCode(std::string_view link);
/// The plan, and then a board to copy for each pair. Links have the address only where it is on the web.
paper::Document meetingDocument(const std::string& address);

}  // namespace lm::learn
