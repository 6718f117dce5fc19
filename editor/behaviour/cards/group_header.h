#pragma once

#include "editor/core/workspace/workspace.h"

#include <QFrame>

namespace mimica {

/// The heading above the cards of a group, a method or a scene's goals. It is recreated after each edit.
class GroupHeader : public QFrame {
    Q_OBJECT

public:
    /// A scene's group of goals need not be in the project yet; the id of `group` is then Id::None.
    GroupHeader(Workspace& workspace, const CharacterClass& owner, Group group, bool editable,
                QWidget* parent = nullptr);

    [[nodiscard]] static QString titleOf(const Project& project, const CharacterClass& owner, const Group& group);

private:
    void openMenu(const QWidget* anchor);
    void offerModes(const QWidget* anchor);
    void askForName();
    void change(const QString& description, const std::function<void(Group&)>& edit);
    /// Offers the likely ways in which a scene is won or lost.
    void offerGoals(const QWidget* anchor, Outcome outcome);
    /// Adds a card to the group, with at most one action and one condition.
    void addCard(const std::optional<Clause>& action, const std::optional<Clause>& condition = {});

    Workspace& mWorkspace;
    Id mOwner;
    Group mGroup;
};

} // namespace mimica
