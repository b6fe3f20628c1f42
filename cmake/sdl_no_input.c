// Stands in for three files of SDL's Emscripten driver. The page hears all input, the browser draws the cursor and
// WebGL draws the window, so nothing is left for them to do.
#include "video/emscripten/SDL_emscriptenvideo.h"

void Emscripten_RegisterEventHandlers(SDL_WindowData* window) {}
void Emscripten_UnregisterEventHandlers(SDL_WindowData* window) {}
EM_BOOL Emscripten_HandleCanvasResize(int type, const void* reserved, void* window) { return 0; }

void Emscripten_InitMouse(void) {}
void Emscripten_FiniMouse(void) {}

int Emscripten_CreateWindowFramebuffer(_THIS, SDL_Window* window, Uint32* format, void** pixels, int* pitch) {
  return -1;
}
int Emscripten_UpdateWindowFramebuffer(_THIS, SDL_Window* window, const SDL_Rect* rects, int count) { return -1; }
void Emscripten_DestroyWindowFramebuffer(_THIS, SDL_Window* window) {}
