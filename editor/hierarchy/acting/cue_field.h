#pragma once

#include "asmobj/model/lifetime.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace mimica {

/// Edits when something begins or ends.
class CueField : public QWidget {
    Q_OBJECT

public:
    /// `name` is for screen readers; `openText` says what an open cue means.
    CueField(const QString& name, const QString& openText, const Cue& cue);

    [[nodiscard]] Cue cue() const;

private:
    QComboBox* mWhen;
    QSpinBox* mSteps;
};

/// For a whole number of steps, up to the limit of cues. `name` is for screen readers.
[[nodiscard]] QSpinBox* stepsBox(const QString& name, int least, int value);

} // namespace mimica
