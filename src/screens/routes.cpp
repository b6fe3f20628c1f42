#include "screens/routes.hpp"

#include "rules/games.hpp"
#include "screens/assignment/assignment_screen.hpp"
#include "screens/class/class_screen.hpp"
#include "screens/coach/coach_screen.hpp"
#include "screens/coach/paper_screen.hpp"
#include "screens/editor/editor_screen.hpp"
#include "screens/felt/family_view.hpp"
#include "screens/home/home.hpp"
#include "screens/lab/lab.hpp"
#include "screens/ladder/ladder.hpp"
#include "screens/learn/learn.hpp"
#include "screens/play/play.hpp"
#include "screens/record/record_screen.hpp"
#include "screens/tournament/tournament.hpp"
#include "screens/unit/unit_screen.hpp"
#include "solve/all_games.hpp"
#include "solve/research/errands.hpp"
#include "solve/solver.hpp"

namespace lm {
namespace {

OpenedScreen openHomeOrPlay(Context& context, Place place) {
  return place.link.empty() ? openHome(context) : openPlay(context, std::move(place));
}

void offerFirstGames() { offerGames(firstGames()); }

void offerAllGamesAndViews() {
  offerAllGames();
  offerAllViews();
}

// clang-format off
constexpr Route kPlayRoutes[] = {
    {"", Tab::Play, openHomeOrPlay},
    {"play", Tab::Play, openHomeOrPlay},
};

constexpr Route kAllRoutes[] = {
    {"", Tab::Play, openHomeOrPlay},
    {"play", Tab::Play, openHomeOrPlay},
    {"make", Tab::Play, openEditor},
    {"games", Tab::Play, openGallery},
    {"ladder", Tab::Play, ladder::openLadder},
    {"record", Tab::Play, record::openRecord},
    {"learn", Tab::Learn, learn::openLearn},
    {"mark", Tab::Learn, learn::openMarks},
    {"puzzles", Tab::Learn, learn::openPuzzles},
    {"meeting", Tab::Learn, learn::openMeeting},
    {"projector", Tab::Learn, learn::openProjector},
    {"lab", Tab::Lab, openLab},
    {"tournament", Tab::Tournament, openTournament},
    {"pair", Tab::Tournament, openPairMatch},
    {"practice", Tab::Tournament, openPractice},
    {"secret", Tab::Tournament, openSolvedGame},
    {"coach", Tab::Coach, openCoach},
    {"class", Tab::Coach, club::openClassTable},
    {"unit", Tab::Coach, unit::openUnit},
    {"paper", Tab::Coach, openPaper},
    {"assignment", Tab::None, openAssignment},
};
// clang-format on

}  // namespace

Routes playRoutes() { return {kPlayRoutes, offerFirstGames, openSolving, false}; }
Routes allRoutes() { return {kAllRoutes, offerAllGamesAndViews, openAnyErrand}; }

}  // namespace lm
