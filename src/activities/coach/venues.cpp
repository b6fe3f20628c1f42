#include "activities/coach/venues.hpp"

namespace lm {
namespace {

constexpr Way kClassroom[] = {
    {Handout::ClassroomShare,
     {phrase("Press Share to Classroom."), phrase("Choose your class, and choose to create an assignment."),
      phrase("Ask students to attach their result card, then press Assign.")}},
    {Handout::Link,
     {phrase("Copy the link."), phrase("In Classwork, press Create, then Assignment."),
      phrase("Attach a Link, paste, and press Assign.")}},
};

constexpr Way kCanvas[] = {
    {Handout::Scorm,
     {phrase("Save the package. Do not unzip it."),
      phrase("Open SCORM in your course’s menu. If it is not there, ask your Canvas admin, or use Embed."),
      phrase("Press Upload and choose the package."), phrase("Import it as a graded assignment, then publish it.")}},
    {Handout::Embed,
     {phrase("Copy the embed code."), phrase("Edit a page or an assignment, and choose Embed in the editor."),
      phrase("Paste into Embed Code, press Submit, then save.")}},
};

constexpr Way kMoodle[] = {
    {Handout::Scorm,
     {phrase("Save the package. Do not unzip it."),
      phrase("Turn editing on, press Add an activity or resource, and choose SCORM package."),
      phrase("Give it a name, and drop the package into the Package box."),
      phrase("Set the grading method to Highest grade, then save.")}},
    {Handout::Link,
     {phrase("Copy the link."), phrase("Turn editing on, press Add an activity or resource, and choose URL."),
      phrase("Give it a name, paste the link, then save.")}},
};

constexpr Way kSchoology[] = {
    {Handout::Scorm,
     {phrase("Save the package. Do not unzip it."),
      phrase("In your course, press Add Materials, then Add Package. If it is not there, use Link."),
      phrase("Choose SCORM, and upload the package."),
      phrase("In the package’s settings, turn grading on and grade by score.")}},
    {Handout::Link,
     {phrase("Copy the link."), phrase("In your course, press Add Materials, and add a link."),
      phrase("Paste the link, and give it a title.")}},
};

constexpr Way kSites[] = {
    {Handout::Embed,
     {phrase("Copy the embed code."), phrase("On your site, press Insert, then Embed, then Embed code."),
      phrase("Paste, press Next, then Insert."), phrase("Drag the box until the whole game shows, then publish.")}},
};

constexpr Way kNoLms[] = {
    {Handout::Board,
     {phrase("Put the code on the board, or print it."),
      phrase("Students open Last Marble and press Enter a code, or scan the QR code.")}},
    {Handout::Link, {phrase("Copy the link."), phrase("Send it the way that you usually reach your class.")}},
};

constexpr Way kNoInternet[] = {
    {Handout::File,
     {phrase("Save the file. It holds all of Last Marble, and your assignment."),
      phrase("Copy it to each computer, from a USB stick or a shared folder."),
      phrase("Students open it in a browser. A tablet or a phone may only preview it: use paper there.")}},
};

constexpr Phrase kHandoutTitles[] = {phrase("Share button"),  phrase("Link"),
                                     phrase("Code and QR"),   phraseIn("a way to hand out work", "Embed"),
                                     phrase("SCORM package"), phrase("One file")};

constexpr Venue kVenues[] = {
    {"classroom", phrase("Google Classroom"), kClassroom},
    {"canvas", phrase("Canvas"), kCanvas},
    {"moodle", phrase("Moodle"), kMoodle},
    {"schoology", phrase("Schoology"), kSchoology},
    {"sites", phrase("Google Sites"), kSites},
    {"no-lms", phrase("No LMS"), kNoLms},
    {"no-internet", phrase("No internet"), kNoInternet},
};

}  // namespace

std::span<const Venue> venues() { return kVenues; }

std::optional<int> venueWithKey(std::string_view key) {
  const auto found = std::ranges::find(venues(), key, &Venue::key);
  return found == venues().end() ? std::nullopt : std::optional<int>(found - venues().begin());
}

Text handoutTitle(Handout handout) { return kHandoutTitles[static_cast<int>(handout)]; }

}  // namespace lm
