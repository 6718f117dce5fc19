#pragma once

#include "editor/core/workspace/workspace.h"

#include <QWidget>

class QLabel;
class QScrollArea;
class QVBoxLayout;

namespace mimica {

class CardWidget;

/// The Behaviour Editor: the cards of the selected class, and then those that it inherits.
class RulesPane : public QWidget {
    Q_OBJECT

public:
    explicit RulesPane(Workspace& workspace, QWidget* parent = nullptr);

    /// Shows a rule that is being taught, or the answers to "Why?", in place of the cards until that widget is deleted.
    void showInstead(QWidget* replacement);
    /// Unfolds the card that was added last.
    void unfoldNewest();

private:
    void refresh();
    void listRulesOf(const CharacterClass& type);
    void listGroup(const CharacterClass& type, const Group& group);
    void listCard(Id card);
    void listDivider(QWidget* divider);
    void showHint();
    void light(const Activity& activity);
    /// For the Director of a project with several scenes, it first asks which scenes the card is for.
    void offerEmptyCard(const QWidget* anchor);
    /// With a scene, the card starts with the condition that this scene is running.
    void addEmptyCard(Id scene);
    void reveal(CardWidget* card);
    void hideCards(bool hidden);

    Workspace& mWorkspace;
    QWidget* mHeading;
    QLabel* mPortrait;
    QLabel* mTitle;
    QScrollArea* mScroller;
    QWidget* mList;
    QLabel* mHint;
    QVBoxLayout* mDraftPlace;
    int mReplacementCount = 0;
    Id mShownClass = Id::None;
    /// Kept from one refresh to the next, so that a card's open menu or form outlives its own edits.
    std::map<Id, CardWidget*> mCards;
    /// During a refresh, the widgets from the previous listing that have not been reused yet.
    std::map<Id, CardWidget*> mSpare;
    std::vector<QWidget*> mDividers;
};

} // namespace mimica
