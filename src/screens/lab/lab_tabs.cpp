#include "screens/lab/lab_tabs.hpp"

#include <cmath>

#include "activities/lab/lab_tabs.hpp"

namespace lm {
namespace {

using namespace theme;

struct PartLink {
  Text title;
  LabPart part;
  bool current = false;
  Look look;  ///< While it is current.
  Color ink;
};

void showPartLink(KeyForm& form, const PartLink& link, float grow) {
  Ui& ui = form.ui;
  Keys keys = form.lab->linkTo(link.part);
  // A link that followed the cursor would change the page at each step.
  if (link.part == form.lab->part()) keys.take("at");
  const Response response = ui.responseOf(ui.idFor(link.title));
  if (response.clicked && link.part != form.lab->part()) form.lab.go({keys});
  const float size = ui.viewport().width < 380 ? 14 : (ui.narrow() ? 15 : 17);
  const Node node{.role = Role::Link,
                  .name = link.title,
                  .value = "#" + keys.link(),
                  .flags = link.current ? kChecked : 0U,
                  .radius = link.look.radius,
                  .id = response.id};
  const Look idle{.fill = response.hovered ? kRule.faded(0.5F) : kClear, .radius = link.look.radius};
  const TextStyle style = kStrong.sized(size).colored(link.ink).centered();
  const float padding = ui.narrow() ? 5 : 14;
  const Box box{.grow = grow,
                .minWidth = std::ceil(ui.type().width(link.title, style)) + 2 * padding + 1,
                .minHeight = 34,
                .pad = {padding, 0},
                .justify = Align::Center,
                .look = link.current ? link.look : idle};
  ui.container(Element::Kind::Column, node, box, [&] { ui.caption(link.title, style); });
}

}  // namespace

void showLabTabs(KeyForm& form) {
  Ui& ui = form.ui;
  const float grow = ui.narrow() ? 1 : 0;
  const LabView* open = viewOf(form.lab->part());
  const auto show = [&](const Text& title, LabPart part, bool current, Color ink) {
    showPartLink(form, {title, part, current, {.fill = kInk, .radius = 11}, current ? kWhite : ink}, grow);
  };
  ui.row(Role::Navigation, say("Parts of the Lab"), {.grow = grow, .gap = 4, .align = Align::Center}, [&] {
    ui.row({.grow = grow, .pad = 3, .gap = 0, .look = {.fill = kSand, .radius = 14}}, [&] {
      for (int index = 0; index < std::ssize(kLabTabTitles); ++index) {
        const auto tab = static_cast<LabTab>(index);
        show(kLabTabTitles[index], form.lab->partLeftIn(tab), open != nullptr && open->tab == tab, kInk);
      }
    });
    ui.row({}, [&] { show(say("Findings"), LabPart::Findings, open == nullptr, kMuted); });
  });
}

void showLabViews(KeyForm& form) {
  Ui& ui = form.ui;
  const LabView* open = viewOf(form.lab->part());
  if (open == nullptr || form.lab->part() == LabPart::Winner) return;
  const float grow = ui.narrow() ? 1 : 0;
  ui.row(Role::Navigation, kLabTabTitles[static_cast<int>(open->tab)], {.grow = grow, .gap = 0}, [&] {
    for (const LabView& view : kLabViews) {
      if (view.tab != open->tab) continue;
      const bool current = &view == open;
      showPartLink(form, {view.title, view.part, current, {.fill = kSky, .radius = 17}, current ? kBlue : kMuted},
                   grow);
    }
  });
}

}  // namespace lm
