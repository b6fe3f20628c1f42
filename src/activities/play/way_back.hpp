#pragma once

#include <optional>

#include "activities/context.hpp"

// A game that was left or cleared, kept in the memo of what came after it, for Cancel or Undo.
namespace lm {

inline void keepWayBack(Keys& memo, const std::optional<Place>& back) {
  if (!back) return;
  memo.set("back", back->link.link());
  memo.set("back-memo", back->memo.link());
}

inline std::optional<Place> wayBackIn(const Keys& memo) {
  const Result<Keys> link = Keys::parse(memo.get("back"));
  const Result<Keys> rest = Keys::parse(memo.get("back-memo"));
  if (!link || link->empty() || !rest) return std::nullopt;
  return Place{*link, *rest};
}

}  // namespace lm
