#include "activities/learn/own_marks.hpp"

namespace lm::learn {
namespace {

constexpr LessonStep kMarkIt{
    .aim = Aim::Mark,
    .prompt = phrase("Start at the end and work backwards. When you have enough marks, play the computer."),
    .found = phrase("Everything is marked! Now use your marks to beat the computer.")};
constexpr LessonStep kPlayIt{
    .aim = Aim::Choose,
    .scene = Scene::Marks,
    .prompt = phrase("Here is the game, with your own marks. Choose who starts, then beat the computer."),
    .help = {phrase("If the start is a W, let the computer go first."), phrase("Move to a W on every turn.")},
    .found = phrase("You beat a computer that never makes a mistake!")};

Game shortenedGame(Game game) {
  game.rules.start[0].x = std::min(game.rules.start[0].x, kLargestPileToMark);
  return game;
}

}  // namespace

bool canBeMarked(const Ruleset& rules) { return isOnePlace(rules) && rules.players == 2; }

Keys markingLink(const Game& game) {
  Keys link{{"view", "mark"}};
  link.setAll(game.keys());
  return link;
}

OwnMarks::OwnMarks(Context& context, Game game, const Keys& memo)
    : Activity(context), game_(std::move(game)), marking_(kMarkIt, shortenedGame(game_), memo) {
  if (memo.has("playing") && marking_.solver().state() == SolveState::Solved) startDuel(memo);
}

Result<std::unique_ptr<OwnMarks>> OwnMarks::open(Context& context, Place place) {
  if (place.link.empty()) place.link.set("game", presets().front().id);
  Result<Game> game = readGame(place.link);
  if (!game) return game.problem();
  if (!canBeMarked(game->rules))
    return Problem{"", say("Marks are for two players, with one pile or one counter on a board.")};
  return std::make_unique<OwnMarks>(context, std::move(*game), place.memo);
}

Place OwnMarks::place() const {
  Place place{markingLink(game_), marking_.memo()};
  if (!duel_) return place;
  place.memo.set("playing", "yes");
  place.memo.setAll(duel_->memo());
  return place;
}

void OwnMarks::startDuel(const Keys& memo) {
  ++serial_;
  duel_ = std::make_unique<Duel>(context_, kPlayIt, marking_.game(), context_.freshSeed(), memo, marking_.chart());
}

void OwnMarks::markAgain() {
  ++serial_;
  duel_.reset();
}

}  // namespace lm::learn
