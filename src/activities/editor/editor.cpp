#include "activities/editor/editor.hpp"

#include "text/text.hpp"

namespace lm {

Editor::Editor(Context& context, Game game, std::optional<Lineup> lineup, std::vector<const FamilyFields*> fields)
    : Activity(context),
      game_(std::move(game)),
      preset_(game_.preset),
      presetFamily_(game_.rules.family),
      lineup_(std::move(lineup)),
      form_(game_.rules, std::move(fields)) {}

Result<std::unique_ptr<Editor>> Editor::open(Context& context, Place place, std::vector<const FamilyFields*> fields) {
  const std::optional<std::string> seats = place.link.take("seats");
  Result<Game> game = readGame(place.link.empty() ? Keys{{"piles", "21"}} : place.link);
  if (!game) return game.problem();
  std::optional<Lineup> lineup;
  if (seats) {
    const Result<Lineup> read = readLineup(*seats, game->rules.players, place.memo);
    if (!read) return read.problem();
    lineup = *read;
    for (Player& player : lineup->players) player.wins = 0;
  }
  auto editor = std::make_unique<Editor>(context, std::move(*game), std::move(lineup), std::move(fields));
  if (const Result<Keys> typed = Keys::parse(place.memo.get("form"))) {
    for (const auto& [field, text] : typed->entries()) editor->form_.set(field, text);
  }
  editor->reread();
  return editor;
}

Place Editor::place() const {
  Place place{{{"view", "make"}}, {}};
  place.link.setAll(game_.keys());
  if (lineup_ && lineup_->size() == game_.rules.players) {
    place.link.set("seats", lineup_->seats());
    place.memo = lineup_->memo();
  }
  place.memo.set("form", form_.fields().link());
  return place;
}

Text Editor::summary() const {
  return problem_ ? problem_->cause : paragraph({game_.startInWords(), game_.rulesInWords()});
}

void Editor::reread() {
  Result<Ruleset> rules = form_.rules();
  problem_ = rules ? std::nullopt : std::optional(rules.problem());
  if (!rules) return;
  const Preset* preset = rules->family == presetFamily_ ? preset_ : nullptr;
  game_ = {std::move(*rules), preset};
}

void Editor::set(const std::string& field, const std::string& text) {
  form_.set(field, text);
  reread();
}

void Editor::nudge(const std::string& field, int change) {
  form_.nudge(field, change);
  reread();
}

void Editor::play() {
  if (problem_) return;
  Place match = place();
  match.link.take("view");
  match.memo.take("form");
  go(std::move(match));
}

}  // namespace lm
