#pragma once

#include "asmobj/model/syntax.h"

#include <QCoreApplication>

#include <functional>

namespace mimica {

class Run;

/// Says why a run has paused at a population explosion.
class CrowdWords {
    Q_DECLARE_TR_FUNCTIONS(mimica::CrowdWords)

public:
    /// Calls `say` with an explanation whenever the run pauses for that reason, for as long as `owner` lives. `quote`
    /// puts the firing that is to blame into words.
    static void follow(const Run& run, QObject& owner, const std::function<QString(const Rule&)>& quote,
                       const std::function<void(const QString&)>& say);
};

} // namespace mimica
