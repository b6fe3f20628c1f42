#pragma once

#include <optional>
#include <vector>

#include "activities/lab/shapes.hpp"
#include "solve/research/proof/theorem.hpp"
#include "solve/research/sweep_trial.hpp"

namespace lm {

/// The same kind of change, for its name and colour.
Change changeOf(proof::Effect effect);

/// A theorem's regions over m/(m+n) across and p/(m+n) up, as the screen and the poster draw them.
struct MapFigure {
  struct Area {
    std::vector<Corner> corners;  ///< Clockwise.
    paper::Ink ink = 0;
  };
  struct Label {
    Corner at;
    Text text;
    bool badge = false;  ///< The number of a case, on a disc.
    bool chosen = false;
  };
  struct Frame {
    float left = 0;
    float top = 0;
    float width = 0;
    float height = 0;
    bool zoomed = false;  ///< It reaches only to p = (m+n)/2.
  };

  MapFigure() = default;
  /// The axes take 44 to the left of the frame, 24 above it and 40 below.
  MapFigure(const proof::Theorem& theorem, Frame frame, std::optional<int> chosen, std::optional<proof::Point> own);

  /// The number of the case, from 0, at a point of the figure. A line or a point that is a case wins when it is near.
  static int caseAt(const proof::Theorem& theorem, Frame frame, Corner at);

  /// Coloured and patterned by what happens.
  void addArea(std::vector<Corner> corners, proof::Effect effect, bool chosen = false);

  std::vector<Area> areas;
  std::vector<Stroke> strokes;
  std::vector<Label> labels;
  std::optional<Corner> dot;
};

/// The effects that some case has, in order.
std::vector<proof::Effect> effectsOf(const proof::Theorem& theorem);

}  // namespace lm
