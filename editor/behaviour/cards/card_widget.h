#pragma once

#include "asmobj/visual/edit/sketch.h"
#include "editor/behaviour/cards/card_menu.h"

#include <QFrame>
#include <QTimer>

class QCheckBox;
class QToolButton;
class QVBoxLayout;

namespace mimica {

class BranchEditor;
class CardAdvice;
class CardHeader;
class GeneralisationPanel;

/// Shows and edits one card in the rules of the class `viewer`. If that class only inherits the card, it is locked and
/// drawn with the viewer's picture.
class CardWidget : public QFrame {
    Q_OBJECT

public:
    CardWidget(Workspace& workspace, Id card, Id viewer, QWidget* parent = nullptr);

    /// Shows the card's current contents. The card must still be in the project.
    void refresh();
    /// Highlights the card briefly if any of its branches is among those that fired.
    void light(const std::set<Id>& firedBranches);
    void glow(std::chrono::milliseconds time);
    /// Opens the GeneralisationPanel of each branch.
    void unfold();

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

    [[nodiscard]] const Card& card() const;
    [[nodiscard]] const CharacterClass& owner() const;
    [[nodiscard]] bool isLocked() const { return owner().id != mViewer; }
    [[nodiscard]] Part makePart(const Sketch& sketch, std::size_t index);
    void edit(const QString& description, const std::function<void(Project&)>& change);
    [[nodiscard]] CardMenu commands() { return {mWorkspace, mCard, mViewer, this}; }
    void openMenu(void (CardMenu::*fill)(QMenu&) const, const QWidget* anchor);
    void keep(Sketch edited);
    void setFrame(Frame frame);

    Workspace& mWorkspace;
    Id mCard;
    Id mViewer;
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
    QTimer mGlow;
};

} // namespace mimica
