// The baseline for start-up time: SDL, WebGL2 and Dear ImGui drawing one line of text, and nothing else.
#include <SDL.h>
#include <emscripten.h>
#include <emscripten/html5.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include "ui/typesetter.hpp"

extern "C" EMSCRIPTEN_KEEPALIVE void drawOnce(int width, int height) {
  SDL_VideoInit(nullptr);
  SDL_CreateWindow("Empty", 0, 0, width, height, 0);
  EmscriptenWebGLContextAttributes wanted;
  emscripten_webgl_init_context_attributes(&wanted);
  wanted.majorVersion = 2;
  wanted.alpha = wanted.depth = wanted.antialias = false;
  emscripten_webgl_make_context_current(emscripten_webgl_create_context("#canvas", &wanted));
  ImGui::CreateContext();
  ImGui_ImplOpenGL3_Init("#version 300 es");
  lm::Typesetter().load(*ImGui::GetIO().Fonts);
  ImGui::GetIO().DisplaySize = {static_cast<float>(width), static_cast<float>(height)};
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
  ImGui::GetBackgroundDrawList()->AddText({20, 20}, IM_COL32_WHITE, "Hello");
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}
