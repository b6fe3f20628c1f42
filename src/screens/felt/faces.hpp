#pragma once

#include "ui/ui.hpp"

// The rivals as marbles with faces, and the stars that they give.
namespace lm {

enum class Mood { Calm, Thinking, Happy, Amazed, Asleep };

/// `rival` is an index into kRivals.
void paintRival(Painter& painter, Point centre, float radius, int rival, Mood mood);
/// It hops once from `hopAt`. It is decoration, so words must say whatever its mood does.
void showRival(Ui& ui, int rival, Mood mood, float size, double hopAt = 0);
/// A row of `all` that fills the area's height, from its left.
void paintStars(Painter& painter, Rect area, int earned, int all);
void showStars(Ui& ui, int earned, int all, float size);

}  // namespace lm
