#include "platform/renderer.hpp"

#include <GLES3/gl3.h>
#include <imgui.h>

#include <cstddef>
#include <cstring>
#include <memory>

#include "platform/gl_window.hpp"
#include "shader_sources.hpp"
#include "ui/drawing.hpp"
#include "ui/painter.hpp"

namespace lm::renderer {
namespace {

// Attributes, as in quad.vert. The last two are constants: unlike uniforms, they need no looking up.
enum Attribute : GLuint { kPosition, kUv, kColor, kCanvasSize, kTray };

struct Graphics {
  GlWindow window;
  GLuint programs[3] = {};  ///< By Material::Kind.
};
std::unique_ptr<Graphics> graphics;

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
  const auto name = static_cast<GLuint>(texture.GetTexID());
  glDeleteTextures(1, &name);
  texture.SetTexID(ImTextureID_Invalid);
  texture.SetStatus(ImTextureStatus_Destroyed);
}

/// ImGui adds glyphs to its font texture as they are first used, and replaces the texture when it is full.
void updateTexture(ImTextureData& texture) {
  if (texture.Status == ImTextureStatus_WantDestroy && texture.UnusedFrames > 0) dropTexture(texture);
  if (texture.Status != ImTextureStatus_WantCreate && texture.Status != ImTextureStatus_WantUpdates) return;
  auto name = static_cast<GLuint>(texture.GetTexID());
  if (texture.Status == ImTextureStatus_WantCreate) {
    glGenTextures(1, &name);
    texture.SetTexID(name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_ALPHA, texture.Width, texture.Height, 0, GL_ALPHA, GL_UNSIGNED_BYTE,
                 texture.GetPixels());
  } else {
    const ImTextureRect rows = texture.UpdateRect;
    glBindTexture(GL_TEXTURE_2D, name);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, rows.y, texture.Width, rows.h, GL_ALPHA, GL_UNSIGNED_BYTE,
                    texture.GetPixelsAt(0, rows.y));
  }
  texture.SetStatus(ImTextureStatus_OK);
}

void drawList(const ImDrawList& list) {
  static_assert(sizeof(ImDrawIdx) == sizeof(GLuint));
  glBufferData(GL_ARRAY_BUFFER, list.VtxBuffer.size_in_bytes(), list.VtxBuffer.Data, GL_STREAM_DRAW);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, list.IdxBuffer.size_in_bytes(), list.IdxBuffer.Data, GL_STREAM_DRAW);
  glUseProgram(graphics->programs[0]);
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
  stop();
  graphics = std::make_unique<Graphics>();
  if (!graphics->window.works()) {
    graphics.reset();
    return false;
  }
  graphics->programs[static_cast<int>(Material::Kind::Flat)] = link(shaders::kFlat);
  graphics->programs[static_cast<int>(Material::Kind::Marble)] = link(shaders::kMarble);
  graphics->programs[static_cast<int>(Material::Kind::Felt)] = link(shaders::kFelt);
  bindBuffers();
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  const auto channel = [](uint32_t shift) { return static_cast<float>((theme::kPaper.rgb >> shift) & 255U) / 255; };
  glClearColor(channel(16), channel(8), channel(0), 1);
  return true;
}

void stop() {
  if (!graphics) return;
  for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) dropTexture(*texture);
  graphics.reset();
}

void useMaterial(const ImDrawList* /*list*/, const ImDrawCmd* command) {
  Material material;
  std::memcpy(&material, command->UserCallbackData, sizeof material);
  glUseProgram(graphics->programs[static_cast<int>(material.kind)]);
  if (material.kind == Material::Kind::Felt)
    glVertexAttrib3f(kTray, material.halfWidth, material.halfHeight, material.radius);
}

void draw(Drawing& drawing) {
  if (!graphics) return;
  const ImDrawData& painted = drawing.painted();
  const auto width = static_cast<int>(painted.DisplaySize.x);
  const auto height = static_cast<int>(painted.DisplaySize.y);
  graphics->window.resize(width, height);
  for (ImTextureData* texture : *painted.Textures) updateTexture(*texture);
  glViewport(0, 0, width, height);
  glVertexAttrib2f(kCanvasSize, painted.DisplaySize.x, painted.DisplaySize.y);
  glClear(GL_COLOR_BUFFER_BIT);
  for (const ImDrawList* list : painted.CmdLists) drawList(*list);
  graphics->window.present();
}

}  // namespace lm::renderer
