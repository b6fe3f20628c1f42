#include "activities/players/players.hpp"

#include <algorithm>

#include "rules/values.hpp"

namespace lm {
namespace {

constexpr int kMostIds = 1'000'000;
// The loading page reads this save, so it holds the language of whoever is present.
constexpr const char* kSpokenSave = "language";

int numberOr(std::string_view written, int otherwise) {
  const Result<int64_t> number = readNumber("", written, {0, kMostIds});
  return number ? static_cast<int>(*number) : otherwise;
}

std::string tidyName(std::string_view typed) {
  return std::string(trim(firstCharacters(trim(typed), kLongestPlayerName)));
}

void save(Context& context, const Players& players) {
  Keys keys{{"now", std::to_string(players.presentId)}, {"next", std::to_string(players.nextId)}};
  for (const Child& child : players.all) {
    const std::string id = std::to_string(child.id);
    keys.setAll({{"name" + id, child.name}, {"marble" + id, std::to_string(child.marble)}});
    if (!child.language.empty()) keys.set("lang" + id, child.language);
  }
  context.writeSave(kPlayersSave, 1, keys);
  const std::string& code = players.present().language;
  if (!code.empty()) return context.writeSave(kSpokenSave, 1, {{"code", code}});
  if (context.keeps(kSpokenSave)) context.forget(kSpokenSave);
}

Child& presentIn(Players& players) { return *std::ranges::find(players.all, players.presentId, &Child::id); }

}  // namespace

Text Child::shownName() const { return name.empty() ? sayIn("a player with no name", "Guest") : UserWords(name); }

const Child& Players::present() const { return *std::ranges::find(all, presentId, &Child::id); }

const Child* Players::called(std::string_view name) const {
  const std::string wanted = lowerCase(tidyName(name));
  const auto found = std::ranges::find_if(all, [&](const Child& child) { return lowerCase(child.name) == wanted; });
  return found == all.end() ? nullptr : &*found;
}

Text Players::whyNot(std::string_view name, int id) const {
  if (id == 0 && all.size() >= kMostPlayersHere)
    return say("This device has no room for another player. Delete one first.");
  if (trim(name).empty()) return say("Type a name or a nickname.");
  const Child* other = called(name);
  return other != nullptr && other->id != id ? say("Somebody here has that name. Add a letter to tell you apart.")
                                             : Text();
}

Players Players::load(Context& context) {
  const Keys keys = context.readSave(kPlayersSave, 1).value_or(Keys());
  Players players{.presentId = context.player(), .nextId = numberOr(keys.get("next"), 0)};
  for (const auto& [key, name] : keys.entries()) {
    const int id = key.starts_with("name") ? numberOr(key.substr(4), 0) : 0;
    if (id == 0) continue;
    const std::string number = std::to_string(id);
    players.all.push_back(
        {id, tidyName(name), numberOr(keys.get("marble" + number), 0) % kMarbleColors, keys.get("lang" + number)});
  }
  if (std::ranges::count(players.all, players.presentId, &Child::id) == 0) players.all.push_back({players.presentId});
  for (const Child& child : players.all) players.nextId = std::max(players.nextId, std::min(child.id, kMostIds) + 1);
  presentIn(players).language = context.readSave(kSpokenSave, 1).value_or(Keys()).get("code");
  return players;
}

void switchPlayer(Context& context, int id) {
  Players players = Players::load(context);
  if (id == players.presentId || std::ranges::count(players.all, id, &Child::id) == 0) return;
  players.presentId = id;
  save(context, players);
}

void addPlayer(Context& context, std::string_view name, int marble, std::string language) {
  Players players = Players::load(context);
  if (!players.whyNot(name, 0).empty()) return;
  // A guest who has done nothing leaves no place behind.
  const bool blank = players.present().name.empty() && context.ownSaves().empty();
  if (language.empty()) language = players.present().language;
  if (blank) std::erase_if(players.all, [&](const Child& child) { return child.id == players.presentId; });
  players.presentId = players.nextId++;
  players.all.push_back({players.presentId, tidyName(name), marble, language});
  save(context, players);
}

void changePlayer(Context& context, std::string_view name, int marble) {
  Players players = Players::load(context);
  if (!players.whyNot(name, players.presentId).empty()) return;
  presentIn(players).name = tidyName(name);
  presentIn(players).marble = marble;
  save(context, players);
}

void offerLanguage(Context& context, const std::string& code) {
  if (!code.empty() && Players::load(context).present().language.empty())
    context.writeSave(kSpokenSave, 1, {{"code", code}});
}

void deletePlayer(Context& context) {
  Players players = Players::load(context);
  for (const std::string& name : context.ownSaves()) context.forget(name);
  std::erase_if(players.all, [&](const Child& child) { return child.id == players.presentId; });
  if (players.all.empty()) return context.forget(kPlayersSave);
  players.presentId = players.all.front().id;
  save(context, players);
}

}  // namespace lm
