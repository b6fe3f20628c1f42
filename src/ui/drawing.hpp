#pragma once

#include <imgui.h>
#include <imgui_internal.h>

namespace lm {

/// Dear ImGui's draw list and font atlas, with no ImGui context. A context would bring windows, navigation and
/// widgets that nothing here uses, at a sixth of the first download.
class Drawing {
 public:
  Drawing();
  ~Drawing();
  Drawing(const Drawing&) = delete;
  Drawing& operator=(const Drawing&) = delete;

  /// Empties the list, and lets the atlas drop what it no longer needs.
  void beginFrame();
  /// In device pixels. Text outside is left out of the list.
  void setSize(ImVec2 pixels);

  [[nodiscard]] ImVec2 size() const { return size_; }
  ImFontAtlas& fonts() { return fonts_; }
  ImDrawList& list() { return list_; }

 private:
  ImFontAtlas fonts_;
  ImDrawListSharedData shared_;
  ImDrawList list_{&shared_};
  ImVec2 size_;
  int frames_ = 0;
};

}  // namespace lm
