#include "activities/play/last_game.hpp"

#include "activities/play/narration.hpp"
#include "rules/games.hpp"
#include "text/text.hpp"

namespace lm {
namespace {

constexpr int kVersion = 1;

}  // namespace

void rememberGame(Context& context, const Match& match) {
  if (match.record().fullLength() == 0) return;

  const Place place = match.gamePlace();
  context.writeSave(kLastGameSave, kVersion,
                    match.over() ? Keys{} : Keys{{"link", place.link.link()}, {"memo", place.memo.link()}});
}

std::optional<LastGame> recallGame(Context& context) {
  const std::optional<Keys> save = context.readSave(kLastGameSave, kVersion);
  if (!save || save->empty()) return std::nullopt;
  const Result<Keys> link = Keys::parse(save->get("link"));
  const Result<Keys> memo = Keys::parse(save->get("memo"));
  const Place place{link ? *link : Keys{}, memo ? *memo : Keys{}};
  const Result<std::unique_ptr<Match>> opened = Match::open(context, place);
  if (!opened && !gamesOnOffer().whole && !place.link.empty()) return LastGame{place, say("Your last game")};
  if (!opened) {
    context.setAside(kLastGameSave);
    return std::nullopt;
  }
  const Match& match = **opened;
  const Text state = isOneNumber(match.rules()) ? describeSituation(match.game(), match.position())
                                                : say("move {number}", {{"number", match.record().length() + 1}});
  return LastGame{place, say("{title}: {state}", {{"title", match.game().title()}, {"state", state}})};
}

}  // namespace lm
