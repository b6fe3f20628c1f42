#include "screens/lab/sweep_plot.hpp"

#include "activities/lab/sweep_words.hpp"
#include "ui/picture.hpp"

namespace lm {
namespace {

using namespace theme;

constexpr TextStyle kPlotAxis{.size = 13, .color = kMuted, .align = Align::Center};
constexpr float kLeft = 40;
constexpr float kRight = 18;
constexpr float kTop = 28;
constexpr float kBottom = 42;
// Past this many dots, plain squares keep a frame cheap.
constexpr size_t kMostShaped = 700;

void paintPlot(Picture& picture, const SweepTally& tally, Change onTop) {
  Painter& painter = picture.painter;
  const float side = picture.rect.width - kLeft - kRight;
  const Rect area{picture.rect.x + kLeft, picture.rect.y + kTop, side, side};
  const PlotRange range(tally);
  const auto at = [&](int across, int up) {
    return Point{area.x + side * range.along(across), area.bottom() - side * range.along(up)};
  };
  painter.fill(area, kPaper);
  for (int percent = range.least; percent <= range.most; percent += range.labelEvery()) {
    const Point point = at(percent, percent);
    const Text label = PlotRange::label(percent);
    painter.fill({point.x, area.y, 1, side}, kOutline.faded(0.3F));
    painter.fill({area.x, point.y, side, 1}, kOutline.faded(0.3F));
    painter.text({point.x - 20, area.bottom() + 4, 40, 16}, label, kPlotAxis);
    painter.text({picture.rect.x, point.y - 8, kLeft - 6, 16}, label, kPlotAxis.aligned(Align::End));
  }
  painter.line(at(range.least, range.least), at(range.most, range.most), kOutline, 1);
  painter.text({picture.rect.x, picture.rect.y, side, 18}, kPlotUp, kNote.sized(14));
  painter.text({area.x, area.bottom() + 22, side, 18}, kPlotAcross, kNote.sized(14).centered());
  for (const bool top : {false, true}) {
    for (const SweepPoint& point : tally.points()) {
      if ((point.change == onTop) != top) continue;
      const Color color{inkOf(point.change), top ? 1 : 0.45F};
      const Point centre = at(point.basePercent, point.percent);
      if (tally.points().size() > kMostShaped) {
        painter.fill(Rect::around(centre, dotRadius(point.games) * 0.6F), color);
      } else {
        painter.shape(shapeOf(point.change), centre, dotRadius(point.games), color);
      }
    }
  }
}

}  // namespace

Shape shapeOf(Change change) {
  constexpr Shape kShapes[] = {Shape::Circle,  Shape::Square,   Shape::Triangle,
                               Shape::Diamond, Shape::Pentagon, Shape::Cross};
  return kShapes[static_cast<int>(change)];
}

void showSweepPlot(Ui& ui, const SweepTally& tally, Change onTop, const Box& box) {
  const Text description =
      say("A plot of the first player’s share after the change against before it. Games above the diagonal: {above}. "
          "Games below it: {below}.",
          {{"above", tally.count(Change::HigherShare)}, {"below", tally.count(Change::LowerShare)}});
  ui.picture(
      description, box, [&tally, onTop](Picture& picture) { paintPlot(picture, tally, onTop); },
      [](float width) { return width - kLeft - kRight + kTop + kBottom; });
}

}  // namespace lm
