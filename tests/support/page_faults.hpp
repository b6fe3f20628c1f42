#pragma once

#include <algorithm>
#include <map>
#include <string>

#include "ui/node.hpp"

namespace lm::test {

inline bool isControl(Role role) {
  return (role >= Role::Button && role <= Role::Select && role != Role::RadioGroup) || role == Role::GridCell ||
         role == Role::Spot;
}

/// What is wrong with any page's tree, or "".
inline std::string faultOfTree(const Tree& tree, float width) {
  std::map<NodeId, float> lefts{{0, 0.0F}};
  int headings = 0;
  for (const Node& node : tree) {
    const float left = lefts.at(node.parent) + node.rect.x;
    if (!lefts.emplace(node.id, left).second) return "A repeated id: " + node.name;
    headings += node.role == Role::Heading1 ? 1 : 0;
    if (!isControl(node.role) || node.role == Role::Spot) continue;
    if (node.name.empty()) return "A control has no name.";
    if (left < -1 || left + node.rect.width > width + 1) return "Off the page: " + node.name;
  }
  return headings == 1 ? "" : "Not exactly one h1.";
}

}  // namespace lm::test
