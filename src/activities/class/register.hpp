#pragma once

#include "activities/class/class_book.hpp"
#include "activities/class/work.hpp"

// Which cards are one child's. All of this points into a ClassBook, and is made afresh when that changes.
namespace lm::club {

struct Child {
  std::vector<std::string> rows;  ///< What the book's rulings may call her. The first is her own.
  std::string name;
  int namesake = 1;  ///< Counts children of one name, from 1.
  bool listed = false;
  std::vector<std::string> writers;
  std::map<std::string, const FiledCard*> cards;  ///< The one that got furthest, for each assignment.

  [[nodiscard]] const std::string& row() const { return rows[0]; }
  /// "Maya", and "Maya (2)" for the next.
  [[nodiscard]] std::string label() const {
    return namesake == 1 ? name : name + " (" + std::to_string(namesake) + ")";
  }
};

/// Two rows that may be one child. The first would be merged into the second.
struct Lookalikes {
  int from = 0;
  int into = 0;
  /// A short form or missing accents, with no other match on either side and no assignment that both handed in.
  bool likely = false;
  /// Each has its own work on one assignment, as two children have, or one who did it again on another device.
  bool clash = false;
};

struct Register {
  std::vector<Child> children;  ///< By name.
  std::vector<Work> works;      ///< In the order in which most of their cards were made.
  std::vector<Lookalikes> lookalikes;

  static Register of(const ClassBook& book);

  [[nodiscard]] const Child* find(const std::string& row) const;
  /// The class's own assignments, without those of which only a stray card or two has come.
  [[nodiscard]] std::vector<const Work*> mainWorks() const;
};

// The coach's rulings, which outlast any later card.

void merge(ClassBook& book, const Child& from, const Child& into);
/// Gives the cards of some of her writers a row of their own.
void separate(ClassBook& book, const Child& child, const std::vector<std::string>& writers);

}  // namespace lm::club
