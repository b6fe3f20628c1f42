#include "screens/routes.hpp"

#include "base/arrays.hpp"
#include "rules/games.hpp"
#include "screens/assignment/assignment_screen.hpp"
#include "screens/challenge/challenge_screen.hpp"
#include "screens/class/class_screen.hpp"
#include "screens/coach/coach_screen.hpp"
#include "screens/coach/paper_screen.hpp"
#include "screens/editor/editor_screen.hpp"
#include "screens/felt/family_view.hpp"
#include "screens/help/help_screen.hpp"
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

/// `open` takes the context and the screen's state.
template <ScreenState State, auto open>
constexpr Route route(Tab tab) {
  return {State::kView, tab,
          [](Context& context, Place place) -> OpenedScreen {
            Result<State> state = readFields<State>(std::move(place), Reading::Link);
            return state ? open(context, std::move(*state)) : state.problem();
          },
          [](Fields& fields) {
            State state;
            state.fields(fields);
            return placeOf(std::move(state));
          }};
}

/// A link may name the view that it would open anyway.
struct NamedPlayPlace : PlayPlace {
  static constexpr std::string_view kView = "play";
};

OpenedScreen openHomeOrPlay(Context& context, const PlayPlace& place) {
  const bool anothers = place.player && place.player != context.saves().player();
  return anothers || placeOf(place).link.empty() ? openHome(context) : openPlay(context, place);
}

void offerFirstGames() { offerGames(firstGames()); }

void offerAllGamesAndViews() {
  offerAllGames();
  offerAllViews();
}

// clang-format off
constexpr std::array kPlayRoutes{
    route<PlayPlace, openHomeOrPlay>(Tab::Play),
    route<NamedPlayPlace, openHomeOrPlay>(Tab::Play),
};

// web/src/engines.ts names these views too, to fetch no engine in vain.
constexpr auto kPupilRoutes = joinedArrays(kPlayRoutes, std::array{
    route<ChallengePlace, openChallenge>(Tab::Play),
    route<GalleryPlace, openGallery>(Tab::Play),
    route<ladder::LadderPlace, ladder::openLadder>(Tab::Play),
    route<learn::LearnPlace, learn::openLearn>(Tab::Learn),
    route<learn::MarkPlace, learn::openMarks>(Tab::Learn),
    route<learn::PuzzlePlace, learn::openPuzzles>(Tab::Learn),
    route<AssignmentPlace, openAssignment>(Tab::None),
});

constexpr auto kAllRoutes = joinedArrays(kPupilRoutes, std::array{
    route<EditorPlace, openEditor>(Tab::Play),
    route<record::RecordPlace, record::openRecord>(Tab::Play),
    route<learn::MeetingPlace, learn::openMeeting>(Tab::Coach),
    route<learn::ProjectorPlace, learn::openProjector>(Tab::Coach),
    route<LabPlace, openLab>(Tab::Lab),
    route<DeskPlace, openTournament>(Tab::Tournament),
    route<PairPlace, openPairMatch>(Tab::Tournament),
    route<ThirdPlace, openThirdGame>(Tab::Tournament),
    route<PracticePlace, openPractice>(Tab::Tournament),
    route<SecretPlace, openSolvedGame>(Tab::Tournament),
    route<CoachPlace, openCoach>(Tab::Coach),
    route<club::ClassPlace, club::openClassTable>(Tab::Coach),
    route<unit::WeekPlace, unit::openThisWeek>(Tab::Coach),
    route<SetPuzzlePlace, openCoachWithPuzzle>(Tab::Coach),
    route<PaperPlace, openPaper>(Tab::Coach),
    route<help::HelpPlace, help::openHelp>(Tab::Coach),
});
// clang-format on

}  // namespace

Routes playRoutes() { return {kPlayRoutes, playSaves(), offerFirstGames, openSolving, false}; }
Routes pupilRoutes() { return {kPupilRoutes, playSaves(), offerAllGamesAndViews, openSolving, false}; }
Routes allRoutes() { return {kAllRoutes, allSaves(), offerAllGamesAndViews, openAnyErrand}; }

}  // namespace lm
