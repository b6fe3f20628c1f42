#include "screens/felt/thumbnails.hpp"

#include <algorithm>

#include "rules/notation.hpp"
#include "screens/felt/family_view.hpp"
#include "screens/felt/pieces.hpp"
#include "text/text.hpp"

namespace lm {
namespace {

using namespace theme;

void paintPiece(Painter& painter, Point centre, float radius, std::string_view word) {
  const Text rest = notation(word.substr(1));
  if (word[0] == 'x') return paintTaken(painter, centre, radius, rest, 0);
  if (word[0] == 'f') return paintFlag(painter, centre, radius, rest, word == "f1" ? kAmberGlass : kGlass);
  painter.marble(centre, radius, word[0] == '*' ? kGold : (word[0] == '!' ? kAmberGlass : kGlass));
  if (word[0] == '*') return painter.shape(Shape::Star, centre, radius * 0.45F, kOnGlass);
  if (word[0] != '.') paintLabel(painter, centre, radius, word[0] == '!' ? rest : notation(word), kOnGlass);
}

void paintWords(Painter& painter, Rect area, std::string_view pieces) {
  const std::vector<std::string> lines = split(pieces, '/');
  const auto columns = static_cast<float>(split(lines.back(), ' ').size());
  const auto rows = static_cast<float>(lines.size());
  const float pitch = std::min({area.width / columns, area.height / rows, rows > 1 ? 96.0F : 58.0F});
  Point centre{0, area.centre().y - pitch * (rows - 1) / 2};
  for (const std::string& line : lines) {
    centre.x = area.centre().x - pitch * (columns - 1) / 2;
    for (const std::string& word : split(line, ' ')) {
      paintPiece(painter, centre, pitch * 0.42F, word);
      centre.x += pitch;
    }
    centre.y += pitch;
  }
}

/// Returns the area for the pieces.
Rect paintSmallFelt(Picture& picture) {
  const bool large = picture.rect.height > 200;
  picture.painter.felt(picture.rect, large ? 22 : 12);
  return picture.rect.inset(large ? 24 : 8);
}

}  // namespace

void paintSketch(Picture& picture, std::string_view sketch) {
  paintWords(picture.painter, paintSmallFelt(picture), sketch);
}

void paintThumbnail(Picture& picture, const Preset& preset) {
  if (!preset.sketch.empty()) return paintSketch(picture, preset.sketch);
  const Ruleset rules = *readRuleset(preset.keys);
  viewOf(rules).paintThumbnail(picture, paintSmallFelt(picture), rules);
}

}  // namespace lm
