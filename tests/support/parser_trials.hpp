#pragma once

#include <string>
#include <string_view>

#include "activities/cards/card.hpp"
#include "activities/codes/codes.hpp"
#include "activities/language.hpp"
#include "activities/tournament/tournament_file.hpp"
#include "base/strings.hpp"
#include "screens/routes.hpp"
#include "support/page_faults.hpp"

// Gives any bytes at all to a parser, through the screen that uses it. For the fuzzer and damaged_input_test.cpp.
namespace lm::test {

struct Trial {
  bool accepted = false;
  std::string fault;  ///< "" where all that must be true is.
};

inline OpenedScreen openScreen(Context& context, std::string_view link, std::string_view memo = "") {
  Result<Keys> keys = Keys::parse(link);
  const Result<Keys> remembered = Keys::parse(memo);
  if (!keys) return keys.problem();
  const std::string view = lowerCase(keys->take("view").value_or(""));
  for (const Route& route : allRoutes().list) {
    if (route.view == view) return route.open(context, {*keys, remembered ? *remembered : Keys{}});
  }
  return Problem{"view", say("There is no such screen.")};
}

inline std::string faultOfScreen(Screen& screen) {
  static Ui ui;
  Intents intents;
  const Viewport viewport;
  ui.beginFrame(viewport, 0, std::nullopt);
  ui.column({}, [&] { screen.show(ui, intents); });
  return faultOfTree(ui.endFrame().tree, viewport.width);
}

/// A refusal gives its cause as a sentence, and changes no save.
inline Trial refusal(Context& context, const Problem& problem) {
  for (const Message& effect : context.takeEffects()) {
    if (effect.kind == "store" || effect.kind == "forget") return {.fault = "A refusal changed a save."};
  }
  const bool sentence = problem.cause.english().ends_with('.') || problem.cause.english().ends_with('?');
  return {.fault = sentence ? "" : "A refusal gives no cause: " + problem.line().english()};
}

/// A screen that opens is a sound page, and its own link opens the same place again.
inline Trial runAndReopen(Context& context, std::string_view link, std::string_view memo = "",
                          const Message& news = {}) {
  const OpenedScreen screen = openScreen(context, link, memo);
  if (!screen) return refusal(context, screen.problem());
  Activity& activity = (*screen)->activity();
  activity.receive(news);
  for (int slice = 0; slice < 3 && activity.dueAt(); ++slice) {
    context.setTime(context.now() + 1000);
    activity.advance(2000);
  }
  if (std::string fault = faultOfScreen(**screen); !fault.empty()) return {true, std::move(fault)};
  const Place place = activity.place();
  const OpenedScreen again = openScreen(context, place.link.link(), place.memo.link());
  if (!again) return {true, "Its own link is refused: " + again.problem().line().english()};
  const std::string second = (*again)->activity().place().link.link();
  return {true, second == place.link.link() ? "" : place.link.link() + " reopens as " + second};
}

/// A code that is read stands for a link, and that link's code stands for the same one.
inline Trial tryCode(Context& context, std::string_view typed) {
  const Result<Keys> link = readCode(typed);
  if (!link) return refusal(context, link.problem());
  const Result<Keys> again = readCode(codeFor(*link).value_or(""));
  const auto same = [&](const Keys::Entry& entry) { return again->get(entry.key) == entry.value; };
  if (!again || again->entries().size() != link->entries().size() || !std::ranges::all_of(link->entries(), same))
    return {true, "The code of " + link->link() + " stands for another link."};
  return runAndReopen(context, link->link());
}

inline std::string saveReadBy(std::string_view link) {
  if (link.starts_with("view=coach")) return "coach";
  if (link.starts_with("view=class")) return "class";
  if (link.starts_with("view=learn") || link.starts_with("view=puzzles")) return "learn";
  return link.empty() ? "last-game" : "tournament";
}

/// A save that cannot be read is left as it was, since a later release may have written it.
inline Trial trySave(Context& context, std::string_view link, const std::string& save) {
  const std::string name = saveReadBy(link);
  context.receive({"stored", {name, save}});
  const Trial trial = runAndReopen(context, link);
  if (context.keeps(name)) return trial;
  const bool kept = context.stored(name) != nullptr && *context.stored(name) == save;
  return {.fault = kept ? trial.fault : "A save that was not read was changed."};
}

/// A tournament that has lost its check line gets a true one, or no change would reach its fields.
inline std::string withCheckLine(std::string text) {
  if (!text.starts_with("last-marble=tournament") || text.find("check=") != std::string::npos) return text;
  if (!text.ends_with('\n')) text += '\n';
  return text + checkLine(text);
}

/// Any bytes as the facts of a card, with a true check. One that is read is written as a card that reads the same.
inline Trial tryCard(Context& context, std::string_view bytes) {
  const auto read = [](const std::string& letters) {
    return readCard(letters.substr(kCardStart.size(), letters.size() - kCardStart.size() - kCardEnd.size()));
  };
  const std::string letters = sealCard(std::string(bytes));
  const Result<Card> card = read(letters);
  if (!card) return refusal(context, card.problem());
  if (const Result<Card> again = read(writeCard(*card)); !again || *again != *card)
    return {true, "A card changes when it is written again."};
  return runAndReopen(context, "view=class", "", {"scanned", {letters, ""}});
}

/// The first line of a link is the link and the rest its memo; of a save or a file, the link that reads it.
inline Trial tryInput(std::string_view parser, std::string_view input) {
  const std::string_view first = input.substr(0, input.find('\n'));
  const std::string rest = withCheckLine(std::string(input.substr(std::min(input.size(), first.size() + 1))));
  allRoutes().offerGames();
  Context context;
  const Language language(context);
  context.setTime(1'800'000'000'000);
  if (parser == "code") return tryCode(context, input);
  if (parser == "card") return tryCard(context, input);
  if (parser == "file") return runAndReopen(context, first, "", {"file", {"chosen", rest}});
  if (parser == "scorm") return runAndReopen(context, first, "", {"lms-started", {rest}});
  return parser == "link" ? runAndReopen(context, first, rest) : trySave(context, first, rest);
}

}  // namespace lm::test
