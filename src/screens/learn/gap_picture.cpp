#include "screens/learn/gap_picture.hpp"

#include "screens/felt/family_view.hpp"
#include "screens/felt/pieces.hpp"
#include "screens/felt/squares.hpp"
#include "screens/learn/glide.hpp"
#include "solve/reasons/gaps.hpp"

namespace lm::learn {

void paintStripWithGaps(Picture& picture, const Tabletop& tabletop) {
  constexpr float kCaption = 30;
  Rect area = layFelt(picture);
  area.height -= kCaption;
  viewOf(*tabletop.rules).paint(picture, area, tabletop);
  const auto width = static_cast<int>(farthestPlace(*tabletop.rules).x) + 1;
  const BoardLayout layout(width, 1, area);
  const float pitch = layout.pitch();
  for (const auto [first, size] : gapsOf(tabletop.position)) {
    for (int64_t x = std::max<int64_t>(first - 1, 0); x <= first + size; ++x) {
      const Rect square = layout.rectOf({x, 0});
      // The bar runs from the middle of one counter to the middle of the other.
      const float left = x < first ? square.centre().x : square.x;
      const float right = x == first + size ? square.centre().x : square.right();
      picture.painter.fill({left, square.y - pitch * 0.13F, right - left, pitch * 0.08F}, theme::kGold);
      if (x >= first && x < first + size)
        picture.painter.fill(square.inset(pitch * 0.033F), theme::kGold.faded(0.5F), pitch * 0.12F);
    }
  }
  const float under = layout.rectOf({width - 1, 0}).y + pitch * 1.5F;
  picture.painter.text({area.x, under, area.width, kCaption}, describeGaps(tabletop.position),
                       theme::kStrong.sized(20).colored(theme::kGold).centered());
}

Text describeGaps(const Position& position) {
  std::vector<Text> sizes;
  for (const Gap gap : gapsOf(position)) sizes.push_back(numeral(gap.size));
  return say("Gaps: {sizes}.", {{"sizes", allOf(sizes)}});
}

}  // namespace lm::learn
