#pragma once

#include <vector>

#include "activities/assignment/assignment.hpp"
#include "activities/paper/drawing.hpp"

namespace lm {

/// What a student hands in where no grade comes back.
struct ResultCard {
  Text name;
  Text date;
  Text goal;
  std::vector<Text> work;

  [[nodiscard]] Text text() const;
  [[nodiscard]] paper::Drawing drawing() const;
};

ResultCard resultCardOf(const Assignment& assignment);

}  // namespace lm
