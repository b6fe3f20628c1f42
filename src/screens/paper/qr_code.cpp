#include "screens/paper/qr_code.hpp"

#include <algorithm>
#include <cmath>

#include "ui/picture.hpp"

namespace lm {
namespace {

void paintModules(Picture& picture, const std::string& modules) {
  const auto count = static_cast<int>(std::lround(std::sqrt(modules.size())));
  // Whole device pixels, since a scanner needs modules of one size.
  const float ratio = picture.ui.viewport().pixelRatio;
  const float pitch = std::max(1.0F, std::floor(picture.rect.width * ratio / static_cast<float>(count))) / ratio;
  const Rect area = Rect::around(picture.rect.centre(), pitch * static_cast<float>(count) / 2);
  const Point corner{std::round(area.x * ratio) / ratio, std::round(area.y * ratio) / ratio};
  for (int row = 0; row < count; ++row) {
    for (int column = 0; column < count; ++column) {
      if (modules[row * count + column] != '1') continue;
      const Point at = corner + Point{static_cast<float>(column), static_cast<float>(row)} * pitch;
      picture.painter.fill({at.x, at.y, pitch, pitch}, theme::kBlack);
    }
  }
}

}  // namespace

void showQrCode(Ui& ui, Handle<Activity> activity, const std::string& link, float side, Phrase description,
                size_t longest) {
  if (link.size() > longest) return ui.text(say("This link is too long for a QR code."), theme::kNote, {.width = side});
  const std::string* modules = activity->context().qrModules(link);
  if (modules == nullptr) activity.request(effects::makeQr(link));
  const std::string known = modules != nullptr ? *modules : "";
  ui.picture(known.empty() ? Text() : Text(description), {.width = side, .height = side}, [known](Picture& picture) {
    picture.painter.fill(picture.rect, theme::kWhite, 8);
    if (!known.empty()) paintModules(picture, known);
  });
}

}  // namespace lm
