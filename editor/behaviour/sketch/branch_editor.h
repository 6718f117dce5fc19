#pragma once

#include "editor/behaviour/sketch/sketch_menus.h"

#include <QWidget>

class QBoxLayout;
class QGridLayout;
class QLabel;

namespace mimica {

class ArrowSign;
class SketchPicture;

/// One branch of a card: its two pictures, a chip for each clause that no picture shows, and its sentence.
class BranchEditor : public QWidget {
    Q_OBJECT

public:
    BranchEditor(Workspace& workspace, const Sketch& sketch, bool isOtherwise, QWidget* parent = nullptr);

    void present(const Sketch& sketch, bool editable);
    /// Adds a button to the row with "+ Condition" and "+ Action". That row is hidden while the branch is not editable.
    void addButton(QWidget* button);
    /// From now on, leaves out both pictures of a branch that says what to do and when, if they show none of it.
    void hideIdlePictures() { mHidesIdlePictures = true; }

Q_SIGNALS:
    void edited(const mimica::Sketch& sketch);

private:
    [[nodiscard]] SketchMenus menus();
    void apply(const Change& change);
    void arrangePictures();
    void showChips(bool editable);
    [[nodiscard]] QWidget* chipOf(const Clause& clause, const QString& text);

    Workspace& mWorkspace;
    Sketch mSketch;
    bool mIsOtherwise;
    bool mHidesIdlePictures = false;
    SketchPicture* mBefore;
    SketchPicture* mAfter;
    ArrowSign* mArrow;
    QGridLayout* mPictures;
    QBoxLayout* mChipColumns;
    std::array<QBoxLayout*, 2> mChips{};
    QLabel* mSentence;
    QWidget* mButtons;
};

} // namespace mimica
