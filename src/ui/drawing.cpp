#include "ui/drawing.hpp"

namespace lm {

Drawing::Drawing() {
  // With this, glyphs join the atlas as they are first used.
  fonts_.RendererHasTextures = true;
  fonts_.Flags |= ImFontAtlasFlags_NoMouseCursors;
  shared_.FontAtlas = &fonts_;
  shared_.InitialFlags =
      ImDrawListFlags_AntiAliasedLines | ImDrawListFlags_AntiAliasedLinesUseTex | ImDrawListFlags_AntiAliasedFill;
  shared_.SetCircleTessellationMaxError(0.12F);
  ImFontAtlasAddDrawListSharedData(&fonts_, &shared_);
}

Drawing::~Drawing() { ImFontAtlasRemoveDrawListSharedData(&fonts_, &shared_); }

void Drawing::beginFrame() {
  ImFontAtlasUpdateNewFrame(&fonts_, ++frames_, true);
  ImFontAtlasUpdateDrawListsSharedData(&fonts_);
  list_._ResetForNewFrame();
  list_.PushTexture(fonts_.TexRef);
}

void Drawing::setSize(ImVec2 pixels) {
  size_ = pixels;
  list_.PushClipRect({}, pixels);
}

}  // namespace lm
