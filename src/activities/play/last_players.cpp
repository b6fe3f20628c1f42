#include "activities/play/last_players.hpp"

#include "rules/values.hpp"

namespace lm {
namespace {

constexpr int kPlayersVersion = 1;
constexpr int64_t kMinutesKept = 180;

int64_t minuteOf(const Context& context) { return static_cast<int64_t>(context.now() / 60'000); }

}  // namespace

void rememberPlayers(Context& context, const Match& match) {
  const Lineup lineup = match.nextLineup();
  if (!match.seated() || lineup.people() < lineup.size()) return;
  const bool named = std::ranges::any_of(lineup.players, [](const Player& player) { return !player.name.empty(); });
  if (!named && !lineup.teams && !lineup.hasScore()) {
    if (context.keeps(kLastPlayersSave)) context.forget(kLastPlayersSave);
    return;
  }
  Keys save{{"minute", std::to_string(minuteOf(context))}, {"seats", lineup.seats()}};
  save.setAll(lineup.memo());
  context.writeSave(kLastPlayersSave, kPlayersVersion, save);
}

std::optional<Lineup> recallPlayers(Context& context) {
  const std::optional<Keys> save = context.readSave(kLastPlayersSave, kPlayersVersion);
  if (!save) return std::nullopt;
  const Result<int64_t> minute = readNumber("", save->get("minute"), {0, limits::kPileToSolve});
  const auto players = static_cast<int>(listItems(save->get("seats")).size());
  const Result<Lineup> lineup = readLineup(save->get("seats"), std::clamp(players, 2, limits::kPlayers), *save);
  if (!minute || !lineup) {
    context.setAside(kLastPlayersSave);
    return std::nullopt;
  }
  if (minuteOf(context) <= *minute + kMinutesKept) return *lineup;
  context.forget(kLastPlayersSave);
  return std::nullopt;
}

}  // namespace lm
