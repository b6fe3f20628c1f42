#include "activities/lab/map_figure.hpp"

#include <cmath>

#include "activities/lab/sweep_words.hpp"

namespace lm {
namespace {

using Frame = MapFigure::Frame;

constexpr paper::Ink kMapInk = 0x1F2A37;
constexpr float kNearLine = 6;
constexpr float kBadgeRoom = 19;

float mapTop(const proof::Theorem& theorem, const Frame& frame) {
  return frame.zoomed ? 0.5F : static_cast<float>(theorem.repeatsFrom + 1);
}

Corner placeOnMap(const proof::Theorem& theorem, const Frame& frame, proof::Point game) {
  const auto period = static_cast<float>(proof::kPeriod.at(game));
  return {frame.left + frame.width * 2 * static_cast<float>(game.m) / period,
          frame.top + frame.height * (1 - static_cast<float>(game.p) / period / mapTop(theorem, frame))};
}

/// Less what lies above the frame.
std::vector<Corner> cornersOnMap(const proof::Theorem& theorem, const Frame& frame,
                                 const std::vector<proof::Point>& games) {
  std::vector<Corner> corners;
  const float top = frame.top - 0.01F;
  for (size_t side = 0; side < games.size(); ++side) {
    const Corner from = placeOnMap(theorem, frame, games[side]);
    const Corner to = placeOnMap(theorem, frame, games[(side + 1) % games.size()]);
    if (from.y >= top) corners.push_back(from);
    if ((from.y >= top) != (to.y >= top))
      corners.push_back({from.x + (to.x - from.x) * (top - from.y) / (to.y - from.y), top});
  }
  return corners;
}

/// Positive for corners that go clockwise.
float signedArea(const std::vector<Corner>& corners) {
  float twice = 0;
  for (size_t side = 0; side < corners.size(); ++side) {
    const Corner next = corners[(side + 1) % corners.size()];
    twice += corners[side].x * next.y - next.x * corners[side].y;
  }
  return twice / 2;
}

float distanceToSegment(Corner at, Corner from, Corner to) {
  const Corner along{to.x - from.x, to.y - from.y};
  const float square = std::max(along.x * along.x + along.y * along.y, 0.001F);
  const float part = std::clamp(((at.x - from.x) * along.x + (at.y - from.y) * along.y) / square, 0.0F, 1.0F);
  return std::hypot(from.x + along.x * part - at.x, from.y + along.y * part - at.y);
}

paper::Ink paled(paper::Ink ink, float strength) {
  paper::Ink pale = 0;
  for (const uint32_t shift : {0U, 8U, 16U})
    pale |= (255 - static_cast<uint32_t>(static_cast<float>(255 - (ink >> shift & 255U)) * strength)) << shift;
  return pale;
}

/// The sides of a region's cones that bound it, or the whole of a region that is a line or a point.
void addOutline(std::vector<Stroke>& strokes, const proof::Theorem& theorem, const Frame& frame,
                const proof::Region& region, bool chosen) {
  const bool thin = region.cones[0].dimension() < 2;
  const paper::Ink ink = thin && !chosen ? inkOf(changeOf(region.outcome.effect)) : kMapInk;
  for (const proof::Cone& cone : region.cones) {
    for (size_t side = 0; side < cone.corners.size() && cone.dimension() == region.cones[0].dimension(); ++side) {
      const proof::Point from = cone.corners[side];
      const proof::Point to = cone.corners[(side + 1) % cone.corners.size()];
      const bool bounds = std::ranges::any_of(
          region.when, [&](const proof::Condition& when) { return when.form.at(from) == 0 && when.form.at(to) == 0; });
      std::vector<Corner> ends = cornersOnMap(theorem, frame, {from, to});
      if (ends.empty() || (!thin && !bounds)) continue;
      if (from == to) ends = {{ends[0].x - 3, ends[0].y}, {ends[0].x + 3, ends[0].y}};
      strokes.push_back({ends[0], ends[1], ink, thin ? (from == to || chosen ? 6.0F : 4.0F) : (chosen ? 3.0F : 1.0F)});
    }
  }
}

void addAxes(MapFigure& figure, const Frame& frame, float top) {
  const float right = frame.left + frame.width;
  const float bottom = frame.top + frame.height;
  const Corner corners[] = {{frame.left, frame.top}, {right, frame.top}, {right, bottom}, {frame.left, bottom}};
  for (int side = 0; side < 4; ++side) figure.strokes.push_back({corners[side], corners[(side + 1) % 4], kMapInk});
  const auto fraction = [](Share part) {
    return notation(part.denominator == 1 ? std::to_string(part.numerator) : part.text());
  };
  for (int tick = 0; tick <= 4; ++tick) {
    const float part = static_cast<float>(tick) / 4;
    figure.labels.push_back({{frame.left + frame.width * part, bottom + 18}, fraction(Share::of(tick, 8))});
    figure.labels.push_back(
        {{frame.left - 22, bottom - frame.height * part}, fraction(Share::of(tick * std::lround(2 * top), 8))});
  }
  figure.labels.push_back({{frame.left + frame.width / 2, bottom + 34}, notation(std::string("m / (m + n)"))});
  figure.labels.push_back({{frame.left - 6, frame.top - 17}, notation(std::string("p / (m + n)"))});
}

}  // namespace

Change changeOf(proof::Effect effect) {
  constexpr Change kChanges[] = {Change::Unchanged,  Change::Shifted,    Change::HigherShare,
                                 Change::LowerShare, Change::Rearranged, Change::Unproved};
  return kChanges[static_cast<int>(effect)];
}

std::vector<proof::Effect> effectsOf(const proof::Theorem& theorem) {
  std::vector<proof::Effect> effects;
  effects.reserve(theorem.regions.size());
  for (const proof::Region& region : theorem.regions) effects.push_back(region.outcome.effect);
  sortAndDropRepeats(effects);
  return effects;
}

void MapFigure::addArea(std::vector<Corner> corners, proof::Effect effect, bool chosen) {
  // Which way each effect's lines run. What is unchanged is plain.
  constexpr Corner kNormals[][2] = {
      {}, {{0.7F, 0.7F}}, {{1, 0}}, {{0, 1}}, {{0.7F, 0.7F}, {0.7F, -0.7F}}, {{0.7F, -0.7F}}};
  const paper::Ink ink = inkOf(changeOf(effect));
  for (const Corner normal : kNormals[static_cast<int>(effect)]) {
    for (const Stroke& line : hatch(corners, normal, 7, paled(ink, 0.55F), 1)) strokes.push_back(line);
  }
  if (signedArea(corners) < 0) std::ranges::reverse(corners);
  areas.push_back({std::move(corners), paled(ink, chosen ? 0.36F : 0.14F)});
}

MapFigure::MapFigure(const proof::Theorem& theorem, Frame frame, std::optional<int> chosen,
                     std::optional<proof::Point> own) {
  std::vector<Stroke> outlines;
  for (int index = 0; index < std::ssize(theorem.regions); ++index) {
    const proof::Region& region = theorem.regions[index];
    const bool thin = region.cones[0].dimension() < 2;
    Corner middle;
    float weights = 0;
    for (const proof::Cone& cone : region.cones) {
      const std::vector<Corner> corners = cornersOnMap(theorem, frame, cone.corners);
      if (corners.empty() || cone.dimension() != region.cones[0].dimension()) continue;
      const float weight = thin ? 1 : std::abs(signedArea(corners));
      if (weight < 0.01F) continue;
      for (const Corner corner : corners) middle = {middle.x + corner.x * weight, middle.y + corner.y * weight};
      weights += weight * static_cast<float>(corners.size());
      if (!thin) addArea(corners, region.outcome.effect, chosen == index);
    }
    if (weights == 0) continue;
    addOutline(outlines, theorem, frame, region, chosen == index);
    const Label badge{{middle.x / weights, middle.y / weights}, numeral(index + 1), true, chosen == index};
    const auto crowds = [&](const Label& other) {
      return std::hypot(other.at.x - badge.at.x, other.at.y - badge.at.y) < kBadgeRoom;
    };
    if (badge.chosen) std::erase_if(labels, crowds);
    if (std::ranges::none_of(labels, crowds)) labels.push_back(badge);
  }
  addAxes(*this, frame, mapTop(theorem, frame));
  std::ranges::stable_sort(outlines, {}, &Stroke::width);
  strokes.insert(strokes.end(), outlines.begin(), outlines.end());
  if (!own) return;
  if (const Corner at = placeOnMap(theorem, frame, theorem.reduced(*own)); at.y >= frame.top) dot = at;
}

int MapFigure::caseAt(const proof::Theorem& theorem, Frame frame, Corner at) {
  // A prime, so that the game lies on none of the lines.
  constexpr int64_t kFine = 100'003;
  const auto scaled = [](float part, float whole) {
    return std::llround(std::clamp(part, 0.001F, 0.999F) * whole * static_cast<float>(kFine));
  };
  const int64_t m = scaled((at.x - frame.left) / frame.width, 0.5F);
  const int64_t p = scaled(1 - (at.y - frame.top) / frame.height, mapTop(theorem, frame));
  const proof::Region* found = &theorem.regionOf({m, kFine - m, p});
  float nearest = kNearLine;
  for (const proof::Region& region : theorem.regions) {
    for (const proof::Cone& cone : region.cones) {
      const std::vector<Corner> ends = cornersOnMap(theorem, frame, cone.corners);
      if (region.cones[0].dimension() == 2 || ends.empty()) continue;
      const float distance = distanceToSegment(at, ends[0], ends.back()) - (region.cones[0].dimension() == 0 ? 3 : 0);
      if (distance >= nearest) continue;
      nearest = distance;
      found = &region;
    }
  }
  return static_cast<int>(found - theorem.regions.data());
}

}  // namespace lm
