#pragma once

#include "activities/players/players.hpp"
#include "screens/screen.hpp"

// Who is playing on this device: their marble, the form for a name, and the list to pick from.
namespace lm {

void showOwnMarble(Ui& ui, int marble, float size);

/// A name and a marble, for a new player or the present one.
class PlayerForm {
 public:
  void openNew(const Players& players);
  void openFor(const Child& child);
  /// Returns true once it has been filled in and sent.
  bool show(Ui& ui, Context& context, Intents& intents);

 private:
  int id_ = 0;
  std::string name_;
  int marble_ = 0;
  bool tried_ = false;
  bool justOpened_ = false;
};

/// Every player as a button, and a way to add one.
class WhoPicker {
 public:
  [[nodiscard]] bool inForm() const { return inForm_; }
  void reset() { inForm_ = false; }
  /// Returns true once somebody has said who they are.
  bool show(Ui& ui, Context& context, Intents& intents);

 private:
  bool inForm_ = false;
  PlayerForm form_;
};

/// The present player's button in the header, and the dialog that it opens.
class WhoButton {
 public:
  explicit WhoButton(Context& context) : context_(context) {}

  void show(Ui& ui, bool withName);
  /// `mayLeave` offers the screen of the player's record.
  void showDialog(Ui& ui, Intents& intents, bool mayLeave);
  void close() { open_ = false; }

 private:
  Context& context_;
  bool open_ = false;
  WhoPicker picker_;
};

/// Turns the sound off or on.
void showSoundButton(Ui& ui, bool on, Borrowed<void()> onPress);

}  // namespace lm
