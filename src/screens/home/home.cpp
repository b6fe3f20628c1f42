#include "screens/home/home.hpp"

#include "activities/learn/lesson.hpp"
#include "activities/play/last_game.hpp"
#include "screens/codes/code_dialog.hpp"
#include "screens/felt/thumbnails.hpp"
#include "text/text.hpp"
#include "ui/controls.hpp"

namespace lm {
namespace {

using namespace theme;

constexpr size_t kPresetsOnHome = 6;
constexpr Preset kFieldDay{kFieldDayId,    0, phrase("Field Day"), phrase("A surprise game every time."), "",
                           kFieldDaySketch};

struct Home : Activity {
  explicit Home(Context& context) : Activity(context), lastGame(recallGame(context)) {}
  [[nodiscard]] Place place() const override { return {}; }

  std::optional<LastGame> lastGame;
  int nextLesson = learn::Progress::load(context_).nextLesson();
};

Keys linkTo(const Preset& preset) { return {{"game", std::string(preset.id)}}; }

void showThumbnail(Ui& ui, const Preset& preset, float leastHeight) {
  ui.picture({}, {.grow = 1, .minHeight = leastHeight},
             [preset](Picture& picture) { paintThumbnail(picture, preset); });
}

void showHero(Ui& ui, Handle<Home> home, const Box& box) {
  const Preset& preset = presets().front();
  ui.card(box, [&] {
    showThumbnail(ui, preset, ui.narrow() ? 210 : 160);
    ui.column({.pad = {6, 0}, .gap = 0}, [&] {
      ui.heading(1, preset.title, kTitle.sized(ui.viewport().width < 1000 ? 28 : 36));
      ui.text(preset.tagline, kNote);
    });
    ui.row({.pad = {6, 4}}, [&] {
      Keys link = linkTo(preset);
      if (button(ui, say("Play the computer"), {.kind = ButtonKind::Primary, .grow = 1, .height = 58})) {
        link.set("seats", "human,easy");
        home.go({link});
      }
      if (button(ui, say("Play a friend"), {.grow = 1, .height = 58})) home.go({link, {{"friends", "yes"}}});
    });
  });
}

void showTiles(Ui& ui, Handle<Home> home, const std::vector<Preset>& games, int columns, bool onCard) {
  ui.row({.grow = 1, .gap = ui.narrow() ? 10.0F : 14.0F, .columns = columns}, [&] {
    for (const Preset& game : games) {
      const Box box{.pad = 10, .gap = 4, .look = onCard ? Look{.fill = kPaper, .radius = 18} : kCard};
      const Response response = tile(ui, game.title, game.tagline, box, [&] {
        showThumbnail(ui, game, onCard ? 104 : 72);
        ui.column({.minHeight = ui.viewport().width < 1240 ? 68.0F : 0.0F, .pad = {6, 2}, .gap = 0}, [&] {
          ui.caption(game.title, kStrong.sized(ui.narrow() ? 17 : 19));
          ui.caption(game.tagline, kNote.sized(15));
        });
      });
      if (response.clicked) home.go({linkTo(game)});
    }
  });
}

void showBanner(Ui& ui, const Text& title, const Text& words, Content buttons) {
  ui.row({.pad = {18, 12}, .align = Align::Center, .look = kCard}, [&] {
    ui.column({.grow = 1, .minWidth = 220, .gap = 0}, [&] {
      ui.heading(2, title, kSubtitle);
      ui.text(words, kNote);
    });
    ui.row({.gap = 8}, buttons);
  });
}

class HomeScreen : public ScreenOf<Home> {
  using ScreenOf::ScreenOf;

  [[nodiscard]] bool isHome() const override { return true; }

  void view(Ui& ui, Handle<Home> home) override {
    const float width = ui.viewport().width;
    if (ui.narrow()) {
      showContinue(ui, home);
      showHero(ui, home, {.pad = 12});
      showOthers(ui, home, width < 560 ? 2 : 3);
    } else {
      ui.row({.grow = 1, .gap = width < 1000 ? 12.0F : 20.0F, .wrap = false}, [&] {
        ui.column({.width = std::max(290.0F, std::min(width, 1900.0F) * 0.315F), .gap = 12}, [&] {
          showContinue(ui, home);
          showHero(ui, home, {.grow = width < 1000 ? 0.0F : 1.0F, .pad = 14});
        });
        ui.column({.grow = 1, .gap = 14}, [&] { showOthers(ui, home, width < 1000 ? 2 : 3); });
      });
    }
    code_.show(ui, home);
    if (moreGames_) {
      const std::vector<Preset> rest(presets().begin() + kPresetsOnHome, presets().end());
      moreGames_ = !ui.dialog(say("More games"), 620, [&] { showTiles(ui, home, rest, 2, true); });
    }
  }

  static void showContinue(Ui& ui, Handle<Home> home) {
    if (!home->lastGame) return;
    ui.row({.pad = {14, 8}, .align = Align::Center, .wrap = false, .look = {.fill = kSky, .radius = 18}}, [&] {
      ui.text(home->lastGame->summary, kBody.sized(16), {.grow = 1});
      if (button(ui, say("Continue"), {.name = say("Continue your last game")})) home.go(home->lastGame->place);
    });
  }

  void showOthers(Ui& ui, Handle<Home> home, int columns) {
    std::vector<Preset> games(presets().begin() + 1, presets().begin() + kPresetsOnHome);
    games.push_back(kFieldDay);
    showTiles(ui, home, games, columns, false);
    showBanner(ui, say("Make your own game"), say("Change the pile, the moves, the ending or the players."), [&] {
      if (button(ui, say("Set the rules"))) home.go({{{"view", "make"}}});
      if (button(ui, say("More games"))) moreGames_ = true;
      code_.showButton(ui);
    });
    showBanner(ui, say("Can you find the secret?"), say("Work backwards from the end, one position at a time."), [&] {
      const int lesson = home->nextLesson;
      if (button(ui, say(lesson > 0 ? phrase("Start lesson {number}") : phrase("Solve puzzles"), {{"number", lesson}})))
        home.go({lesson > 0 ? learn::lessonLink(lesson) : Keys{{"view", "puzzles"}}});
    });
  }

  bool moreGames_ = false;
  CodeDialog code_;
};

}  // namespace

OpenedScreen openHome(Context& context) {
  return std::unique_ptr<Screen>(std::make_unique<HomeScreen>(std::make_unique<Home>(context)));
}

}  // namespace lm
