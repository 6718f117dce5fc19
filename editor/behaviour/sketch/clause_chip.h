#pragma once

#include "editor/behaviour/sketch/sketch_menus.h"

#include <QCoreApplication>

#include <functional>

namespace mimica {

class Sentences;

/// A clause as a small button that opens its menu or form. A condition has a tick or a cross in front.
struct ClauseChip {
    Q_DECLARE_TR_FUNCTIONS(mimica::ClauseChip)

public:
    /// Without its negation, which the tick or cross says.
    [[nodiscard]] static QString phraseOf(const Sentences& words, Clause clause);
    /// The phrase, marked where it is a member of "any of these".
    [[nodiscard]] static QString textOf(const Sentences& words, const Clause& clause);

    /// `menus` and `apply` are called only while `host` lives.
    [[nodiscard]] static QWidget* make(const Clause& clause, const QString& text, QWidget* host,
                                       const std::function<SketchMenus()>& menus,
                                       const std::function<void(const Change&)>& apply);
};

} // namespace mimica
