#include "screens/chrome.hpp"

#include <algorithm>

#include "activities/language.hpp"
#include "text/text.hpp"
#include "ui/controls.hpp"
#include "ui/picture.hpp"

namespace lm {
namespace {

constexpr float kLogoSize = 32;
constexpr float kSpeakerWidth = 44;
constexpr float kSmallButton = 36;
constexpr float kPlayerNameWidth = 120;
constexpr float kHeaderGap = 8;
constexpr float kDeviceNoteHeight = 38;
constexpr TextStyle kNameStyle = theme::kSubtitle.sized(22).onOneLine();
constexpr float kWidestPage = 1900;

struct TabLink {
  Tab tab;
  Phrase label;
  std::string_view view;
};

constexpr TabLink kTabLinks[] = {{Tab::Play, phraseIn("a part of the site", "Play"), ""},
                                 {Tab::Learn, phraseIn("a part of the site", "Learn"), "learn"},
                                 {Tab::Lab, phraseIn("a part of the site", "Lab"), "lab"},
                                 {Tab::Tournament, phraseIn("a part of the site", "Tournament"), "tournament"},
                                 {Tab::Coach, phraseIn("a part of the site", "Coach"), "unit"}};

bool roomy(const Ui& ui) { return ui.viewport().width >= 1000 && ui.viewport().height >= 600; }
float margin(const Ui& ui) { return roomy(ui) ? 24 : 12; }
float headerHeight(const Ui& ui) { return roomy(ui) ? 64 : 54; }
float footHeight(const Ui& ui) { return roomy(ui) ? 20 : 12; }

void showLogo(Ui& ui, bool withName) {
  ui.picture({}, {.width = kLogoSize, .height = kLogoSize},
             [](Picture& picture) { picture.painter.marble(picture.rect.centre(), 15, theme::kAmberGlass); });
  if (withName) ui.text(say("Last Marble"), kNameStyle);
}

void paintSpeaker(Picture& picture) {
  const Point at = picture.rect.centre();
  const Point horn[] = {{at.x - 8, at.y - 3}, {at.x, at.y - 10}, {at.x, at.y + 10}, {at.x - 8, at.y + 3}};
  picture.painter.polygon(horn, theme::kMuted);
  picture.painter.fill({at.x - 12, at.y - 4, 7, 8}, theme::kMuted, 2);
  picture.painter.fill({at.x + 3, at.y - 4, 3, 8}, theme::kMuted, 1.5F);
  picture.painter.fill({at.x + 9, at.y - 8, 3, 16}, theme::kMuted, 1.5F);
}

/// Hands out the header's width, to what matters most first, since labels differ in length between languages.
class HeaderRoom {
 public:
  explicit HeaderRoom(const Ui& ui)
      : type_(ui.type()), left_(std::min(ui.viewport().width, kWidestPage) - 2 * margin(ui) + kHeaderGap) {}

  [[nodiscard]] float widthOf(const Text& label, float padding, const TextStyle& style = theme::kStrong) const {
    return type_.width(label, style) + 2 * padding + 1;
  }
  /// For what is shown in any case, so that nothing of less weight gets its room.
  void reserve(float width) { left_ -= width + kHeaderGap; }
  /// Takes the room if there is so much.
  bool take(float width) {
    if (width + kHeaderGap > left_) return false;
    left_ -= width + kHeaderGap;
    return true;
  }

