#include "rules/places.hpp"

#include <cstdlib>

namespace lm {

bool isPlace(const Ruleset& rules, Square place) {
  const Square farthest = farthestPlace(rules);
  return place.x >= 0 && place.y >= 0 && place.x <= farthest.x && place.y <= farthest.y;
}

bool isForbidden(const Ruleset& rules, Square place) {
  return std::ranges::binary_search(forbiddenPlaces(rules), place);
}

int64_t numberAt(const Ruleset& rules, Square place) {
  return placeKind(rules) == PlaceKind::Total ? rules.start[0].x - place.x : place.x;
}

Text namePlace(const Ruleset& rules, Square place) {
  if (!hasSquares(rules)) return numeral(numberAt(rules, place));
  if (place == Square{}) return sayIn("the last square", "Home");
  return say(farthestPlace(rules).y == 0 ? phrase("square {x}") : phrase("{x} across, {y} up"),
             {{"x", place.x}, {"y", place.y}});
}

Text nameStep(const Ruleset& rules, Step step) {
  if (step == Step{}) return sayIn("the name of a move", "pass");
  return hasSquares(rules) ? describeStep(step) : numeral(step.left);
}

Text describeStep(Step step) {
  const auto part = [](int64_t length, Phrase forward, Phrase backward) {
    return length == 0 ? Text() : say(length > 0 ? forward : backward, {{"n", std::abs(length)}});
  };
  return allOf({part(step.left, phraseIn("direction", "{n} left"), phraseIn("direction", "{n} right")),
                part(step.down, phraseIn("direction", "{n} down"), phraseIn("direction", "{n} up"))});
}

}  // namespace lm
