#include "ui/typesetter.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

#include "ui/font_data.hpp"

namespace lm {
namespace {

constexpr float kNunitoHeightInEms = 1.364F;
constexpr float kEndless = 1e9F;
constexpr unsigned kFirstWideCharacter = 0x2600;

ImFont* addFont(ImFontAtlas& atlas, std::string_view bytes) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  return atlas.AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()), 24, &config);
}

unsigned takeCharacter(std::string_view& text) {
  unsigned character = 0;
  text.remove_prefix(ImTextCharFromUtf8(&character, text.data(), text.data() + text.size()));
  return character;
}

bool inFont(ImFont* font, unsigned character) { return character < 0x7F || font->IsGlyphInFont(character); }

}  // namespace

void Typesetter::load(ImFontAtlas& atlas) {
  regular_ = addFont(atlas, embedded::kRegularFont);
  bold_ = addFont(atlas, embedded::kBoldFont);
}

float Typesetter::deviceSize(const TextStyle& style) const {
  return std::clamp(std::round(style.size * kNunitoHeightInEms * ratio_), 1.0F, 500.0F);
}

bool Typesetter::hasGlyphs(std::string_view text) const {
  while (!text.empty()) {
    if (!inFont(regular_, takeCharacter(text))) return false;
  }
  return true;
}

std::pair<size_t, float> Typesetter::fit(std::string_view text, const TextStyle& style, float room) const {
  ImFontBaked* baked = font(style)->GetFontBaked(deviceSize(style));
  float used = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const size_t done = text.size() - rest.size();
    const unsigned character = takeCharacter(rest);
    const float guess = style.size * (character >= kFirstWideCharacter ? 1.2F : 0.7F);
    const float advance = inFont(regular_, character) ? baked->GetCharAdvance(character) / ratio_ : guess;
    if (done > 0 && used + advance > room + 0.5F) return {done, used};
    used += advance;
  }
  return {text.size(), used};
}

float Typesetter::width(std::string_view text, const TextStyle& style) const {
  return fit(text, style, kEndless).second;
}

float Typesetter::widestWord(std::string_view text, const TextStyle& style) const {
  float widest = 0;
  for (size_t start = 0; start < text.size();) {
    const size_t end = std::min(text.find(' ', start), text.size());
    widest = std::max(widest, width(text.substr(start, end - start), style));
    start = end + 1;
  }
  return widest;
}

std::vector<std::string> Typesetter::lines(std::string_view text, const TextStyle& style, float room) const {
  if (style.oneLine) {
    if (fit(text, style, room).first == text.size()) return {std::string(text)};
    // The end stays, since that is where names often differ.
    const float left = room - width("…", style);
    std::string_view end = text.substr(fit(text, style, width(text, style) - left * 0.4F).first);
    if (!end.empty()) takeCharacter(end);
    return {std::string(text.substr(0, fit(text, style, left - width(end, style)).first)) + "…" + std::string(end)};
  }
  std::vector<std::string> broken;
  do {
    const std::string_view paragraph = text.substr(0, text.find('\n'));
    size_t end = fit(paragraph, style, room).first;
    if (end < paragraph.size()) {
      const size_t space = paragraph.rfind(' ', end);
      const size_t hyphen = paragraph.substr(0, end).rfind('-');
      if (hyphen != std::string_view::npos) end = hyphen + 1;
      if (space != std::string_view::npos) end = space;
    }
    broken.emplace_back(text.substr(0, end));
    text.remove_prefix(end);
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  } while (!text.empty());
  return broken;
}

TextStyle Typesetter::fitted(const Text& text, TextStyle style, float room) const {
  const float wanted = width(text, style);
  // Rounded well down, since sizes snap to device pixels.
  if (wanted > room) style.size = std::max(1.0F, std::floor(style.size * room / wanted - 0.5F));
  return style;
}

}  // namespace lm
