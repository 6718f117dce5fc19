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
    /// The clause in words, without its negation, since the tick or cross shows that.
    [[nodiscard]] static QString phraseOf(const Sentences& words, Clause clause);
    /// Like phraseOf(), with a prefix if the clause belongs to an "any of these" group.
    [[nodiscard]] static QString textOf(const Sentences& words, const Clause& clause);

    /// Creates the chip. `menus` and `apply` are called only while `host` lives.
    [[nodiscard]] static QWidget* make(const Clause& clause, const QString& text, QWidget* host,
                                       const std::function<SketchMenus()>& menus,
                                       const std::function<void(const Change&)>& apply);
};

} // namespace mimica
