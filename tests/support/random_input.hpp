#pragma once

#include "base/random.hpp"
#include "support/driver.hpp"

namespace lm::test {

constexpr const char* kTypedName = "名前 {player}";

/// One thing that a user might do.
inline Event randomEvent(const Driver& app, Random& random) {
  std::vector<const Node*> controls;
  for (const Node* node : app.reachable()) {
    if (node->name == "Español" || node->name == "English") continue;
    const bool leaves = node->role == Role::Link || node->parent == app.frame().tree.front().id;
    const bool takesKeys = node->role == Role::Grid || node->role == Role::Dialog;
    // Spots and cells come by the hundred, and would crowd out the buttons.
    const bool rare = leaves || node->role == Role::Spot || node->role == Role::GridCell;
    if ((isControl(node->role) || takesKeys) && (!rare || random.below(8) == 0)) controls.push_back(node);
  }
  if (controls.empty()) return {EventKind::Hover};
  const Node& node = *random.pick(controls);
  if (random.below(10) == 0) return {random.flip() ? EventKind::Hover : EventKind::Focus, node.id};
  switch (node.role) {
    case Role::Select: return {EventKind::Input, node.id, std::to_string(random.below(8))};
    case Role::Dialog: return {EventKind::Key, node.id, "Escape"};
    case Role::Grid:
      return {EventKind::Key, node.id, random.pick<std::string>({"ArrowLeft", "ArrowDown", "PageUp", "End"})};
    case Role::TextField:
    case Role::TextArea:
      return {random.below(5) == 0 ? EventKind::Submit : EventKind::Input, node.id,
              random.pick<std::string>({"", "0", "1", "3", "7", "12", "-4", "1-3", "2, 5", "1:1", "5x4",
                                        "99999999999999999999", "<img src=x> & =1+1", kTypedName,
                                        "A,6\nB,7\nC,9\nD,9\nE,7"})};
    default: return {EventKind::Activate, node.id, "", static_cast<float>(random.below(100)) / 100};
  }
}

}  // namespace lm::test
