#pragma once

#include "activities/tournament/tournament.hpp"
#include "ui/ui.hpp"

// Who plays whom, on the projector.
namespace lm {

struct SeatRoom {
  float width = 0;
  float height = 0;
  float textSize = 0;
  int columns = 1;
};

/// As many tables as fit, with whole names; the others have their own turn.
void showSeats(Ui& ui, const Tournament& tournament, const Heat& heat, const SeatRoom& room, int turn);
bool seatsTakeTurns(Ui& ui, const Tournament& tournament, const Heat& heat, const SeatRoom& room);

/// From 0 to `turns` - 1, for any turn at all.
inline int turnAmong(int turn, int turns) { return (turn % turns + turns) % turns; }

}  // namespace lm
