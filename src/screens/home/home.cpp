#include "screens/home/home.hpp"

#include "activities/assignment/progress.hpp"
#include "activities/ladder/stars.hpp"
#include "activities/learn/lesson.hpp"
#include "activities/play/last_assignment.hpp"
#include "activities/play/last_game.hpp"
#include "activities/play/match_state.hpp"
#include "screens/felt/faces.hpp"
#include "screens/felt/thumbnails.hpp"
#include "screens/home/game_tile.hpp"
#include "text/text.hpp"
#include "ui/controls.hpp"

namespace lm {
namespace {

using namespace theme;

constexpr std::string_view kFirstGamesOnHome[] = {"nim", "counter-on-a-board", "count-to-21"};
constexpr Preset kFieldDay{
    kFieldDayId,    0, phraseIn("a game drawn by chance", "Field Day"), phrase("New rules every time."), "",
    kFieldDaySketch};

struct Home : Activity {
  using Activity::Activity;
  [[nodiscard]] Place place() const override { return {}; }
  void follow(const SaveChanges& /*changes*/) override { lastGame = saved<LastGame>().summary(); }
  [[nodiscard]] const ladder::Stars& stars() const { return saved<ladder::Stars>(); }

  Text lastGame = saved<LastGame>().summary();
};

/// The one next step: the rival on the next rung.
void showNextStep(Ui& ui, Handle<Home> home) {
  const Preset* game = home->stars().nextGame();
  const int rung = game != nullptr ? home->stars().in(*game) : ladder::kTopRung;
  const int total = home->stars().earned();
  const Text stars = total > 0 ? sayCount("{count} star", "{count} stars", total) : say("Win a star");
  const Text where = game != nullptr ? game->title : say("You beat them all!");
  ui.row({.pad = {6, 6}, .gap = 4, .align = Align::Center, .justify = Align::Center, .look = kCard}, [&] {
    ui.row({.grow = 1, .minWidth = 190, .pad = {6, 2}, .gap = 8, .align = Align::Center, .wrap = false, .rigid = true},
           [&] {
             showRival(ui, rung, game != nullptr ? Mood::Calm : Mood::Happy, 52);
             ui.column({.grow = 1, .gap = -2, .rigid = true}, [&] {
               ui.row({.gap = 2, .align = Align::Center, .wrap = false}, [&] {
                 showStars(ui, 1, 1, 22);
                 ui.text(stars, kStrong);
               });
               ui.text(where, kNote.sized(15));
             });
           });
    ui.row({.pad = {6, 0}}, [&] {
      if (game != nullptr &&
          button(ui, say("Play {rival}", {{"rival", kRivals[rung].name}}), {.kind = ButtonKind::Gold, .padding = 12}))
        home.go(ladder::ladderOf(*game, rung));
    });
  });
}

void showHero(Ui& ui, Handle<Home> home, const Box& box) {
  const Preset& preset = presets().front();
  ui.card(box, [&] {
    showThumbnail(ui, preset, ui.narrow() ? 210 : 120, home->stars().in(preset));
    ui.column({.pad = {6, 0}, .gap = 0}, [&] {
      ui.heading(1, preset.title, kTitle.sized(ui.viewport().width < 1000 ? 28 : 36));
      ui.text(preset.tagline, kNote);
    });
    ui.row({.pad = {6, 4}}, [&] {
      if (button(ui, say("Play the computer"), {.kind = ButtonKind::Primary, .grow = 1, .height = 58}))
        home.go(gameAgainstRival(preset, home->stars()));
      if (button(ui, say("Play a friend"), {.grow = 1, .height = 58}))
        home.go(PlayPlace{.rules = linkTo(preset), .friends = true});
    });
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
      showNextStep(ui, home);
      showOthers(ui, home, width < 560 ? 2 : 3);
    } else {
      ui.row({.grow = 1, .gap = width < 1000 ? 12.0F : 20.0F, .wrap = false}, [&] {
        ui.column({.width = std::max(290.0F, std::min(width, 1900.0F) * 0.315F), .gap = 12}, [&] {
          showContinue(ui, home);
          showHero(ui, home, {.grow = width < 1000 ? 0.0F : 1.0F, .pad = 14});
          showNextStep(ui, home);
        });
        ui.column({.grow = 1, .gap = 14}, [&] { showOthers(ui, home, width < 1000 ? 2 : 3); });
      });
    }
  }

  static bool offerToContinue(Ui& ui, const Text& what, const Text& name) {
    bool pressed = false;
    ui.row({.align = Align::Center, .wrap = false}, [&] {
      ui.text(what, kStrong.sized(16), {.grow = 1});
      pressed =
          button(ui, say("Continue"), {.kind = ButtonKind::Gold, .height = 42, .key = name.english(), .name = name})
              .clicked;
    });
    return pressed;
  }

  static void showContinue(Ui& ui, Handle<Home> home) {
    const auto& work = home->saved<LastAssignment>();
    const bool hasWork = work.isOffered(home->context().today());
    const std::optional<ladder::LadderPlace> rung = home->stars().inHand();
    if (!hasWork && home->lastGame.empty() && !rung) return;
    ui.column({.pad = {14, 8}, .gap = 5, .look = {.fill = kSky, .radius = 18}}, [&] {
      if (hasWork &&
          offerToContinue(
              ui, say("Your assignment: {done} of {all} done", {{"done", work.achieved}, {"all", work.required}}),
              say("Continue your assignment")))
        home.go(AssignmentPlace{
            .tasks = work.tasks, .week = work.week, .form = work.form, .fromHome = true, .continued = true});
      if (!home->lastGame.empty() && offerToContinue(ui, home->lastGame, say("Continue your last game")))
        home.go(home->saved<LastGame>().place);
      if (rung && offerToContinue(ui, say("Your game against {rival}", {{"rival", kRivals[*rung->rung].name}}),
                                  say("Continue on the ladder")))
        home.go(*rung);
    });
  }

  static void showOthers(Ui& ui, Handle<Home> home, int columns) {
    std::vector<Preset> games(shownPresets().begin(), shownPresets().end());
    for (const std::string_view id : kFirstGamesOnHome) games.push_back(**findPreset(id));
    games.push_back(kFieldDay);
    ui.row({.grow = 1, .gap = ui.narrow() ? 10.0F : 14.0F, .columns = columns}, [&] {
      for (const Preset& game : games) {
        if (gameTile(ui, game, home->stars().in(game), kCard, 72)) home.go(gameAgainstRival(game, home->stars()));
      }
    });
    showBanner(ui, say("Make your own game"), say("Change the pile, the moves, the ending or the players."), [&] {
      if (button(ui, say("Set the rules"))) home.go(EditorPlace());
      if (button(ui, say("More games"))) home.go(GalleryPlace());
    });
    showBanner(ui, say("Can you find the secret?"), say("Work backwards from the end, one position at a time."), [&] {
      const auto& progress = home->saved<learn::Progress>();
      int solved = 0;
      for (int level = 0; level < learn::kDailyLevels; ++level)
        solved += progress.solvedDaily(home->context().today(), level) ? 1 : 0;
      const Text done = solved == learn::kDailyLevels ? say("Today’s puzzle: solved")
                                                      : say("Today’s puzzle: {solved} of {all}",
                                                            {{"solved", solved}, {"all", learn::kDailyLevels}});
      if (solved > 0 ? button(ui, done, {.kind = ButtonKind::Primary, .color = kWin, .icon = Shape::Check})
                     : button(ui, say("Today’s puzzle")))
        home.go(learn::PuzzlePlace{.daily = true});
      const int lesson = progress.nextLesson();
      if (button(ui, lesson > 0 ? progress.inviteTo(lesson) : say("Solve puzzles")))
        home.go(lesson > 0 ? learn::lessonPlace(lesson) : placeOf(learn::PuzzlePlace()));
    });
  }
};

}  // namespace

OpenedScreen openHome(Context& context) { return makeScreen<HomeScreen, Home>(context); }

}  // namespace lm
