#include "activities/lab/map_figure.hpp"
#include "activities/lab/map_lab.hpp"
#include "activities/lab/sweep_words.hpp"
#include "screens/lab/lab_screen.hpp"
#include "screens/pager.hpp"
#include "solve/research/proof/theorem_words.hpp"
#include "ui/controls.hpp"
#include "ui/picture.hpp"
#include "ui/table.hpp"

namespace lm {
namespace {

using namespace theme;

constexpr float kMapHeight = 440;
constexpr int kMapStrips = 93;
constexpr int kCasesOnPage = 12;

void paintMapFigure(Painter& painter, const MapFigure& figure) {
  for (const MapFigure::Area& area : figure.areas) {
    std::vector<Point> corners;
    corners.reserve(area.corners.size());
    for (const Corner corner : area.corners) corners.push_back({corner.x, corner.y});
    painter.polygon(corners, {area.ink});
    // The soft edges of two pieces of one region would leave a seam.
    for (size_t side = 0; side < corners.size(); ++side)
      painter.line(corners[side], corners[(side + 1) % corners.size()], {area.ink}, 1);
  }
  for (const auto& [from, to, ink, width] : figure.strokes) painter.line({from.x, from.y}, {to.x, to.y}, {ink}, width);
  for (const auto& [at, text, badge, chosen] : figure.labels) {
    if (badge) painter.disc({at.x, at.y}, 10, kInk);
    if (badge && !chosen) painter.disc({at.x, at.y}, 9, kWhite);
    painter.text(Rect::around({at.x, at.y}, 40), text, {13, badge, chosen ? kWhite : kInk, Align::Center});
  }
  if (!figure.dot) return;
  painter.disc({figure.dot->x, figure.dot->y}, 8, kInk);
  painter.disc({figure.dot->x, figure.dot->y}, 6, kGold);
}

void paintMap(Picture& picture, Handle<MapLab> lab) {
  const Rect rect = picture.rect;
  const MapFigure::Frame frame{rect.x + 44, rect.y + 26, rect.width - 58, rect.height - 68, lab->zoomed()};
  paintMapFigure(picture.painter, MapFigure(*lab->theorem(), frame, lab->chosen(), lab->own()));
  // A tap tells only how far across its target it fell, so thin strips tell the height.
  const float height = frame.height / kMapStrips;
  for (int strip = 0; strip < kMapStrips; ++strip) {
    const Rect area{frame.left, frame.top + height * static_cast<float>(strip), frame.width, height};
    const Response response = picture.control("strip" + std::to_string(strip), {.role = Role::Spot}, area);
    if (const Event* tap = picture.ui.eventFor(response.id, EventKind::Activate)) {
      lab.send(&MapLab::pick,
               MapFigure::caseAt(*lab->theorem(), frame, {area.x + area.width * tap->across, area.centre().y}));
    }
  }
}

void showMapKey(Ui& ui, const proof::Theorem& theorem) {
  ui.row({.gap = 12}, [&] {
    for (const proof::Effect effect : effectsOf(theorem)) {
      ui.row({.gap = 5, .align = Align::Center, .wrap = false}, [&] {
        ui.picture({}, {.width = 22, .height = 22}, [effect](Picture& picture) {
          const Rect at = picture.rect;
          MapFigure swatch;
          swatch.addArea({{at.x, at.y}, {at.right(), at.y}, {at.right(), at.bottom()}, {at.x, at.bottom()}}, effect);
          paintMapFigure(picture.painter, swatch);
        });
        ui.caption(nameChange(changeOf(effect)), kBody.sized(15));
      });
    }
  });
}

class MapScreen final : public LabScreenOf<MapLab> {
  using LabScreenOf::LabScreenOf;

  void showForm(KeyForm& form) override { showRulesForm(form); }

  void showResults(KeyForm& form) override {
    Ui& ui = form.ui;
    const Handle<MapLab> lab = handle(form);
    if (lab->theorem() == nullptr) {
      ui.text(say("Proving it for every game…"), kSubtitle, {.pad = 4});
      return progressBar(ui, say("Work done"), lab->progress().value_or(0));
    }
    ui.row({.gap = 14, .align = Align::Start}, [&] {
      ui.column({.grow = 1.3F, .minWidth = std::min(340.0F, resultsWidth(ui)), .rigid = true}, [&] {
        ui.picture({}, {.height = kMapHeight}, [lab](Picture& picture) { paintMap(picture, lab); });
        ui.unseen(Role::Text, say("A map of the cases, over m/(m+n) and p/(m+n). The table of cases says the same."));
      });
      ui.column({.grow = 1, .minWidth = 240, .rigid = true}, [&] { showBeside(form, lab); });
    });
    ui.heading(2, say("The theorem"), kStrong, {.pad = {4, 0}});
    ui.text(lab->theoremInWords(), kBody.sized(16), {.pad = {4, 0}});
    showCases(ui, lab);
  }

  static void showBeside(KeyForm& form, Handle<MapLab> lab) {
    Ui& ui = form.ui;
    showMapKey(ui, *lab->theorem());
    showVerdict(ui, lab->explanation(), [&] {
      if (lab->chosen() && smallButton(ui, say("Play its smallest game"))) lab.go({lab->smallestLink(*lab->chosen())});
    });
    ui.text(say("Each point is a game: take m to n, or p as a special move. Every region is proved."), kBody.sized(16));
    ui.text(lab->ownInWords(), kBody.sized(16));
    form.tick("zoom", say("Zoom in on small special moves"), "yes");
  }

  void showCases(Ui& ui, Handle<MapLab> lab) {
    const std::vector<proof::Region>& regions = lab->theorem()->regions;
    const Pager::Portion shown = pager_.show(ui, static_cast<int>(regions.size()), kCasesOnPage);
    const std::vector<TableColumn> columns = {{.title = sayIn("of a theorem", "Case"), .width = 52},
                                              {sayIn("a case applies", "When")},
                                              {say("What happens"), 1.3F}};
    Table::show(ui, say("Cases of the theorem"), columns, shown.count, [&](Table& table, int row) {
      const int index = shown.first + row;
      table.cellOf([&] {
        const ButtonOptions options{.height = 34,
                                    .textSize = 15,
                                    .padding = 10,
                                    .toggled = lab->chosen() == index,
                                    .name = say("Case {number}", {{"number", index + 1}})};
        if (button(ui, numeral(index + 1), options)) lab.send(&MapLab::pick, index);
      });
      table.cell(lab->conditions(index), kStrong.sized(15));
      table.cell(proof::describeOutcome(regions[index].outcome), kBody.sized(15));
    });
  }

  Pager pager_;
};

}  // namespace

std::unique_ptr<LabScreen> mapScreen(Context& context) { return std::make_unique<MapScreen>(context); }

}  // namespace lm
