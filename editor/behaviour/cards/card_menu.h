#pragma once

#include "editor/core/workspace/workspace.h"

#include <QCoreApplication>

class QAction;
class QMenu;
class QWidget;

namespace mimica {

/// What can be done to a whole card, as one class sees it.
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
    /// A name for a method, after what the card does.
    [[nodiscard]] std::string methodName() const;

    Workspace* mWorkspace;
    Id mCard;
    Id mViewer;
    QWidget* mHost;
};

} // namespace mimica
