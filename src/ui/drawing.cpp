#include "ui/drawing.hpp"

#include <imgui.h>

namespace lm {

// A test may have several, so each call makes its own context the current one.

Drawing::Drawing() : context_(ImGui::CreateContext()) {
  ImGui::SetCurrentContext(context_);
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  // With this, glyphs join the atlas as they are first used.
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  io.Fonts->Flags |= ImFontAtlasFlags_NoMouseCursors;
  // Room for the glyphs of many screens, since a frame in which the atlas grows is slow.
  io.Fonts->TexDesiredFormat = ImTextureFormat_Alpha8;
  io.Fonts->TexMinWidth = 1024;
  io.Fonts->TexMinHeight = 512;
  ImGui::GetStyle().CircleTessellationMaxError = 0.12F;
}

Drawing::~Drawing() { ImGui::DestroyContext(context_); }

ImFontAtlas& Drawing::fonts() {
  ImGui::SetCurrentContext(context_);
  return *ImGui::GetIO().Fonts;
}

ImDrawList& Drawing::beginFrame(ImVec2 pixels) {
  ImGui::SetCurrentContext(context_);
  ImGui::GetIO().DisplaySize = pixels;
  ImGui::NewFrame();
  return *ImGui::GetBackgroundDrawList();
}

void Drawing::endFrame() {
  ImGui::SetCurrentContext(context_);
  ImGui::Render();
}

ImDrawData& Drawing::painted() {
  ImGui::SetCurrentContext(context_);
  return *ImGui::GetDrawData();
}

}  // namespace lm
