#pragma once

#include "activities/class/class_book.hpp"
#include "activities/class/verdict.hpp"
#include "activities/class/work.hpp"

// The class as the coach sees it. All of this points into a ClassBook, and is made afresh when that changes.
namespace lm::club {

struct Child {
  std::string key;
  std::string name;
  bool listed = false;
  std::vector<std::string> alsoCalled;
  std::map<std::string, const FiledCard*> cards;  ///< The latest for each assignment.
};

/// Two rows that may be one child. The first would be merged into the second.
struct Lookalikes {
  int from = 0;
  int into = 0;
  bool only = true;  ///< The first looks like no other row.
};

struct Register {
  std::vector<Child> children;  ///< By name.
  std::vector<Work> works;      ///< In the order of their first cards.
  std::vector<Lookalikes> lookalikes;

  static Register of(const ClassBook& book);
};

struct Row {
  const Child* child = nullptr;
  /// That of the assignment shown or, for all the work, the child's latest. Null if there is none.
  const Card* card = nullptr;
  const Work* work = nullptr;
  Evidence evidence;
  Verdict verdict = Verdict::NoCard;
  int finished = 0;  ///< Assignments.

  [[nodiscard]] Text name() const { return UserWords(child->name); }
  [[nodiscard]] bool stuck() const { return card != nullptr && isStuck(*card); }
  /// "Lesson 2: The last marble loses, step 5". Empty if the card is of finished work.
  [[nodiscard]] Text place() const;
};

/// Some children, and what is said of them.
struct Group {
  Text words;
  std::vector<Text> names;
  Text detail;
  Keys link;  ///< To Coach, for work to set next.
};

struct Overview {
  const Work* work = nullptr;  ///< Null for all the work.
  int works = 0;
  std::vector<Row> rows;
  std::vector<Skill> skills;  ///< Those that anybody was asked.
  std::vector<Group> stuck;
  std::optional<Group> wrongIdea;
  std::vector<Group> next;

  static Overview of(const Register& all, const Work* work);

  [[nodiscard]] Text title() const { return work != nullptr ? work->title() : say("All the work"); }
  /// "Knew it: 9. May be guessing: 5. No card: 2."
  [[nodiscard]] Text counts() const;
  /// "Finished", "Stuck: …" and so on.
  [[nodiscard]] Text describeState(const Row& row) const;
};

/// "12 of 13", or a dash where nothing was asked.
Text describeTries(FirstTries tries);
/// "Ana, Ben and 3 more"
Text nameSome(const std::vector<Text>& names, size_t most);

}  // namespace lm::club
