#pragma once

#include "editor/core/workspace/workspace.h"

#include <QCoreApplication>

class QAction;
class QMenu;
class QWidget;

namespace mimica {

/// Builds the menu of commands for a whole card. The viewer is the class whose rules are being shown, which may only
/// inherit the card.
class CardMenu {
    Q_DECLARE_TR_FUNCTIONS(mimica::CardMenu)

public:
    /// Dialogs open over `host`.
    CardMenu(Workspace& workspace, Id card, Id viewer, QWidget* host)
        : mWorkspace(&workspace), mCard(card), mViewer(viewer), mHost(host) {}

    void fill(QMenu& menu) const;
    void addSymmetries(QMenu& menu) const;
    /// Gives the viewer its own version of an inherited card.
    void doDifferently() const;

private:
    using Edit = std::function<void(Project&)>;

    [[nodiscard]] const Card& card() const { return *mWorkspace->project().findCard(mCard); }
    [[nodiscard]] const CharacterClass& owner() const { return *mWorkspace->project().ownerOf(mCard); }
    QAction* add(QMenu& menu, const QString& icon, const QString& text, const Edit& edit) const;
    void addGroups(QMenu& menu) const;
    void askForNameAndNote() const;
    /// Suggests a method name: the first word of the card's first action.
    [[nodiscard]] std::string methodName() const;

    Workspace* mWorkspace;
    Id mCard;
    Id mViewer;
    QWidget* mHost;
};

} // namespace mimica
