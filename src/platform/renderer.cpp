#include "platform/renderer.hpp"

#include <GLES3/gl3.h>
#include <SDL.h>
#include <emscripten/html5.h>

#include <cstddef>

#include <cstring>
#include "shader_sources.hpp"
#include "ui/drawing.hpp"
#include "ui/painter.hpp"

namespace lm::renderer {
namespace {

// Attributes, as in quad.vert. The last two are constants: unlike uniforms, they need no looking up.
enum Attribute : GLuint { kPosition, kUv, kColor, kCanvasSize, kTray };

struct Graphics {
  SDL_Window* window = nullptr;
  bool running = false;
  GLuint programs[3] = {};  ///< By Material::Kind.
  ImVec2 size;
  ImFontAtlas* fonts = nullptr;  ///< Whose textures are on the GPU.
} graphics;

GLuint link(const char* fragmentSource) {
  const GLuint program = glCreateProgram();
  const auto attach = [&](GLenum kind, const char* source) {
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
  };
  attach(GL_VERTEX_SHADER, shaders::kQuad);
  attach(GL_FRAGMENT_SHADER, fragmentSource);
  glLinkProgram(program);
  return program;
}

bool openWindow() {
  if (SDL_VideoInit(nullptr) != 0) return false;
  graphics.window = SDL_CreateWindow("Last Marble", 0, 0, 1, 1, 0);
  // SDL's own way to a context goes through EGL, which links every function of WebGL.
  EmscriptenWebGLContextAttributes wanted;
  emscripten_webgl_init_context_attributes(&wanted);
  wanted.majorVersion = 2;
  wanted.alpha = wanted.depth = wanted.antialias = false;
  const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("#canvas", &wanted);
  return graphics.window != nullptr && context != 0 &&
         emscripten_webgl_make_context_current(context) == EMSCRIPTEN_RESULT_SUCCESS;
}

// NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset into a buffer as a pointer.
const void* atOffset(size_t bytes) { return reinterpret_cast<const void*>(bytes); }

void bindBuffers() {
  GLuint buffers[2] = {};
  glGenBuffers(2, buffers);
  glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
  const auto attribute = [](Attribute location, GLint count, GLenum type, size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, type, type != GL_FLOAT, sizeof(ImDrawVert), atOffset(offset));
  };
  attribute(kPosition, 2, GL_FLOAT, offsetof(ImDrawVert, pos));
  attribute(kUv, 2, GL_FLOAT, offsetof(ImDrawVert, uv));
  attribute(kColor, 4, GL_UNSIGNED_BYTE, offsetof(ImDrawVert, col));
}

void dropTexture(ImTextureData& texture) {
  const auto name = static_cast<GLuint>(texture.TexID);
  glDeleteTextures(1, &name);
  texture.SetTexID(ImTextureID_Invalid);
  texture.SetStatus(ImTextureStatus_Destroyed);
}

/// ImGui adds glyphs to its font texture as they are first used, and replaces the texture when it is full.
void updateTexture(ImTextureData& texture) {
  if (texture.Status == ImTextureStatus_WantDestroy && texture.UnusedFrames > 0) dropTexture(texture);
  if (texture.Status != ImTextureStatus_WantCreate && texture.Status != ImTextureStatus_WantUpdates) return;
  auto name = static_cast<GLuint>(texture.TexID);
  if (texture.Status == ImTextureStatus_WantCreate) {
    glGenTextures(1, &name);
    texture.SetTexID(name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, texture.Width, texture.Height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 texture.GetPixels());
  } else {
    const ImTextureRect rows = texture.UpdateRect;
    glBindTexture(GL_TEXTURE_2D, name);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, rows.y, texture.Width, rows.h, GL_RGBA, GL_UNSIGNED_BYTE,
                    texture.GetPixelsAt(0, rows.y));
  }
  texture.SetStatus(ImTextureStatus_OK);
}

void drawList(const ImDrawList& list) {
  static_assert(sizeof(ImDrawIdx) == sizeof(GLuint));
  glBufferData(GL_ARRAY_BUFFER, list.VtxBuffer.size_in_bytes(), list.VtxBuffer.Data, GL_STREAM_DRAW);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, list.IdxBuffer.size_in_bytes(), list.IdxBuffer.Data, GL_STREAM_DRAW);
  glUseProgram(graphics.programs[0]);
  ImTextureID bound = ImTextureID_Invalid;
  for (const ImDrawCmd& command : list.CmdBuffer) {
    if (command.UserCallback != nullptr) command.UserCallback(&list, &command);
    if (command.ElemCount == 0) continue;
    if (command.GetTexID() != bound) glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(command.GetTexID()));
    bound = command.GetTexID();
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount), GL_UNSIGNED_INT,
                   atOffset(command.IdxOffset * sizeof(ImDrawIdx)));
  }
}

}  // namespace

bool start() {
  if (graphics.window == nullptr && !openWindow()) return false;
  graphics.programs[static_cast<int>(Material::Kind::Flat)] = link(shaders::kFlat);
  graphics.programs[static_cast<int>(Material::Kind::Marble)] = link(shaders::kMarble);
  graphics.programs[static_cast<int>(Material::Kind::Felt)] = link(shaders::kFelt);
  bindBuffers();
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  const auto channel = [](uint32_t shift) { return static_cast<float>((theme::kPaper.rgb >> shift) & 255U) / 255; };
  glClearColor(channel(16), channel(8), channel(0), 1);
  graphics.running = true;
  return true;
}

void stop() {
  if (!graphics.running) return;
  graphics.running = false;
  if (graphics.fonts == nullptr) return;
  for (ImTextureData* texture : graphics.fonts->TexList) dropTexture(*texture);
}

void useMaterial(const ImDrawList* list, const ImDrawCmd* command) {
  Material material;
  std::memcpy(&material, &list->_CallbacksDataBuf[command->UserCallbackDataOffset], sizeof material);
  glUseProgram(graphics.programs[static_cast<int>(material.kind)]);
  if (material.kind == Material::Kind::Felt)
    glVertexAttrib3f(kTray, material.halfWidth, material.halfHeight, material.radius);
}

void draw(Drawing& drawing) {
  if (!graphics.running) return;
  const auto width = static_cast<int>(drawing.size().x);
  const auto height = static_cast<int>(drawing.size().y);
  if (drawing.size().x != graphics.size.x || drawing.size().y != graphics.size.y)
    SDL_SetWindowSize(graphics.window, width, height);
  graphics.size = drawing.size();
  SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);

  graphics.fonts = &drawing.fonts();
  for (ImTextureData* texture : graphics.fonts->TexList) updateTexture(*texture);
  glViewport(0, 0, width, height);
  glVertexAttrib2f(kCanvasSize, graphics.size.x, graphics.size.y);
  glClear(GL_COLOR_BUFFER_BIT);
  drawList(drawing.list());
}

}  // namespace lm::renderer
