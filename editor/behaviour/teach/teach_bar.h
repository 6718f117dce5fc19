#pragma once

#include "asmobj/visual/edit/sketch.h"

#include <QFrame>

class QCheckBox;
class QPushButton;
class QToolButton;

namespace mimica {

class KeyButton;
class SketchSurface;

/// What cannot be pointed at on the stage: a key, how long a move takes, and what must not be where the actor goes.
class TeachBar : public QFrame {
    Q_OBJECT

public:
    /// `surface` must outlive the bar.
    explicit TeachBar(SketchSurface& surface, QWidget* parent = nullptr);

private:
    /// The rule's first key; null where it has none.
    [[nodiscard]] const Clause* key() const;
    [[nodiscard]] QToolButton* whenButton(const QString& text, const QString& tip, const std::string& when);
    void hear(const std::string& name);
    void offerGuards();
    /// Null where nobody moves.
    [[nodiscard]] const Clause* lastMove() const;
    void offerGlides();
    void refresh();

    SketchSurface& mSurface;
    KeyButton* mKey;
    QToolButton* mPressed;
    QToolButton* mHeld;
    QToolButton* mNoKey;
    QCheckBox* mOnlyIfEmpty;
    QPushButton* mUnless;
    QPushButton* mGlide;
};

} // namespace mimica
