#pragma once

#include <string>
#include <vector>

#include "rules/keys.hpp"

namespace lm::club {

/// An assignment, as its cards name it.
struct Work {
  std::string id;  ///< Card::work.
  std::vector<Text> tasks;
  std::vector<int> lessons;  ///< Of each task; 0 for a game or puzzles.
  int lesson = 0;            ///< The last that it holds or else practises; 0 if that is not known.
  std::string topic;         ///< Of puzzles that practise it; "" for a mix.

  /// Any id gives one, though it may have no tasks.
  static Work read(const std::string& id);

  [[nodiscard]] Text title() const;
  /// From 0.
  [[nodiscard]] Text nameTask(int index) const;
};

}  // namespace lm::club
