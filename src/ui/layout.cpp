#include <algorithm>
#include <cmath>
#include <span>

#include "ui/element.hpp"
#include "ui/typesetter.hpp"

namespace lm {
namespace {

using Kind = Element::Kind;
using Line = std::span<Element>;

float gaps(const Box& box, size_t count) { return count > 1 ? box.gap * static_cast<float>(count - 1) : 0; }

float offsetFor(Align align, float spare) {
  return align == Align::Center ? std::floor(spare / 2) : (align == Align::End ? spare : 0);
}

float capped(const Element& element, float width) {
  return element.box.maxWidth > 0 ? std::min(width, element.box.maxWidth) : width;
}

void findNaturalWidths(Element& element, const Typesetter& type) {
  const Box& box = element.box;
  float least = 0;
  float natural = 0;
  if (element.kind == Kind::Text) {
    natural = std::ceil(type.width(element.text, element.style));
    element.unbrokenWidth = element.style.oneLine ? natural : type.widestWord(element.text, element.style);
    least = std::min(natural, element.style.oneLine ? 2 * element.style.size : element.unbrokenWidth);
  }
  const bool row = element.kind == Kind::Row;
  for (Element& child : element.children) {
    findNaturalWidths(child, type);
    least = row && !box.wrap ? least + child.leastWidth : std::max(least, child.leastWidth);
    natural = row ? natural + child.naturalWidth : std::max(natural, child.naturalWidth);
  }
  if (row) natural += gaps(box, element.children.size());
  if (row && !box.wrap) least += gaps(box, element.children.size());
  if (box.rigid) least = 0;
  element.leastWidth = box.width > 0 ? box.width : std::max(least + 2 * box.pad.x, box.minWidth);
  element.naturalWidth = box.width > 0 ? box.width : capped(element, std::max(natural + 2 * box.pad.x, box.minWidth));
}

float basis(const Element& child) { return child.box.grow > 0 ? child.leastWidth : child.naturalWidth; }

std::vector<Line> linesOf(Element& row) {
  std::vector<Line> lines;
  for (Element& child : row.children) {
    if (child.startsLine) lines.emplace_back(&child, 0);
    lines.back() = Line(lines.back().data(), lines.back().size() + 1);
  }
  return lines;
}

float heightOf(Line line) {
  float height = 0;
  for (const Element& child : line) height = std::max(height, child.rect.height);
  return height;
}

void breakLines(Element& row, float room) {
  float used = 0;
  int index = 0;
  for (Element& child : row.children) {
    const bool full =
        row.box.columns > 0 ? index % row.box.columns == 0 : row.box.wrap && used + basis(child) > room + 0.5F;
    child.startsLine = index++ == 0 || full;
    used = (child.startsLine ? 0 : used) + basis(child) + row.box.gap;
  }
}

/// Where the line is too long, text gives way first, and then everything alike.
void squeeze(Line line, float room, float wanted) {
  float least = 0;
  for (const Element& child : line) least += std::min(child.leastWidth, child.rect.width);
  const float kept = least < room ? (room - least) / (wanted - least) : 0;
  for (Element& child : line) {
    const float floor = std::min(child.leastWidth, child.rect.width);
    child.rect.width = least < room ? floor + (child.rect.width - floor) * kept : floor * room / least;
  }
}

void shareWidth(Line line, float room) {
  float wanted = 0;
  std::vector<Element*> growing;
  for (Element& child : line) {
    wanted += child.rect.width = basis(child);
    if (child.box.grow > 0 && child.box.width == 0) growing.push_back(&child);
  }
  if (wanted > room) return squeeze(line, std::max(room, 1.0F), wanted);

  // Shares go by weight alone, so that equals come out equal; one that needs more than its share keeps its basis.
  for (size_t before = 0; before != growing.size();) {
    before = growing.size();
    float pool = room - wanted;
    float weights = 0;
    for (const Element* child : growing) {
      pool += basis(*child);
      weights += child->box.grow;
    }
    for (Element* child : growing)
      child->rect.width = std::max(basis(*child), capped(*child, pool * child->box.grow / weights));
    std::erase_if(growing, [&](const Element* child) { return pool * child->box.grow / weights < basis(*child); });
  }
}

/// Smaller type is easier to read than a broken word. What would need too small a type, such as a link, keeps its own.
void shrinkToFit(Element& text, float room) {
  constexpr float kLeastSize = 11;
  if (text.unbrokenWidth <= room + 0.5F) return;
  // Rounded well down, since sizes snap to device pixels.
  const float size = std::floor(text.style.size * room / text.unbrokenWidth - 0.5F);
  if (size >= std::max(kLeastSize, text.style.size / 2)) text.style.size = size;
}

void fit(Element& element, float width, const Typesetter& type) {
  const Box& box = element.box;
  const float room = std::max(1.0F, width - 2 * box.pad.x);
  float content = 0;
  if (element.kind == Kind::Text) {
    const float lineHeight = std::round(element.style.lineHeight());
    shrinkToFit(element, room);
    element.lines = type.lines(element.text, element.style, room);
    content = std::max(lineHeight, std::round(element.style.lineHeight()) * static_cast<float>(element.lines.size()));
  } else if (element.kind == Kind::Row) {
    breakLines(element, room);
    const std::vector<Line> lines = linesOf(element);
    for (const Line line : lines) {
      shareWidth(line, room - gaps(box, line.size()));
      for (Element& child : line) {
        fit(child,
            box.columns > 0 ? (room - gaps(box, box.columns)) / static_cast<float>(box.columns) : child.rect.width,
            type);
      }
      content += heightOf(line);
    }
    content += gaps(box, lines.size());
  } else {
    for (Element& child : element.children) {
      const bool stretched = box.align == Align::Stretch && child.box.width == 0;
      fit(child, stretched ? capped(child, room) : std::min(child.naturalWidth, room), type);
      content += child.rect.height;
    }
    content += gaps(box, element.children.size());
    if (element.heightFor) content = element.heightFor(room);
  }
  element.rect.width = width;
  element.rect.height = box.height > 0 ? box.height : std::max(content + 2 * box.pad.y, box.minHeight);
}

void placeColumn(Element& column, Rect inner) {
  float spare = inner.height - gaps(column.box, column.children.size());
  float weights = 0;
  for (const Element& child : column.children) {
    spare -= child.rect.height;
    weights += child.box.grow;
  }
  float y = inner.y + (weights > 0 ? 0 : offsetFor(column.box.justify, spare));
  for (Element& child : column.children) {
    const float extra = weights > 0 ? std::max(spare, 0.0F) * child.box.grow / weights : 0;
    const Align align = column.box.align == Align::Stretch && child.box.maxWidth > 0 ? Align::Center : column.box.align;
    place(child, {inner.x + offsetFor(align, inner.width - child.rect.width), y}, child.rect.height + extra);
    y += child.rect.height + column.box.gap;
  }
}

void placeRow(Element& row, Rect inner) {
  const std::vector<Line> lines = linesOf(row);
  float spare = inner.height - gaps(row.box, lines.size());
  for (const Line line : lines) spare -= heightOf(line);
  float y = inner.y;
  for (const Line line : lines) {
    const float height = heightOf(line) + spare / static_cast<float>(lines.size());
    float used = gaps(row.box, line.size());
    for (const Element& child : line) used += child.rect.width;
    float x = inner.x + offsetFor(row.box.justify, inner.width - used);
    for (Element& child : line) {
      const bool stretched = row.box.align == Align::Stretch && child.box.height == 0;
      const float own = stretched ? height : child.rect.height;
      place(child, {x, y + offsetFor(row.box.align, height - own)}, own);
      x += child.rect.width + row.box.gap;
    }
    y += height + row.box.gap;
  }
}

}  // namespace

void measure(Element& element, float width, const Typesetter& type) {
  findNaturalWidths(element, type);
  fit(element, width, type);
}

void place(Element& element, Point corner, float height) {
  element.rect = {corner.x, corner.y, element.rect.width, height};
  if (element.box.placedHeight != nullptr) *element.box.placedHeight = height;
  const Padding pad = element.box.pad;
  const Rect inner{corner.x + pad.x, corner.y + pad.y, element.rect.width - 2 * pad.x, height - 2 * pad.y};
  element.kind == Kind::Row ? placeRow(element, inner) : placeColumn(element, inner);
}

}  // namespace lm
