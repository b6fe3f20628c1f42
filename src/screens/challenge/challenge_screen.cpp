#include "screens/challenge/challenge_screen.hpp"

#include <algorithm>
#include <utility>

#include "activities/challenge/challenge.hpp"
#include "screens/copy_field.hpp"
#include "screens/paper/qr_code.hpp"
#include "screens/play/match_view.hpp"
#include "ui/controls.hpp"

namespace lm {
namespace {

class ChallengeScreen : public ScreenOf<Challenge> {
  using ScreenOf::ScreenOf;

  void view(Ui& ui, Handle<Challenge> challenge) override {
    const bool hadNews = std::exchange(hadNews_, challenge->hasNews());
    sending_ = challenge->hasNews() && (sending_ || (!hadNews && !challenge->match().over()));
    view_.show(ui, challenge.part(challenge->match()),
               {.underTitle = [&] { showOpening(ui, challenge); },
                .ending = [&] { showEnding(ui, challenge); },
                .waiting = [&] { showWaiting(ui, challenge); }});
    if (sending_ && ui.dialog(say("Send it to your friend"), 480, [&] { showSending(ui, challenge); }))
      sending_ = false;
  }

  static void showOpening(Ui& ui, Handle<Challenge> challenge) {
    if (!challenge->match().awaitsPerson()) return;
    ui.row({.gap = 6, .align = Align::Center}, [&] {
      ui.text(say("Make a move, then send it to your friend."), theme::kNote.sized(15), {.grow = 1, .minWidth = 130});
      const Text handOver =
          challenge->match().moveLog().length() == 0 ? say("My friend starts") : say("My friend is next");
      if (challenge->mayHandOver() && button(ui, handOver, {.height = 38, .textSize = 16, .padding = 8}))
        challenge.send(&Challenge::handOver);
    });
  }

  Response sendButton(Ui& ui) {
    const Response send =
        button(ui, say("Send it to your friend"), {.kind = ButtonKind::Primary, .grow = 1, .height = 50, .padding = 8});
    sending_ = sending_ || send.clicked;
    return send;
  }

  void showWaiting(Ui& ui, Handle<Challenge> challenge) {
    ui.row({}, [&] { sendButton(ui); });
    ui.row({.gap = 6}, [&] {
      const ButtonOptions small{.grow = 1, .height = 44, .textSize = 16, .padding = 6};
      if (button(ui, say("Scan their answer"), small)) challenge.send(&Challenge::useCamera);
      if (challenge->hasMoved() && button(ui, say("Take a move back"), small)) challenge.send(&Challenge::takeBack);
    });
    ui.alert(challenge->refusal());
  }

  void showEnding(Ui& ui, Handle<Challenge> challenge) {
    const bool toSend = challenge->hasNews();
    if (toSend) view_.focusAtEnd(ui, sendButton(ui));
    if (button(ui, say("Rematch"),
               {.kind = toSend ? ButtonKind::Outline : ButtonKind::Primary, .grow = 1, .height = 50}))
      challenge.send(&Challenge::rematch);
  }

  static void showSending(Ui& ui, Handle<Challenge> challenge) {
    const std::string address = challenge->address();
    if (address.empty()) return ui.alert(say("This game has too many moves for a link."));
    ui.text(say("Send this link, or show the QR code. It holds no names. Your friend answers the same way."),
            theme::kNote);
    const float side = std::clamp(ui.viewport().height - 380, 180.0F, 250.0F);
    ui.column({.align = Align::Center}, [&] { showQrCode(ui, address, side); });
    copyField(ui, challenge, say("Link"), address, say("Copy link"));
  }

  MatchView view_;
  bool hadNews_ = true;
  bool sending_ = false;
};

}  // namespace

OpenedScreen openChallenge(Context& context, ChallengePlace place) {
  return screenFor<ChallengeScreen>(Challenge::open(context, std::move(place)));
}

}  // namespace lm
