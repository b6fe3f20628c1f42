#pragma once

#include <string>
#include <string_view>

#include "activities/paper/document.hpp"
#include "rules/keys.hpp"

// The texts and files that carry an assignment to a class.
namespace lm {

/// The address of a copy that students can reach, as a coach types or pastes it. Refuses a file and localhost.
Result<std::string> readHostedAddress(std::string_view typed);

std::string embedSnippet(std::string_view url, std::string_view title);
std::string classroomShareUrl(std::string_view url, std::string_view title);
/// imsmanifest.xml of a SCORM 1.2 package whose one file is index.html.
std::string scormManifest(const Keys& link, std::string_view title);
/// "last-marble-nim-beat-hard-twice"
std::string fileStem(std::string_view title);
/// A sheet for the wall, with the rules, the QR code, and the code or else the whole link.
paper::Document wallSheet(const Text& title, const Text& rules, std::string_view address, std::string_view url,
                          std::string_view code);

}  // namespace lm
