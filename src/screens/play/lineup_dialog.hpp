#pragma once

#include "activities/play/match.hpp"
#include "screens/screen.hpp"

namespace lm {

/// The button that takes a game for two, with its moves so far, to a friend at another device.
void offerChallenge(Ui& ui, Handle<Match> match);

/// Asks who is playing and who starts.
class LineupDialog {
 public:
  void open(const Match& match);
  /// Returns true when it is done.
  bool show(Ui& ui, Handle<Match> match);

 private:
  enum class Kind { Computer, People, Teams, Mixed };

  void chooseKind(Kind kind);
  void showCount(Ui& ui);
  void showScore(Ui& ui);
  [[nodiscard]] Lineup chosen() const;
  void showPlayer(Ui& ui, int index);
  void showStarter(Ui& ui);

  Lineup draft_;
  std::vector<Player> removed_;  ///< The latest last, so that a slip loses no name.
  std::string recalledName_;
  Kind kind_ = Kind::Computer;
  Kind scoredAs_ = Kind::Computer;  ///< The score means nothing to players of another kind.
  bool keepScore_ = false;
  bool flipCoin_ = false;
};

}  // namespace lm
