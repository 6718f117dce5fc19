#pragma once

#include "asmobj/visual/edit/sketch.h"

#include <QFrame>

class QCheckBox;
class QPushButton;
class QToolButton;

namespace mimica {

class KeyButton;
class SketchSurface;

/// The bar under the teaching stage, for what cannot be shown by pointing: the key that triggers the rule, how long a
/// move takes, and what must not be at the actor's destination.
class TeachBar : public QFrame {
    Q_OBJECT

public:
    /// `surface` must outlive the bar.
    explicit TeachBar(SketchSurface& surface, QWidget* parent = nullptr);

private:
    /// The rule's first key condition, or null.
    [[nodiscard]] const Clause* key() const;
    [[nodiscard]] QToolButton* whenButton(const QString& text, const QString& tip, const std::string& when);
    void hear(const std::string& name);
    void offerGuards();
    /// The rule's last action that moves a character, or null.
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
