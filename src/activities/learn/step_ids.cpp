#include "activities/learn/step_ids.hpp"

#include <algorithm>
#include <bit>

#include "rules/values.hpp"

namespace lm::learn {
namespace {

constexpr int kMostTicks = 31;

// Old saves are read through this, so it stays as it is whatever happens to the lessons.
constexpr std::string_view kStepsOfVersion1[] = {
    "play mark more predict choose prove",
    "play mark move seat challenge prove",
    "rows play hundred move shift seat prove",
    "play mark flags twos move gaps rows prove",
    "play mark quiz move prove",
    "play mark hunt move prove loses edges",
    "play mark rook diagonal seat queen prove",
    "copy equal three split quiz partner regroup prove",
    "warmup star mark seat prove",
    "play steer move prove seat",
};

}  // namespace

int Ticks::countTo(int most) const { return std::popcount((bits >> 1U) & ((1U << most) - 1)); }

std::string Ticks::write() const {
  std::vector<int64_t> numbers;
  for (int number = 1; number <= kMostTicks; ++number) {
    if (has(number)) numbers.push_back(number);
  }
  return writeNumberSet(numbers);
}

std::optional<Ticks> Ticks::read(std::string_view written) {
  Ticks ticks;
  if (written.empty()) return ticks;
  const Result<std::vector<int64_t>> numbers = readNumberSet("", written, {1, kMostTicks});
  if (!numbers) return std::nullopt;
  for (const int64_t number : *numbers) ticks.add(static_cast<int>(number));
  return ticks;
}

bool StepIds::has(std::string_view id) const { return std::binary_search(ids_.begin(), ids_.end(), id); }

int StepIds::countIn(const LessonPlan& plan) const {
  return static_cast<int>(std::ranges::count_if(plan.steps, [&](const LessonStep& step) { return has(step.id); }));
}

void StepIds::add(std::string_view id) {
  if (!has(id)) ids_.emplace(std::lower_bound(ids_.begin(), ids_.end(), id), id);
}

void StepIds::addAll(const StepIds& others) {
  for (const std::string& id : others.ids_) add(id);
}

std::optional<StepIds> StepIds::read(std::string_view written) {
  StepIds steps;
  if (written.empty()) return steps;
  for (const std::string& id : split(written, ',')) {
    if (id.empty() || std::ranges::any_of(id, [](char letter) { return letter < 'a' || letter > 'z'; }))
      return std::nullopt;
    steps.add(id);
  }
  return steps;
}

std::optional<StepIds> StepIds::readVersion1(int lesson, std::string_view written) {
  const std::optional<Ticks> numbers = Ticks::read(written);
  if (!numbers) return std::nullopt;
  StepIds steps;
  if (lesson > std::ssize(kStepsOfVersion1)) return steps;
  int number = 0;
  for (const std::string& id : split(kStepsOfVersion1[lesson - 1], ' ')) {
    if (numbers->has(++number)) steps.add(id);
  }
  return steps;
}

}  // namespace lm::learn
