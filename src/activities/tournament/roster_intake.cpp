#include "activities/tournament/roster_intake.hpp"

namespace lm {

void RosterIntake::read(Context& context, const std::string& text) {
  if (text == text_) return;
  text_ = text;
  waiting_ = !trim(text).empty();
  if (waiting_) return context.request(effects::readCells(text, rosterSeparator(text)));
  *this = {};
}

void RosterIntake::receive(const Message& news) {
  if (!waiting_) return;
  if (news.kind == "no-cells")
    preview_ = Problem{"", say("The part of Last Marble that reads lists did not load. Connect once, and reload.")};
  if (news.kind != "cells" || news.part(0) != text_) return;
  waiting_ = false;
  cells_ = unpackCells(news.part(1));
  if (news.part(2).empty()) return setOptions(options_);
  preview_ = Problem{"", say("Row {row} has a quotation mark that is out of place or never closed.",
                             {{"row", notation(news.part(2))}})};
}

void RosterIntake::setOptions(const RosterOptions& options) {
  options_ = options;
  preview_ = readRoster(cells_, rosterSeparator(text_), options_);
}

}  // namespace lm
