#version 300 es
// Dear ImGui's own triangles: text and shapes, tinted from its font texture.
precision highp float;
in vec2 local;
in vec4 tint;
uniform sampler2D font;
out vec4 pixel;

void main() {
  pixel = vec4(tint.rgb, tint.a * texture(font, local).a);
}
