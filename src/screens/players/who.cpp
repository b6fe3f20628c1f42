#include "screens/players/who.hpp"

#include <utility>

#include "activities/record/record_file.hpp"
#include "ui/controls.hpp"
#include "ui/fields.hpp"
#include "ui/picture.hpp"

namespace lm {
namespace {

using namespace theme;

struct OwnMarble {
  Color glass;
  Shape inside;
  Phrase name;
};

constexpr OwnMarble kOwnMarbles[kMarbleColors] = {
    {{0x6FA8FF}, Shape::Circle, phrase("Blue marble")},    {{0xFF8A80}, Shape::Diamond, phrase("Red marble")},
    {{0x7BD88F}, Shape::Triangle, phrase("Green marble")}, {{0xFFD54F}, Shape::Star, phrase("Yellow marble")},
    {{0xC39BFF}, Shape::Hexagon, phrase("Purple marble")}, {{0xFFA3D1}, Shape::Star, phrase("Pink marble")},
    {{0xFFAB5E}, Shape::Square, phrase("Orange marble")},  {{0x5FDDD3}, Shape::Pentagon, phrase("Turquoise marble")}};

constexpr Look kUnpicked{.fill = kPaper, .radius = 14, .borderWidth = 3};
constexpr Look kPicked{.fill = kSky, .radius = 14, .border = kBlue, .borderWidth = 3};

/// A button with no look of its own until it is pointed at.
Response quietButton(Ui& ui, const char* key, const Text& name, uint32_t flags, Content content) {
  const Response response = ui.responseOf(ui.idFor(key));
  ui.container(Element::Kind::Row,
               {.role = Role::Button, .name = name, .flags = flags, .radius = 12, .id = response.id},
               {.minWidth = 36,
                .minHeight = 42,
                .pad = {4, 0},
                .gap = 6,
                .align = Align::Center,
                .justify = Align::Center,
                .wrap = false,
                .look = {.fill = response.hovered ? kSand : kClear, .radius = 12}},
               content);
  return response;
}

}  // namespace

void showOwnMarble(Ui& ui, int marble, float size) {
  ui.picture({}, {.width = size, .height = size}, [marble, size](Picture& picture) {
    picture.painter.marble(picture.rect.centre(), size * 0.47F, kOwnMarbles[marble].glass);
    picture.painter.shape(kOwnMarbles[marble].inside, picture.rect.centre(), size * 0.2F, kWhite.faded(0.9F));
  });
}

void PlayerForm::openNew(const Players& players) {
  openFor({0, "", static_cast<int>(players.all.size()) % kMarbleColors});
}

void PlayerForm::openFor(const Child& child) {
  id_ = child.id;
  name_ = child.name;
  marble_ = child.marble;
  tried_ = false;
  justOpened_ = true;
}

bool PlayerForm::show(Ui& ui, Context& context, Intents& intents) {
  const Text problem = Players::load(context).whyNot(name_, id_);
  const Edit edit = textField(ui, say("Name or nickname"), name_,
                              {.hint = say("It stays on this device."), .problem = tried_ ? problem : Text()});
  if (edit.text) name_ = firstCharacters(*edit.text, kLongestPlayerName);
  if (std::exchange(justOpened_, false)) ui.focus(edit.id);
  ui.row(Role::RadioGroup, say("Your marble"), {.gap = 6, .columns = 4}, [&] {
    for (int marble = 0; marble < kMarbleColors; ++marble) {
      const Text name = kOwnMarbles[marble].name;
      const Response response = ui.responseOf(ui.idFor(name));
      ui.container(Element::Kind::Column,
                   {.role = Role::Radio,
                    .name = name,
                    .flags = marble == marble_ ? kChecked : 0U,
                    .radius = 14,
                    .id = response.id},
                   {.pad = 7, .align = Align::Center, .look = marble == marble_ ? kPicked : kUnpicked},
                   [&] { showOwnMarble(ui, marble, 44); });
      if (response.clicked) marble_ = marble;
    }
  });
  if (!button(ui, say("That’s me!"), {.kind = ButtonKind::Primary, .height = 52}) && !edit.submitted) return false;
  tried_ = true;
  if (!problem.empty()) {
    ui.focus(edit.id);
    return false;
  }
  intents.emplace_back([&context, isNew = id_ == 0, name = name_, marble = marble_] {
    isNew ? addPlayer(context, name, marble) : changePlayer(context, name, marble);
  });
  return true;
}

bool WhoPicker::show(Ui& ui, Context& context, Intents& intents) {
  if (inForm_) {
    const bool sent = form_.show(ui, context, intents);
    inForm_ = !button(ui, say("Back to the players"), {.kind = ButtonKind::Quiet}) && !sent;
    return sent;
  }
  const Players players = Players::load(context);
  bool picked = false;
  ui.row({.gap = 8, .columns = ui.viewport().width < 480 ? 2 : 3}, [&] {
    for (const Child& child : players.all) {
      const bool playing = child.id == players.presentId;
      const Box box{.pad = 10, .gap = 2, .align = Align::Center, .rigid = true, .look = playing ? kPicked : kUnpicked};
      if (!tile(ui, child.shownName(), playing ? say("Playing now") : Text(), box, [&] {
            showOwnMarble(ui, child.marble, 52);
            ui.caption(child.shownName(), kStrong.centered());
          }))
        continue;
      intents.emplace_back([&context, id = child.id] { switchPlayer(context, id); });
      picked = true;
    }
  });
  const Child& present = players.present();
  const bool guest = present.name.empty();
  // A name takes the guest's work with it, and that may be another child's.
  const bool blank = guest && context.saves().record().empty();
  ui.row({.gap = 8}, [&] {
    if (guest && button(ui, blank ? say("Pick my name") : say("{name}’s work is mine", {{"name", present.shownName()}}),
                        {.kind = blank ? ButtonKind::Primary : ButtonKind::Outline, .grow = 1})) {
      form_.openFor(present);
      inForm_ = true;
    }
    if (button(ui, say("I’m someone new"), {.grow = 1})) {
      form_.openNew(players);
      inForm_ = true;
    }
  });
  return picked;
}

void WhoButton::show(Ui& ui, bool withName) {
  const Child child = Players::load(context_).present();
  const Text name = say("{name}: change player", {{"name", child.shownName()}});
  const auto content = [&] {
    showOwnMarble(ui, child.marble, 28);
    const TextStyle style = kStrong.colored(kMuted).onOneLine();
    if (withName)
      ui.caption(child.shownName(), style, {.width = std::min(110.0F, ui.type().width(child.shownName(), style) + 4)});
  };
  if (!quietButton(ui, "player", name, 0, content)) return;
  open_ = true;
  picker_.reset();
}

void WhoButton::showDialog(Ui& ui, Intents& intents, bool mayLeave) {
  if (!open_) return;
  bool done = false;
  const bool closed = ui.dialog(say("Who is here?"), 480, [&] {
    done = picker_.show(ui, context_, intents);
    if (mayLeave && !picker_.inForm() && button(ui, say("My record"), {.kind = ButtonKind::Gold, .icon = Shape::Star}))
      intents.emplace_back([this] { context_.go(placeOf(record::RecordPlace())); });
  });
  open_ = !closed && !done;
}

void showSoundButton(Ui& ui, bool on, Borrowed<void()> onPress) {
  const auto paint = [on](Picture& picture) {
    const auto at = [&](float x, float y) { return picture.rect.centre() + Point{x, y}; };
    picture.painter.disc(at(-6, 7), 3.6F, kMuted);
    picture.painter.disc(at(5, 5), 3.6F, kMuted);
    picture.painter.line(at(-3.5F, 7), at(-3.5F, -8), kMuted, 2);
    picture.painter.line(at(7.5F, 5), at(7.5F, -10), kMuted, 2);
    picture.painter.line(at(-4.5F, -7), at(8.5F, -9), kMuted, 4);
    if (!on) picture.painter.line(at(-11, -11), at(12, 11), kDanger, 2.5F);
  };
  if (quietButton(ui, "sound", say("Sound"), kToggle | (on ? kChecked : 0U),
                  [&] { ui.picture({}, {.width = 26, .height = 26}, paint); }))
    onPress();
}

}  // namespace lm
