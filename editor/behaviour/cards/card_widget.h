#pragma once

#include "asmobj/visual/edit/sketch.h"
#include "editor/behaviour/cards/card_frame.h"
#include "editor/behaviour/cards/card_menu.h"

class QCheckBox;
class QLabel;
class QToolButton;
class QVBoxLayout;

namespace mimica {

class BranchEditor;
class CardAdvice;
class CardHeader;
class GeneralisationPanel;

/// An opened card, which can be edited. A locked one is drawn with the viewer's picture.
class CardWidget : public CardFrame {
    Q_OBJECT

public:
    CardWidget(Workspace& workspace, Id card, Id viewer, QWidget* parent = nullptr);

    void refresh() override;

Q_SIGNALS:
    void closeWanted();

private:
    /// The widgets of one branch. `whole` contains the others, and the "Otherwise" arrow of any branch but the first.
    struct Part {
        QWidget* whole;
        BranchEditor* editor;
        QToolButton* addOtherwise;
        GeneralisationPanel* generalisation;
        /// Null for the first branch.
        QToolButton* removeOtherwise = nullptr;
    };

    [[nodiscard]] Part makePart(const Sketch& sketch, std::size_t index);
    void edit(const QString& description, const std::function<void(Project&)>& change);
    [[nodiscard]] CardMenu commands() { return {workspace(), cardId(), viewer(), this}; }
    void openMenu(void (CardMenu::*fill)(QMenu&) const, const QWidget* anchor);
    void keep(Sketch edited);
    void setFrame(Frame frame);

    QLabel* mName;
    QLabel* mNote;
    QCheckBox* mSwitch;
    CardHeader* mHeader;
    QToolButton* mOrigin;
    QToolButton* mDifferently;
    QToolButton* mMore;
    QToolButton* mSymmetry;
    QToolButton* mPauses;
    QToolButton* mUnfold;
    CardAdvice* mAdvice;
    QVBoxLayout* mLayout;
    std::vector<Part> mParts;
};

} // namespace mimica
