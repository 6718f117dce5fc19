#pragma once

#include "editor/core/workspace/workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace mimica {

class VariableRow;

/// The world variables, or the attributes of one class, edited in place.
class VariableList : public QWidget {
    Q_OBJECT

public:
    /// The list shows the world variables until showAttributesOf() is called.
    explicit VariableList(Workspace& workspace, QWidget* parent = nullptr);

    void showAttributesOf(Id type);

private:
    using Variables = std::vector<Variable>;

    void edit(const QString& description, const std::function<void(Project&, Variables&)>& change);
    [[nodiscard]] VariableRow* makeRow(Id variable);
    void add();
    /// Asks for a column of a CSV file, and adds a world variable that is named after it and follows it.
    void addFromTable();
    void revealNewest();
    void refresh();
    void showHint(const CharacterClass* type, bool isEmpty);

    Workspace& mWorkspace;
    /// The class whose attributes are shown, or Id::None for the world variables.
    Id mOwner = Id::None;
    QLabel* mTitle;
    QLabel* mHint;
    QVBoxLayout* mColumn;
    QPushButton* mFromTable;
    QScrollArea* mScroller = nullptr;
    /// Kept from one refresh to the next, so that the keyboard stays where it is.
    std::map<Id, VariableRow*> mRows;
};

} // namespace mimica
