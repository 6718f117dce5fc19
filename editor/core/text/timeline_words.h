#pragma once

#include "asmobj/timeline/track.h"

#include <QCoreApplication>

namespace mimica {

/// A timeline in words. Everything it returns is plain text.
class TimelineWords {
    Q_DECLARE_TR_FUNCTIONS(mimica::TimelineWords)

public:
    [[nodiscard]] static QString aspect(timeline::Aspect aspect);
    [[nodiscard]] static QString law(timeline::NormalizedAct::Law law);
    /// "meets".
    [[nodiscard]] static QString relation(timeline::Relation relation);
    /// "ends as the other begins".
    [[nodiscard]] static QString meaning(timeline::Relation relation);
    /// Returns a part's name. An act without a name is described by the aspects that it changes.
    [[nodiscard]] static QString name(const timeline::Address& part);
    /// Returns name(), preceded for an act by the name of its character.
    [[nodiscard]] static QString fullName(const timeline::Address& part);
};

} // namespace mimica
