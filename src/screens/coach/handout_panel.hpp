#pragma once

#include "activities/coach/coach.hpp"
#include "screens/screen.hpp"

namespace lm {

/// The directions for the coach's venue, and the link, code or file that they need.
class HandoutPanel {
 public:
  /// The coach has named a venue.
  void show(Ui& ui, Handle<Coach> coach);
  /// Fills the main column with the code and the QR code while they are on the projector, and returns whether they are.
  bool showProjected(Ui& ui, Handle<Coach> coach);

 private:
  void showHandout(Ui& ui, Handle<Coach> coach, Handout handout);
  void showBoard(Ui& ui, Handle<Coach> coach);

  bool projecting_ = false;
};

}  // namespace lm
