#pragma once

#include <string>
#include <vector>

#include "base/callback.hpp"
#include "ui/node.hpp"

namespace lm {

class Picture;
class Typesetter;

struct Padding {
  constexpr Padding(float all = 0) : x(all), y(all) {}
  constexpr Padding(float sides, float ends) : x(sides), y(ends) {}

  float x;
  float y;
};

/// How an element is sized and how it arranges its children: a small flexbox. 0 leaves a size to the content.
struct Box {
  float grow = 0;  ///< Its share of the room left over in its parent's direction.
  float width = 0;
  float height = 0;
  float minWidth = 0;  ///< A row wraps rather than give a growing child less.
  float maxWidth = 0;
  float minHeight = 0;
  Padding pad;
  float gap = theme::kGap;
  Align align = Align::Stretch;  ///< Of the children, across the direction.
  Align justify = Align::Start;  ///< Of the children, along it.
  bool wrap = true;              ///< Rows only.
  int columns = 0;               ///< Rows only: this many equal children to a line.
  bool rigid = false;            ///< Its content never widens it, so that table columns line up.
  Look look;
  float* placedHeight = nullptr;  ///< Is told the height, so that a later frame can keep this room.
};

/// One box of a frame, between being declared and being drawn.
struct Element {
  enum class Kind { Column, Row, Text, Picture };

  Kind kind = Kind::Column;
  Box box;
  Node node;  ///< Role::None leaves it out of the semantic tree.
  std::vector<Element> children;
  std::vector<Node> unseen;  ///< Take no room, and come before the children.

  Shown text;
  TextStyle style;
  Callback<void(Picture&)> paint;
  Callback<float(float width)> heightFor;

  // Filled in by measure() and place().
  float unbrokenWidth = 0;  ///< Of text: its widest word, or all of it on one line.
  float leastWidth = 0;
  float naturalWidth = 0;
  bool startsLine = false;
  std::vector<std::string> lines;
  Rect rect;
};

/// Gives the element its width, and the height that its content then needs.
void measure(Element& element, float width, const Typesetter& type);

/// Puts a measured element and all inside it on the page. Height beyond what it needs goes to what grows.
void place(Element& element, Point corner, float height);

}  // namespace lm
