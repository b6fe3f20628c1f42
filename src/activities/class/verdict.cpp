#include "activities/class/verdict.hpp"

#include <algorithm>

namespace lm::club {
namespace {

constexpr int kFewestAnswers = 5;
// A chart has many marks, and a coin gets half of them. So no skill weighs more than this many answers.
constexpr int kHeaviestSkill = 4;
constexpr int kKnewFromPercent = 80;
// A coin gets half of the marks and the seats, and a lucky one rather more.
constexpr int kGuessingBelowPercent = 66;
constexpr int kAnswersToAHelp = 5;

}  // namespace

Verdict verdictOn(const Evidence& evidence, bool finished) {
  const int answers = evidence.inAll().asked;
  if (answers < kFewestAnswers) return Verdict::TooLittle;
  int sum = 0;
  int weights = 0;
  for (const auto& [right, asked] : evidence.skills) {
    const int weight = std::min(asked, kHeaviestSkill);
    if (asked > 0) sum += static_cast<int>(int64_t{100} * weight * right / asked);
    weights += weight;
  }
  if (sum < kGuessingBelowPercent * weights) return Verdict::Guessing;
  if (sum < kKnewFromPercent * weights) return Verdict::Partly;
  if (evidence.helps > answers / kAnswersToAHelp) return Verdict::WithHelp;
  return finished ? Verdict::Knew : Verdict::RightSoFar;
}

bool isStuck(const Card& card) {
  const std::optional<int> task = card.stoppedAt();
  return task && card.tasks[*task].evidence.misses >= kStuckAfter;
}

std::optional<WrongIdea> mainWrongIdea(const Evidence& evidence) {
  const auto most = std::ranges::max_element(evidence.ideas) - evidence.ideas.begin();
  return evidence.ideas[most] >= 2 ? std::optional(static_cast<WrongIdea>(most)) : std::nullopt;
}

Text nameVerdict(Verdict verdict) {
  constexpr Phrase kNames[kVerdicts] = {phrase("May be guessing"), phrase("Partly there"), phrase("Right, with help"),
                                        phrase("Right so far"),    phrase("Knew it"),      phrase("Too little to tell"),
                                        phrase("No card")};
  return kNames[static_cast<int>(verdict)];
}

Text nameSkill(Skill skill) {
  constexpr Phrase kNames[kSkills] = {phrase("Marks W and L"), phrase("Sees the pattern"), phrase("Finds the move"),
                                      phrase("Picks who starts"), phrase("Keeps the win")};
  return kNames[static_cast<int>(skill)];
}

Text describeWrongIdea(WrongIdea idea) {
  constexpr Phrase kWords[kWrongIdeas] = {
      phrase("Mixing up whether the last move wins or loses."),
      phrase("Calling a place a W when the other player has a winning move from it."),
      phrase("Calling a place an L when the other player has no winning move from it."),
      phrase("Going first when the second player can force a win."),
      phrase("Going second when the first player can force a win."),
      phrase("Making the biggest move, when it loses.")};
  return kWords[static_cast<int>(idea)];
}

Text remedyFor(WrongIdea idea) {
  constexpr Phrase kWords[kWrongIdeas] = {
      phrase("Act out the last two moves, and ask who won."),
      phrase("For each W, ask them to try every move of the other player."),
      phrase("For each L, ask them to show the move that beats it."),
      phrase("Let them start from such a game against you, and ask what went wrong."),
      phrase("Before choosing, ask whether any first move wins."),
      phrase("Ask what a move leaves, and not what it takes.")};
  return kWords[static_cast<int>(idea)];
}

}  // namespace lm::club
