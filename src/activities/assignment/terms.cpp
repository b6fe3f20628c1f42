#include "activities/assignment/terms.hpp"

#include "activities/play/lineup.hpp"
#include "activities/play/narration.hpp"
#include "activities/play/rivals.hpp"
#include "rules/values.hpp"

namespace lm {
namespace {

constexpr std::string_view kOpponentWords[] = {"easy", "medium", "hard", "perfect", "friend"};
constexpr std::string_view kFirstWords[] = {"student", "computer", "turns", "choice"};
constexpr std::string_view kAllowWords[] = {"hints", "undo", "review", "share", "lab"};
constexpr bool Allowed::* kAllowFlags[] = {&Allowed::hints, &Allowed::undo, &Allowed::review, &Allowed::share,
                                           &Allowed::lab};

}  // namespace

Keys Terms::keys() const {
  Keys link{{"opponent", std::string(opponent ? levelKey(*opponent) : "friend")}};
  if (first != FirstMover::Student && opponent) link.set("first", kFirstWords[static_cast<int>(first)]);
  if (goal > 0) link.set("goal", std::to_string(goal));
  std::vector<std::string> words;
  for (size_t index = 0; index < std::size(kAllowWords); ++index) {
    if (allowed.*kAllowFlags[index]) words.emplace_back(kAllowWords[index]);
  }
  if (!words.empty()) link.set("allow", join(words, ","));
  return link;
}

Text Terms::nameGoal(const Ruleset& rules) const {
  if (goal == 0) return {};
  if (!opponent) return sayCount("Finish a game", "Finish {count} games", goal);
  const Slot rival{"rival", kRivals[firstRivalOf(*opponent)].name};
  if (rules.players > 2 && rules.last == LastMove::Loses) {
    return sayCount("Get through a game against {rival} without losing",
                    "Get through {count} games against {rival} without losing", goal, {rival});
  }
  if (goal == 2) return say("Beat {rival} twice", {rival});
  return sayCount("Beat {rival}", "Beat {rival} {count} times", goal, {rival});
}

Text Terms::nameTask(const Game& game) const {
  if (goal == 0) return game.title();
  Text title = game.title();
  // Puzzles that were set from one game differ in nothing else.
  if (*this == ofPuzzle() && (game.preset == nullptr || game.start() != startOf(*readRuleset(game.preset->keys))))
    title = say("{game} ({start})", {{"game", title}, {"start", describeSituation(game, game.start())}});
  return say("{game}: {goal}", {{"game", title}, {"goal", nameGoal(game.rules)}});
}

Result<Terms> takeTerms(Keys& link, Terms usual) {
  if (const std::optional<std::string> typed = link.take("opponent")) {
    const Result<int> word = readWord("opponent", *typed, kOpponentWords);
    if (!word) return word.problem();
    usual.opponent = *word < std::ssize(kLevels) ? std::optional(kLevels[*word]) : std::nullopt;
  }
  if (const std::optional<std::string> typed = link.take("first")) {
    const Result<int> word = readWord("first", *typed, kFirstWords);
    if (!word) return word.problem();
    usual.first = static_cast<FirstMover>(*word);
  }
  if (const std::optional<std::string> typed = link.take("goal")) {
    const Result<int64_t> goal = readNumber("goal", *typed, {0, kLargestGoal});
    if (!goal) return goal.problem();
    usual.goal = static_cast<int>(*goal);
  }
  if (const std::optional<std::string> typed = link.take("allow")) {
    usual.allowed = {};
    for (const std::string& item : listItems(*typed)) {
      const Result<int> word = readWord("allow", item, kAllowWords);
      if (!word) return word.problem();
      usual.allowed.*kAllowFlags[*word] = true;
    }
  }
  return usual;
}

}  // namespace lm