 private:
  const Typesetter& type_;
  float left_;
};

void showErasingNote(Ui& ui, const Context& context) {
  const Device& device = context.device();
  if (!device.erasesSaves || !context.saves().storageWorks() || device.framed || device.singleFile) return;
  ui.text(say("This browser may erase saved work after 7 days without a visit. Save your work to a file, or install "
              "Last Marble from the Share menu."),
          theme::kNote.sized(15).centered());
}

}  // namespace

float mainHeight(const Ui& ui) { return ui.viewport().height - headerHeight(ui) - footHeight(ui); }

Tab tabLeadingTo(std::string_view view) {
  const TabLink* found = std::ranges::find(kTabLinks, view, &TabLink::view);
  return found == std::end(kTabLinks) ? Tab::None : found->tab;
}

void Chrome::show(Ui& ui, Screen& screen, Tab currentTab, Intents& intents) {
  if (!context_.language().fixed()) ui.inEveryDialog([&] { showLanguages(ui, 1, intents); });
  showHeader(ui, screen, currentTab, intents);
  ui.column(Role::Main, {}, {.grow = 1, .maxWidth = kWidestPage, .pad = {margin(ui), 0}, .gap = 12}, [&] {
    // Above the screen, since below it may be out of sight.
    if (!noteInHeader_) showWarning(ui);
    if (screen.isHome() || screen.standsAlone()) offerPlainPage(ui, intents);
    screen.show(ui, intents);
    const bool keepsWork = screen.isHome() || currentTab == Tab::Coach || currentTab == Tab::Tournament;
    if (keepsWork && !screen.standsAlone()) showErasingNote(ui, context_);
    // The note comes a moment after the page, so its room is kept, or it would move a button from under a finger.
    if (!noteInHeader_ && screen.isHome() && !context_.device().framed && !context_.device().singleFile)
      ui.column({.minHeight = kDeviceNoteHeight, .justify = Align::Center}, [&] { showDeviceNote(ui, true, intents); });
  });
  ui.column({.height = footHeight(ui)}, [] {});

  who_.showDialog(ui, intents, !screen.standsAlone());
  code_.show(ui, {screen.activity(), intents});
  if (dialog_ != Dialog::None) showMenu(ui, currentTab, intents);
  ui.inEveryDialog(nullptr);
}

void Chrome::showMenu(Ui& ui, Tab currentTab, Intents& intents) {
  const bool menu = dialog_ == Dialog::Menu;
  const bool closed = ui.dialog(menu ? say("Menu") : say("Settings"), 480, [&] {
    if (menu) ui.column(Role::Navigation, say("Menu"), {.gap = 4}, [&] { showTabs(ui, currentTab, intents); });
    if (codeInMenu_ && button(ui, say("Enter a code"))) {
      dialog_ = Dialog::None;
      code_.open();
    }
    if (menu) ui.heading(3, say("Settings"), theme::kSubtitle);
    showSettings(ui, intents);
  });
  if (closed) dialog_ = Dialog::None;
}

void Chrome::offerPlainPage(Ui& ui, Intents& intents) {
  const std::string lacking = context_.language().lacking();
  if (lacking.empty() || settings().plainPage) return;
  ui.row({.pad = {12, 6}, .gap = 8, .align = Align::Center, .look = theme::kInfo}, [&] {
    // The name of her language is the one word here that she can surely read.
    ui.text(say("{language}? Your browser can translate the plain page.", {{"language", UserWords(lacking)}}),
            theme::kBody.sized(16), {.grow = 1, .minWidth = 200});
    if (button(ui, say("Use the plain page"), {.height = 40, .textSize = 16})) {
      intents.emplace_back([this] { context_.saves().change<Settings>([](Settings& all) { all.plainPage = true; }); });
    }
    if (button(ui, say("No, thanks"), {.kind = ButtonKind::Quiet, .height = 40, .textSize = 16}))
      intents.emplace_back([this] { context_.language().choose(std::string(context_.language().code())); });
  });
}

Text Chrome::warning() const {
  if (!context_.saves().storageWorks()) return say("Storage is blocked or full, so progress will not be kept.");
  return context_.saves().unreadable().empty()
             ? Text()
             : say("A save is damaged or too new, so some progress will not be kept.");
}

void Chrome::showWarning(Ui& ui) const {
  if (!warning().empty()) ui.alert(warning(), theme::kNote.sized(15).centered().colored(theme::kDanger));
}

void Chrome::showDeviceNote(Ui& ui, bool onHome, Intents& intents) {
  const Device& device = context_.device();
  const TextStyle style = theme::kNote.sized(15).centered();
  if (!warning().empty()) return;
  if (onHome && device.updateReady) {
    if (button(ui, say("Get the new version"), {.height = kDeviceNoteHeight, .textSize = 16}))
      intents.emplace_back([this] { context_.request({"update", {}}); });
  } else if (device.offlineReady) {
    ui.text(say("Ready to play offline"), style);
  }
}

void Chrome::showHeader(Ui& ui, Screen& screen, Tab currentTab, Intents& intents) {
  const Language& language = context_.language();
  const Device& device = context_.device();
  HeaderRoom room(ui);
  if (language.hasVoice()) room.take(kSpeakerWidth);
  if (!language.fixed()) room.take(room.widthOf(UserWords(language.options().back().name), 10));
  room.take(std::max(room.widthOf(say("Settings"), 8), room.widthOf(say("Menu"), 8)));
  const bool withPlayer = screen.isPersonal() || currentTab == Tab::Play || currentTab == Tab::Learn;
  if (withPlayer) room.take(kSmallButton);
  // Home always has room for it. Other screens of a child's may leave it to the menu.
  const bool forChild = !screen.standsAlone() && (currentTab == Tab::Play || currentTab == Tab::Learn);
  const float codeWidth = room.widthOf(say("Code"), 8);
  bool withCode = screen.isHome() && room.take(codeWidth);
  const bool withSound = room.take(kSmallButton);
  const bool withLogo = room.take(kLogoSize);
  room.reserve(screen.widthInHeader(ui));
  const Box tabsBox{.pad = {roomy(ui) ? 12.0F : 0.0F, 0}, .gap = roomy(ui) ? 6.0F : 0.0F, .wrap = false};
  float tabsWidth = 2 * tabsBox.pad.x;
  for (const TabLink& tab : kTabLinks) tabsWidth += room.widthOf(tab.label, linkPadding(ui)) + tabsBox.gap;
  const bool withTabs = !screen.standsAlone() && !ui.narrow() && room.take(tabsWidth);
  withCode = withCode || (forChild && room.take(codeWidth));
  codeInMenu_ = forChild && !withCode;
  const bool withName = room.take(room.widthOf(say("Last Marble"), 0, kNameStyle));
  const bool withFullScreen = device.framed && !ui.narrow() && room.take(room.widthOf(say("Full screen"), 14));
  const bool withPlayerName = withPlayer && room.take(kPlayerNameWidth);
  // A warning may take two lines.
  const float noteWidth =
      warning().empty() ? room.widthOf(say("Ready to play offline"), 8) : room.widthOf(warning(), 0) / 2;
  noteInHeader_ = roomy(ui) && room.take(noteWidth);
  const bool wholeCode = withCode && room.take(room.widthOf(say("Enter a code"), 8) - codeWidth);

  const Box box{.maxWidth = kWidestPage,
                .minHeight = headerHeight(ui),
                .pad = {margin(ui), 0},
                .gap = kHeaderGap,
                .align = Align::Center,
                .wrap = false};
  ui.row(Role::Banner, {}, box, [&] {
    if (withLogo) showLogo(ui, withName);
    if (withTabs) ui.row(Role::Navigation, say("Screens"), tabsBox, [&] { showTabs(ui, currentTab, intents); });
    screen.showInHeader(ui, intents);
    if (noteInHeader_) showWarning(ui);
    if (noteInHeader_) showDeviceNote(ui, screen.isHome(), intents);
    // The device's voices may come late, and here their button moves no other.
    if (language.hasVoice()) showReadAloud(ui);
    if (withFullScreen) showFullScreenButton(ui, true, intents);
    if (withCode && button(ui, wholeCode ? say("Enter a code") : say("Code"),
                           {.height = 40, .padding = 8, .key = "code", .name = say("Enter a code")}))
      code_.open();
    if (withPlayer) who_.show(ui, withPlayerName);
    if (withSound) showSoundButton(ui, settings().soundOn(device), [&] { toggleSound(intents); });
    showLanguages(ui, 1, intents);
    const bool menu = !screen.standsAlone() && !withTabs;
    if (button(ui, menu ? say("Menu") : say("Settings"),
               {.kind = ButtonKind::Quiet, .height = 42, .padding = 8, .key = "menu"})) {
      dialog_ = menu ? Dialog::Menu : Dialog::Settings;
    }
  });
}

void Chrome::toggleSound(Intents& intents) {
  intents.emplace_back([this] {
    context_.saves().change<Settings>(
        [&](Settings& settings) { settings.sound = !settings.soundOn(context_.device()); });
  });
}

void Chrome::showReadAloud(Ui& ui) {
  const Box box{.width = kSpeakerWidth, .height = 42, .look = {.fill = theme::kPaper, .radius = 13}};
  if (tile(ui, say("Read aloud"), {}, box, [&] { ui.picture({}, {.grow = 1}, paintSpeaker); })) readAloud_ = true;
}

void Chrome::showTabs(Ui& ui, Tab currentTab, Intents& intents) {
  for (const auto& [tab, label, view] : kTabLinks) {
    const Keys keys = view.empty() ? Keys{} : Keys{{"view", std::string(view)}};
    if (link(ui, label, "#" + keys.link(), tab == currentTab))
      intents.emplace_back([this, keys] { context_.go({keys}); });
  }
}

void Chrome::showLanguages(Ui& ui, size_t most, Intents& intents) {
  if (context_.language().fixed()) return;
  size_t shown = 0;
  for (const auto& [code, name] : context_.language().options()) {
    if (code == context_.language().code() || shown == most) continue;
    // Keyed by its place, so that the focus stays on it when it turns into the way back.
    const std::string key = "language " + std::to_string(shown++);
    if (button(ui, UserWords(name), {.kind = ButtonKind::Quiet, .height = 42, .padding = 8, .key = key}))
      intents.emplace_back([this, chosen = code] { context_.language().choose(chosen); });
  }
}

void Chrome::showFullScreenButton(Ui& ui, bool quiet, Intents& intents) {
  if (context_.device().canFullScreen &&
      button(ui, say("Full screen"), {.kind = quiet ? ButtonKind::Quiet : ButtonKind::Outline, .height = 42})) {
    intents.emplace_back([this] { context_.request(effects::toggleFullScreen()); });
  }
}

void Chrome::showSettings(Ui& ui, Intents& intents) {
  const auto option = [&](const Text& label, bool Settings::* member) {
    if (!checkbox(ui, label, settings().*member)) return;
    intents.emplace_back([this, member] {
      context_.saves().change<Settings>([&](Settings& settings) { settings.*member = !(settings.*member); });
    });
  };
  ui.column({.gap = 4}, [&] {
    if (checkbox(ui, say("Sound"), settings().soundOn(context_.device()))) toggleSound(intents);
    option(say("Number keys make moves"), &Settings::numberKeys);
    option(say("Keep pictures still"), &Settings::stillPictures);
    option(say("Plain page, with no pictures"), &Settings::plainPage);
  });
  // The header has room for one other language.
  const size_t languages = context_.language().options().size();
  if (languages > 2) ui.row({}, [&] { showLanguages(ui, languages, intents); });
  ui.row({}, [&] {
    showFullScreenButton(ui, false, intents);
    if (context_.device().framed && button(ui, say("Open in a new tab"), {.height = 42}))
      intents.emplace_back([this] { context_.request({"own-tab", {}}); });
    if (!context_.device().singleFile) {
      link(ui, say("Licences"), "notices.txt");
    } else if (button(ui, say("Save the licences"), {.height = 42})) {
      intents.emplace_back([this] { context_.request({"save-notices", {}}); });
    }
  });
  for (const std::string& name : context_.saves().unreadable()) {
    ui.column({.pad = 12, .look = theme::kWarning}, [&] {
      ui.text(say("The save “{name}” is damaged, or from a newer version. It is kept as it is.",
                  {{"name", notation(name)}}),
              theme::kBody.sized(16));
      if (button(ui, say("Delete “{name}”", {{"name", notation(name)}})))
        intents.emplace_back([this, name] { context_.saves().erase(name); });
    });
  }
  ui.text(say("Last Marble {version}. Nothing that you type leaves this device until you hand it in.",
              {{"version", notation(std::string_view(LAST_MARBLE_VERSION))}}),
          theme::kNote);
}

}  // namespace lm
