#include "screens/tournament/seats.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "activities/tournament/sentences.hpp"

namespace lm {
namespace {

using namespace theme;

constexpr float kSeatGap = 8;
constexpr int kMostSeatsAtOnce = 40;

class SeatList {
 public:
  SeatList(Ui& ui, const Tournament& tournament, const Heat& heat, const SeatRoom& room)
      : ui_(ui),
        tournament_(tournament),
        pairings_(heat.pairings),
        room_(room),
        // A short list, set large, has room to spread out.
        air_(room.textSize > 22 && pairings_.size() <= 9 ? 3.5F : 0),
        middleWidth_(
            std::max(ui.type().width(sayIn("between two players’ names", "plays"), middleStyle()), room.textSize * 2) +
            4) {}

  [[nodiscard]] bool takesTurns() const { return breaksFor(room_.height).size() > 2; }

  void show(int turn) {
    std::vector<int> starts = breaksFor(room_.height);
    if (starts.size() > 2) starts = breaksFor(room_.height - std::round(noteStyle().lineHeight()) - 6);
    const int turns = static_cast<int>(starts.size()) - 1;
    const int first = starts[turnAmong(turn, turns)];
    const int end = starts[turnAmong(turn, turns) + 1];
    if (turns > 1) {
      ui_.text(say("Part {number} of {count}", {{"number", turnAmong(turn, turns) + 1}, {"count", turns}}),
               noteStyle());
    }
    ui_.row(Role::List, sayIn("where pairs sit", "Tables"), {.gap = gap(), .columns = room_.columns}, [&] {
      for (const Pairing& pairing : pairings_.subspan(first, end - first)) showSeat(pairing);
    });
  }

 private:
  [[nodiscard]] float gap() const { return 2 + air_; }
  [[nodiscard]] TextStyle nameStyle() const { return kStrong.sized(room_.textSize); }
  [[nodiscard]] TextStyle middleStyle() const { return kNote.sized(room_.textSize - 3).centered(); }
  [[nodiscard]] static TextStyle noteStyle() { return kNote.sized(15); }
  [[nodiscard]] float badgeWidth() const { return room_.textSize * 2; }

  [[nodiscard]] Text nameAt(const Pairing& pairing, int player) const {
    if (player == kNobody) return countOfPoints(kByePoints);
    return pairing.awaitsResult() ? describeEntrant(tournament_.entrants[player]) : tournament_.nameOf(player);
  }

  [[nodiscard]] float nameWidth() const {
    const auto columns = static_cast<float>(room_.columns);
    const float seat = (room_.width - gap() * (columns - 1)) / columns;
    return std::max(1.0F, (seat - 2 * air_ - badgeWidth() - middleWidth_ - 3 * kSeatGap) / 2 - 1);
  }

  /// A little smaller, rather than break a word.
  [[nodiscard]] TextStyle styleOf(const Text& name) const {
    const float fit = (nameWidth() - 2) / std::max(1.0F, ui_.type().widestWord(name.shown(), nameStyle()));
    return fit >= 1 ? nameStyle() : nameStyle().sized(std::max(12.0F, std::floor(room_.textSize * fit)));
  }

  [[nodiscard]] float heightOf(const Pairing& pairing) const {
    float height = std::round(nameStyle().lineHeight());
    for (const int player : {pairing.first, pairing.second}) {
      const Text name = nameAt(pairing, player);
      const TextStyle style = styleOf(name);
      const auto lines = static_cast<float>(ui_.type().lines(name.shown(), style, nameWidth()).size());
      height = std::max(height, std::round(style.lineHeight()) * lines);
    }
    return height + 2 * air_;
  }

  /// Where each turn starts, and where the last ends.
  [[nodiscard]] std::vector<int> breaksFor(float height) const {
    const auto count = static_cast<int>(pairings_.size());
    std::vector<int> starts{0};
    float used = 0;
    for (int first = 0; first < count; first += room_.columns) {
      float line = 0;
      for (int index = first; index < std::min(count, first + room_.columns); ++index)
        line = std::max(line, heightOf(pairings_[index]));
      if (first > starts.back() && (used + line > height || first - starts.back() >= kMostSeatsAtOnce)) {
        starts.push_back(first);
        used = 0;
      }
      used += line + gap();
    }
    starts.push_back(count);
    return starts;
  }

  [[nodiscard]] Text between(const Pairing& pairing) const {
    if (pairing.isBye()) return symbol(" ");
    if (!pairing.awaitsResult()) return describeScore(pairing);
    const bool both = tournament_.entrants[pairing.first].here && tournament_.entrants[pairing.second].here;
    return both ? sayIn("between two players’ names", "plays") : symbol("–");
  }

  void showSeat(const Pairing& pairing) {
    const bool done = !pairing.isBye() && !pairing.awaitsResult();
    const Box box{
        .pad = air_, .gap = kSeatGap, .align = Align::Center, .wrap = false, .look = {.fill = kPaper, .radius = 8}};
    ui_.row(Role::ListItem, describePairing(tournament_, pairing), box, [&] {
      const Text badge = pairing.isBye() ? sayIn("a round without an opponent", "Bye") : numeral(pairing.table);
      ui_.caption(badge, ui_.type().fitted(badge, nameStyle().colored(kWhite).centered(), badgeWidth() - 6),
                  {.width = badgeWidth(), .look = {.fill = done ? kWin : kInk, .radius = 8}});
      const Box half{.grow = 1, .rigid = true};
      const Text first = nameAt(pairing, pairing.first);
      const Text second = nameAt(pairing, pairing.second);
      ui_.caption(first, styleOf(first), half);
      ui_.caption(between(pairing), middleStyle(), {.width = middleWidth_});
      ui_.caption(second, pairing.isBye() ? kNote.sized(room_.textSize - 3) : styleOf(second), half);
    });
  }

  Ui& ui_;
  const Tournament& tournament_;
  std::span<const Pairing> pairings_;
  SeatRoom room_;
  float air_;
  float middleWidth_;
};

}  // namespace

void showSeats(Ui& ui, const Tournament& tournament, const Heat& heat, const SeatRoom& room, int turn) {
  SeatList(ui, tournament, heat, room).show(turn);
}

bool seatsTakeTurns(Ui& ui, const Tournament& tournament, const Heat& heat, const SeatRoom& room) {
  return SeatList(ui, tournament, heat, room).takesTurns();
}

}  // namespace lm
