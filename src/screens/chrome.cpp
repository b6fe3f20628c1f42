#include "screens/chrome.hpp"

#include <algorithm>

#include "text/text.hpp"
#include "ui/controls.hpp"
#include "ui/picture.hpp"

namespace lm {
namespace {

constexpr float kNameNeeds = 385;
constexpr float kTabsNeed = 790;
constexpr float kNoteNeeds = 1240;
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
                                 {Tab::Coach, phraseIn("a part of the site", "Coach"), "coach"}};

bool roomy(const Ui& ui) { return ui.viewport().width >= 1000 && ui.viewport().height >= 600; }
float margin(const Ui& ui) { return roomy(ui) ? 24 : 12; }
float headerHeight(const Ui& ui) { return roomy(ui) ? 64 : 54; }
float footHeight(const Ui& ui) { return roomy(ui) ? 20 : 12; }

void showLogo(Ui& ui) {
  ui.picture({}, {.width = 32, .height = 32},
             [](Picture& picture) { picture.painter.marble(picture.rect.centre(), 15, theme::kAmberGlass); });
  if (ui.viewport().width >= kNameNeeds) ui.text(say("Last Marble"), theme::kSubtitle.sized(22).onOneLine());
}

}  // namespace

float mainHeight(const Ui& ui) { return ui.viewport().height - headerHeight(ui) - footHeight(ui); }

Tab tabLeadingTo(std::string_view view) {
  const TabLink* found = std::ranges::find(kTabLinks, view, &TabLink::view);
  return found == std::end(kTabLinks) ? Tab::None : found->tab;
}

void Chrome::show(Ui& ui, Screen& screen, Tab currentTab, Intents& intents) {
  showHeader(ui, screen, currentTab, intents);
  ui.column(Role::Main, {}, {.grow = 1, .maxWidth = kWidestPage, .pad = {margin(ui), 0}, .gap = 12}, [&] {
    screen.show(ui, intents);
    if (ui.viewport().width < kNoteNeeds) showDeviceNote(ui, screen.isHome(), intents);
  });
  ui.column({.height = footHeight(ui)}, [] {});

  if (dialog_ == Dialog::None) return;
  const bool menu = dialog_ == Dialog::Menu;
  const bool closed = ui.dialog(menu ? say("Menu") : say("Settings"), 480, [&] {
    if (menu) ui.column(Role::Navigation, say("Menu"), {.gap = 4}, [&] { showTabs(ui, currentTab, intents); });
    if (menu) ui.heading(3, say("Settings"), theme::kSubtitle);
    showSettings(ui, intents);
  });
  if (closed) dialog_ = Dialog::None;
}

void Chrome::showDeviceNote(Ui& ui, bool onHome, Intents& intents) {
  const Device& device = context_.device();
  const TextStyle style = theme::kNote.sized(15).centered();
  if (!device.storageWorks) {
    ui.text(say("Storage is blocked or full, so progress will not be kept."), style.colored(theme::kDanger));
  } else if (!context_.savesSetAside().empty()) {
    ui.text(say("A save can’t be read, so some progress will not be kept."), style.colored(theme::kDanger));
  } else if (onHome && device.updateReady) {
    if (button(ui, say("Get the new version"), {.height = 38, .textSize = 16}))
      intents.emplace_back([this] { context_.request({"update", {}}); });
  } else if (device.offlineReady && (onHome || ui.viewport().width >= kNoteNeeds)) {
    ui.text(say("Ready to play offline"), style);
  }
}

void Chrome::showHeader(Ui& ui, Screen& screen, Tab currentTab, Intents& intents) {
  const bool withTabs = !screen.standsAlone();
  const bool wide = ui.viewport().width >= kTabsNeed;
  const Box box{.height = headerHeight(ui),
                .maxWidth = kWidestPage,
                .pad = {margin(ui), 0},
                .gap = 8,
                .align = Align::Center,
                .wrap = false};
  ui.row(Role::Banner, {}, box, [&] {
    showLogo(ui);
    if (withTabs && wide) {
      ui.row(Role::Navigation, say("Screens"),
             {.pad = {roomy(ui) ? 24.0F : 4.0F, 0}, .gap = roomy(ui) ? 8.0F : 0.0F, .wrap = false},
             [&] { showTabs(ui, currentTab, intents); });
    }
    screen.showInHeader(ui, intents);
    if (ui.viewport().width >= kNoteNeeds) showDeviceNote(ui, screen.isHome(), intents);
    if (context_.device().framed && ui.viewport().width >= (withTabs ? 1100 : 620))
      showFullScreenButton(ui, true, intents);
    showLanguages(ui, 1, intents);
    const bool menu = withTabs && !wide;
    if (button(ui, menu ? say("Menu") : say("Settings"), {.kind = ButtonKind::Quiet, .height = 42, .key = "menu"})) {
      dialog_ = menu ? Dialog::Menu : Dialog::Settings;
    }
  });
}

void Chrome::showTabs(Ui& ui, Tab currentTab, Intents& intents) {
  for (const auto& [tab, label, view] : kTabLinks) {
    const Keys keys = view.empty() ? Keys{} : Keys{{"view", std::string(view)}};
    if (link(ui, label, "#" + keys.link(), tab == currentTab))
      intents.emplace_back([this, keys] { context_.go({keys}); });
  }
}

void Chrome::showLanguages(Ui& ui, size_t most, Intents& intents) {
  if (language_.fixed()) return;
  size_t shown = 0;
  for (const auto& [code, name] : language_.options()) {
    if (code == language_.code() || shown == most) continue;
    // Keyed by its place, so that the focus stays on it when it turns into the way back.
    const std::string key = "language " + std::to_string(shown++);
    if (button(ui, UserWords(name), {.kind = ButtonKind::Quiet, .height = 42, .padding = 8, .key = key}))
      intents.emplace_back([this, chosen = code] { language_.choose(chosen); });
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
    if (!checkbox(ui, label, settings_.*member)) return;
    intents.emplace_back([this, member] {
      settings_.*member = !(settings_.*member);
      settings_.save(context_);
    });
  };
  ui.column({.gap = 4}, [&] {
    option(say("Number keys make moves"), &Settings::numberKeys);
    option(say("Keep pictures still"), &Settings::stillPictures);
    option(say("Plain page, with no pictures"), &Settings::plainPage);
  });
  // The header has room for one other language.
  const size_t languages = language_.options().size();
  if (languages > 2) ui.row({}, [&] { showLanguages(ui, languages, intents); });
  ui.row({}, [&] {
    showFullScreenButton(ui, false, intents);
    if (!context_.device().singleFile) {
      link(ui, say("Licences"), "notices.txt");
    } else if (button(ui, say("Save the licences"), {.height = 42})) {
      intents.emplace_back([this] { context_.request({"save-notices", {}}); });
    }
  });
  for (const std::string& name : context_.savesSetAside()) {
    ui.column({.pad = 12, .look = theme::kWarning}, [&] {
      ui.text(say("The save “{name}” is damaged, or from a newer version. It is kept as it is.",
                  {{"name", notation(name)}}),
              theme::kBody.sized(16));
      if (button(ui, say("Delete “{name}”", {{"name", notation(name)}})))
        intents.emplace_back([this, name] { context_.forget(name); });
    });
  }
  ui.text(say("Last Marble {version}. Nothing that you type leaves this device.",
              {{"version", notation(std::string_view(LAST_MARBLE_VERSION))}}),
          theme::kNote);
}

}  // namespace lm
