// The flexbox, on boxes of known sizes.
#include <catch_amalgamated.hpp>

#include "ui/ui.hpp"

using namespace lm;

namespace Catch {
template <>
struct StringMaker<Rect> {
  static std::string convert(Rect rect) {
    return Detail::stringify(std::vector{rect.x, rect.y, rect.width, rect.height});
  }
};
}  // namespace Catch

namespace {

using Rects = std::vector<Rect>;

Element holding(Element::Kind kind, const Box& box, const std::vector<Box>& children) {
  Element element{.kind = kind, .box = box};
  for (const Box& child : children) element.children.push_back({.box = child});
  return element;
}
Element rowOf(const Box& box, const std::vector<Box>& children) { return holding(Element::Kind::Row, box, children); }
Element columnOf(const Box& box, const std::vector<Box>& children) {
  return holding(Element::Kind::Column, box, children);
}

/// Where the children land. Without a height the element gets what it needs.
Rects layOut(Element& element, float width, float height = 0) {
  Ui ui;
  ui.beginFrame({}, 0, std::nullopt);
  measure(element, width, ui.type());
  place(element, {}, height > 0 ? height : element.rect.height);
  ui.endFrame();
  Rects rects;
  for (const Element& child : element.children) rects.push_back(child.rect);
  return rects;
}
Rects layOut(Element&& element, float width, float height = 0) { return layOut(element, width, height); }

Element textOf(const std::string& words, const Box& box = {}) {
  return {.kind = Element::Kind::Text, .box = box, .text = notation(words), .style = theme::kBody};
}

constexpr Box kTile{.width = 40, .height = 20};

}  // namespace

TEST_CASE("a column stacks its children inside its padding, and is as tall as they need") {
  Element column = columnOf({.pad = {5, 7}, .gap = 10}, {{.height = 20}, {.minHeight = 30}, kTile});
  CHECK(layOut(column, 100) == Rects{{5, 7, 90, 20}, {5, 37, 90, 30}, {5, 77, 40, 20}});
  CHECK(column.rect == Rect{0, 0, 100, 104});
}

TEST_CASE("a column gives spare height to what grows, by weight, and takes none away") {
  const std::vector<Box> children{{.grow = 1, .minHeight = 10}, {.height = 20}, {.grow = 3, .minHeight = 10}};
  CHECK(layOut(columnOf({.gap = 0}, children), 50, 120) == Rects{{0, 0, 50, 30}, {0, 30, 50, 20}, {0, 50, 50, 70}});
  CHECK(layOut(columnOf({.gap = 0}, children), 50, 25) == Rects{{0, 0, 50, 10}, {0, 10, 50, 20}, {0, 30, 50, 10}});
}

TEST_CASE("children are aligned across and justified along, in both directions") {
  const auto [align, x, y] =
      GENERATE(table<Align, float, float>({{Align::Start, 0, 0}, {Align::Center, 30, 40}, {Align::End, 61, 81}}));
  const Box box{.align = align, .justify = align};
  CHECK(layOut(columnOf(box, {kTile}), 101, 101) == Rects{{x, y, 40, 20}});
  CHECK(layOut(rowOf(box, {kTile}), 101, 101) == Rects{{x, y, 40, 20}});
}

TEST_CASE("a stretched child stops at its greatest width, in the middle") {
  CHECK(layOut(columnOf({}, {{.height = 10, .maxWidth = 60}}), 100) == Rects{{20, 0, 60, 10}});
  CHECK(layOut(columnOf({}, {{.height = 10, .maxWidth = 60}}), 50) == Rects{{0, 0, 50, 10}});
  CHECK(layOut(rowOf({}, {{.grow = 1, .height = 10, .maxWidth = 60}}), 100) == Rects{{0, 0, 60, 10}});
}

TEST_CASE("a row stretches to its tallest child all that have no height of their own") {
  CHECK(layOut(rowOf({.gap = 0}, {{.width = 10}, kTile, {.width = 10, .height = 50}}), 100) ==
        Rects{{0, 0, 10, 50}, {10, 0, 40, 20}, {50, 0, 10, 50}});
}

TEST_CASE("a row wraps exactly when the next child and its gap do not fit") {
  CHECK(layOut(rowOf({.gap = 10}, {kTile, kTile}), 90) == Rects{{0, 0, 40, 20}, {50, 0, 40, 20}});
  Element row = rowOf({.gap = 10}, {kTile, kTile});
  CHECK(layOut(row, 89) == Rects{{0, 0, 40, 20}, {0, 30, 40, 20}});
  CHECK(row.rect.height == 50);
  CHECK(layOut(row, 89, 70) == Rects{{0, 0, 40, 20}, {0, 40, 40, 20}});
}

TEST_CASE("a growing child that needs more than its share keeps it, and the others share the rest") {
  CHECK(layOut(rowOf({.gap = 0}, {{.grow = 1, .minWidth = 60}, {.grow = 1}, {.grow = 3}, {.width = 20}}), 120) ==
        Rects{{0, 0, 60, 0}, {60, 0, 10, 0}, {70, 0, 30, 0}, {100, 0, 20, 0}});
}

TEST_CASE("columns are equal, on a short last line too") {
  CHECK(layOut(rowOf({.gap = 10, .columns = 2}, {{.height = 5}, {.height = 5, .minWidth = 70}, {.height = 5}}), 110) ==
        Rects{{0, 0, 50, 5}, {60, 0, 50, 5}, {0, 15, 50, 5}});
}

TEST_CASE("in a row that may not wrap, text gives way first, and then everything alike") {
  Element row = rowOf({.gap = 0, .wrap = false}, {{.width = 100}});
  row.children.push_back(textOf("one two three four five six seven"));
  const Rects wide = layOut(row, 1000);
  const Rects tight = layOut(row, 200);
  CHECK(tight[0].width == 100);
  CHECK_THAT(tight[1].width, Catch::Matchers::WithinAbs(100, 0.01));
  CHECK(tight[1].height == wide[1].height * static_cast<float>(row.children[1].lines.size()));
  CHECK(row.children[1].lines.size() > 2);
  CHECK(layOut(rowOf({.gap = 0, .wrap = false}, {{.width = 60}, {.width = 20}}), 40) ==
        Rects{{0, 0, 30, 0}, {30, 0, 10, 0}});
}

TEST_CASE("a long word widens a growing box, unless the box is rigid") {
  const bool rigid = GENERATE(false, true);
  Element row = rowOf({.gap = 0, .wrap = false}, {{.grow = 1, .rigid = rigid}, {.grow = 1}});
  row.children[0].children.push_back(textOf("Incomprehensibilities"));
  const float width = layOut(row, 200)[0].width;
  CHECK((rigid ? width == 100 : width > 150));
}

TEST_CASE("a box that is not stretched is as wide as its content, gaps and padding") {
  Element column = columnOf({.align = Align::Start}, {});
  column.children.push_back(rowOf({.pad = 3, .gap = 10}, {kTile, kTile}));
  column.children.push_back(columnOf({.pad = 3, .gap = 10}, {kTile, kTile}));
  const Rects rects = layOut(column, 500);
  CHECK(rects[0].width == 96);
  CHECK(rects[1].width == 46);
}

TEST_CASE("a picture's height follows the width inside its padding") {
  Element column = columnOf({}, {{.pad = 10}});
  column.children[0].heightFor = [](float width) { return width / 2; };
  CHECK(layOut(column, 120) == Rects{{0, 0, 120, 70}});
}
