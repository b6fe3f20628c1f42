#include "screens/paper/preview.hpp"

#include <algorithm>
#include <cmath>

namespace lm {
namespace {

using paper::Figure;

constexpr float kSmallestText = 4;

void paintText(Painter& painter, Point at, float scale, const Figure& figure) {
  constexpr Align kAligns[] = {Align::Start, Align::Center, Align::End};
  const paper::Font& font = figure.font;
  const auto anchor = static_cast<int>(font.anchor);
  TextStyle style{std::round(font.size * scale), font.bold, {font.ink}, kAligns[anchor]};
  if (style.size < kSmallestText || !painter.type().hasGlyphs(figure.text)) return;
  // A figure holds its text in the language in use already.
  const Text words = UserWords(figure.text);
  if (font.room > 0) style = painter.type().fitted(words, style, font.room * scale);
  const float width = painter.type().width(words, style) + 2;
  painter.text({at.x - width * static_cast<float>(anchor) / 2, at.y - style.size, width, 2 * style.size}, words, style);
}

}  // namespace

void paintDrawing(Painter& painter, Rect area, const paper::Drawing& drawing) {
  const float scale = std::min(area.width / drawing.width, area.height / std::max(drawing.height, 1.0F));
  const Point corner{area.centre().x - drawing.width * scale / 2, area.y};
  for (const Figure& figure : drawing.figures) {
    const Point at = corner + Point{figure.x, figure.y} * scale;
    const Rect rect{at.x, at.y, figure.width * scale, figure.height * scale};
    const float thickness = std::max(1.0F, figure.pen.width * scale);
    if (figure.kind == Figure::Kind::Text) paintText(painter, at, scale, figure);
    if (figure.kind == Figure::Kind::Line)
      painter.line(at, {rect.right(), rect.bottom()}, {figure.pen.stroke}, thickness);
    if (figure.kind != Figure::Kind::Box) continue;
    if (figure.pen.fill != paper::kNoInk) painter.fill(rect, {figure.pen.fill}, figure.radius * scale);
    if (figure.pen.stroke != paper::kNoInk)
      painter.outline(rect.inset(-thickness / 2), {figure.pen.stroke}, figure.radius * scale, thickness);
  }
}

}  // namespace lm
