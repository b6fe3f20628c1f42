#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/ui.hpp"

// Buttons and choices.
namespace lm {

enum class ButtonKind { Outline, Primary, Gold, Quiet };

struct ButtonOptions {
  ButtonKind kind = ButtonKind::Outline;
  bool enabled = true;
  float grow = 0;
  float height = theme::kControlHeight;
  float textSize = 18;
  float padding = 14;
  Color color = theme::kBlue;  ///< Of a Primary button.
  std::optional<Shape> icon;
  std::optional<bool> toggled;  ///< Makes it an on-off button.
  std::string key;              ///< Keeps focus on it while its label changes.
  Text name;                    ///< For screen readers, where the label is not enough. It should hold the label.
  std::string shortcut;         ///< As aria-keyshortcuts writes it: "3", "Control+Z".
  /// Whether two quick presses are two actions. By default they are for a tool, such as Undo or a stepper's plus, and
  /// for a button with a letter as its short cut. They are not for a Primary, Gold or on-off button.
  std::optional<bool> repeats;
};

Response button(Ui& ui, const Text& label, const ButtonOptions& options = {});

/// A whole card that is one button. Fill it with captions and pictures, since its name says it all.
Response tile(Ui& ui, const Text& name, const Text& description, Box box, Content content);

/// A link that looks like a tab. To a "#fragment" it is clicked like a button, and can be opened in a new tab too.
/// To anywhere else the browser opens it in a new tab.
Response link(Ui& ui, const Text& label, std::string_view address, bool current = false);

inline float linkPadding(const Ui& ui) { return ui.viewport().width < 1000 ? 11 : 18; }

/// Returns true when it is to be flipped.
bool checkbox(Ui& ui, const Text& label, bool checked);

/// Radio buttons as a row of pills, under a label. Returns the newly chosen one.
std::optional<int> choice(Ui& ui, const Text& label, const std::vector<Text>& options, int chosen,
                          bool showLabel = true, const Box& box = {});

/// A drop-down list, for more options than pills have room for.
std::optional<int> dropDown(Ui& ui, const Text& label, const std::vector<Text>& options, int chosen,
                            const Box& box = {});

void progressBar(Ui& ui, const Text& name, float part);

}  // namespace lm
