#include "solve/research/proof/coarsening.hpp"

#include <algorithm>

namespace lm::proof {

Coarsening::Coarsening(std::vector<Piece> fine, int periods) {
  std::ranges::stable_sort(fine, std::greater(), [](const Piece& piece) { return piece.cone.dimension(); });
  const std::vector<Form> lines = sidesOf(fine);
  std::array<std::vector<Piece>, 2> byPass;
  for (Piece& piece : fine) byPass[piece.cone.signOf(kP) == 0 ? 0 : 1].push_back(std::move(piece));
  add({{{0, 1, 0}, {1, 1, 0}}}, std::move(byPass[0]), lines);
  add({{{0, 1, 0}, {1, 1, 0}, {1, 1, int64_t{2} * periods}, {0, 1, periods}}}, std::move(byPass[1]), lines);
}

void Coarsening::add(Cone cone, std::vector<Piece> fine, const std::vector<Form>& lines) {
  const auto misfit = std::ranges::find_if(fine, [&](const Piece& piece) { return !piece.fits(fine[0].outcome); });
  if (misfit == fine.end()) return coarse_.push_back({std::move(cone), fine[0].outcome});
  Task task;
  std::vector<Outcome> outcomes;
  for (const Piece& piece : fine) {
    if (piece.cone.dimension() < cone.dimension()) break;
    const auto same = std::ranges::find_if(outcomes, [&](const Outcome& outcome) { return piece.fits(outcome); });
    task.kinds.push_back(static_cast<int>(same - outcomes.begin()));
    if (same == outcomes.end()) outcomes.push_back(piece.outcome);
  }
  std::ranges::copy_if(lines, std::back_inserter(task.lines), [&](Form line) { return !cone.signOf(line); });
  // Where only an edge or a corner differs, the cut goes through it.
  if (outcomes.size() == 1) {
    task.best = *std::ranges::find_if(task.lines, [&](Form line) { return misfit->cone.signOf(line) == 0; });
    task.linesTried = task.lines.size();
  }
  task.cone = std::move(cone);
  task.fine = std::move(fine);
  tasks_.push_back(std::move(task));
}

/// The outcomes on its two sides, and then the pieces that it cuts.
int64_t Coarsening::costOf(const Task& task, Form line) {
  std::vector<int> sides(std::ranges::max(task.kinds) + 1);
  int64_t cut = 0;
  for (size_t index = 0; index < task.kinds.size(); ++index) {
    const std::optional<int> sign = task.fine[index].cone.signOf(line);
    sides[task.kinds[index]] |= !sign ? 3 : (*sign < 0 ? 1 : 2);
    cut += sign ? 0 : 1;
  }
  return std::ranges::count(sides, 3) * std::ssize(task.fine) + cut;
}

bool Coarsening::work(int64_t& budget) {
  while (!tasks_.empty()) {
    for (Task& task = tasks_.back(); task.linesTried < task.lines.size(); budget -= std::ssize(task.fine)) {
      if (budget <= 0) return false;
      const Form line = task.lines[task.linesTried++];
      if (const int64_t cost = costOf(task, line); cost < task.bestCost) {
        task.bestCost = cost;
        task.best = line;
      }
    }
    Task task = std::move(tasks_.back());
    tasks_.pop_back();
    std::array<std::vector<Piece>, 3> fine;
    for (Piece& piece : task.fine) {
      if (const std::optional<int> sign = piece.cone.signOf(task.best)) {
        fine[*sign + 1].push_back(std::move(piece));
        continue;
      }
      const std::array<Cone, 3> parts = piece.cone.split(task.best);
      for (size_t side = 0; side < parts.size(); ++side) fine[side].push_back({parts[side], piece.outcome});
    }
    std::ranges::stable_sort(fine[1], std::greater(), [](const Piece& piece) { return piece.cone.dimension(); });
    const std::array<Cone, 3> cones = task.cone.split(task.best);
    for (size_t side = 0; side < cones.size(); ++side) add(cones[side], std::move(fine[side]), task.lines);
  }
  return true;
}

}  // namespace lm::proof
