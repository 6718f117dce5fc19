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
    /// `name` is for screen readers. `openText` labels the choice of an open cue, such as "at once" or "never".
    CueField(const QString& name, const QString& openText, const Cue& cue);

    [[nodiscard]] Cue cue() const;

private:
    QComboBox* mWhen;
    QSpinBox* mSteps;
};

/// Creates a spin box for a whole number of steps, up to limits::durationSteps. `name` is for screen readers.
[[nodiscard]] QSpinBox* stepsBox(const QString& name, int least, int value);

} // namespace mimica
