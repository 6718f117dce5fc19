#include "editor/values/variable_list.h"

#include "asmobj/support/limits.h"
#include "asmobj/visual/edit/cell_paint.h"
#include "asmobj/visual/edit/edits.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/consequences.h"
#include "editor/core/widgets/controls.h"
#include "editor/values/badge_field.h"
#include "editor/values/column_dialog.h"
#include "editor/values/variable_row.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

namespace mimica {
VariableList::VariableList(Workspace& workspace, QWidget* parent)
    : QWidget(parent), mWorkspace(workspace), mTitle(controls::label({}, "heading")),
      mHint(controls::paragraph({}, "hint")), mColumn(new QVBoxLayout),
      mFromTable(controls::button("table", tr("From a spreadsheet…"), "", [this] { addFromTable(); })) {
    auto* heading = new QHBoxLayout;
    heading->addWidget(mTitle, 1);
    heading->addWidget(mFromTable);
    heading->addWidget(controls::button("add", tr("New value"), "", [this] { add(); }));
    auto* page = new QWidget;
    auto* pageLayout = new QVBoxLayout(page);
    pageLayout->setContentsMargins({});
    pageLayout->addLayout(mColumn);
    pageLayout->addWidget(mHint);
    pageLayout->addStretch();
    mScroller = controls::scrolling(page);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(heading);
    layout->addWidget(mScroller);
    connect(&workspace, &Workspace::changed, this, &VariableList::refresh);
    refresh();
}

void VariableList::showAttributesOf(Id type) {

    mOwner = type;
    mFromTable->hide();
    refresh();
}

void VariableList::edit(const QString& description, const std::function<void(Project&, Variables&)>& change) {
    const Result<void> result = mWorkspace.document().tryEdit(description, [&](Project& project) {
        change(project, mOwner == Id::None ? project.variables : project.classAt(mOwner).attributes);
    });
    if (!result) {
        const bool isOfType =
            result.error().problem == Problem::WrongType || result.error().problem == Problem::BadValue;
        const bool isInFormula = mWorkspace.project().findWorldVariable(result.error().subject) != nullptr;
        mWorkspace.tell(isOfType && !isInFormula
                            ? tr("A rule or a character needs it to be the kind of value that it is now.")
                            : describe(result.error()));
    }
    // The rows are refreshed even after a refusal, since a field may still hold the refused text.
    refresh();
}

VariableRow* VariableList::makeRow(Id variable) {
    auto* row = new VariableRow(mOwner == Id::None);
    connect(row, &VariableRow::edited, this, [this](const Variable& changed) {
        edit(tr("Change Value"), [&](Project& project, Variables& variables) {
            Variable now = changed;
            if (const Variable* was = project.findWorldVariable(now.id); now.cells && was != nullptr && !was->cells) {
                now.cells->colour = edits::freshCellColour(project);
            }
            std::ranges::replace(variables, now.id, now, &Variable::id);
        });
    });
    connect(row, &VariableRow::changeWanted, this, [this](const std::function<void(Project&)>& change) {
        edit(tr("Change Value"), [&](Project& project, Variables& /*variables*/) { change(project); });
    });
    connect(row, &VariableRow::refused, this, [this](const QString& complaint) { mWorkspace.tell(complaint); });
    connect(row, &VariableRow::deleted, this, [this, variable] {
        const Project& now = mWorkspace.project();
        const Variable* doomed =
            mOwner == Id::None ? now.findWorldVariable(variable) : now.findAttribute(mOwner, variable);
        confirmDeletion(this, mWorkspace.document(), QString::fromStdString(doomed->name),
                        [owner = mOwner, variable](Project& project) {
                            std::erase_if(owner == Id::None ? project.variables : project.classAt(owner).attributes,
                                          [&](const Variable& one) { return one.id == variable; });
                        });
    });
    return row;
}

void VariableList::add() {
    edit(tr("New Value"), [this](Project& project, Variables& variables) {
        const bool isWorld = mOwner == Id::None;
        variables.push_back(
            {.id = project.newId(),
             .name = edits::freshValueName(project, (isWorld ? tr("score") : tr("energy")).toStdString()),
             .initial = std::int64_t{0},
             .shown = isWorld});
    });
    revealNewest();
}

void VariableList::addFromTable() {
    ColumnDialog::importData(this, {}, [this](const DataColumn& column) {
        // This leaves room for a number, and for letters of several bytes.
        const QString title = QString::fromStdString(column.name).left(limits::nameLength / 4 - 1).simplified();
        edit(tr("New Value"), [&](Project& project, Variables& variables) {
            variables.push_back(
                {.id = project.newId(),
                 .name = edits::freshValueName(project, (title.isEmpty() ? tr("data") : title).toStdString()),
                 .initial = column.rows->front(),
                 .shown = true,
                 .data = column});
        });
        revealNewest();
    });
}

void VariableList::revealNewest() {
    // The newest value has the highest id. Its row has a place only once the layout has run.
    if (!mRows.empty()) {
        QWidget* row = mRows.rbegin()->second;
        QTimer::singleShot(0, row, [this, row] { mScroller->ensureWidgetVisible(row); });
    }
}

void VariableList::refresh() {
    const Project& project = mWorkspace.project();
    const CharacterClass* type = project.findClass(mOwner);
    Variables variables = mOwner == Id::None ? project.variables : Variables();
    for (const CharacterClass* ancestor : project.ancestry(mOwner)) {
        std::ranges::copy(ancestor->attributes, std::back_inserter(variables));
    }
    std::map<Id, VariableRow*> old = std::exchange(mRows, {});
    for (const Variable& variable : variables) {
        const auto kept = old.extract(variable.id);
        VariableRow* row = kept ? kept.mapped() : makeRow(variable.id);
        row->present(project, mOwner, variable);
        mColumn->removeWidget(row);
        mColumn->addWidget(row);
        mRows[variable.id] = row;
    }
    for (const auto& [id, row] : old) {
        row->disconnect(this);
        row->hide();
        row->deleteLater();
    }
    showHint(type, variables.empty());
}

void VariableList::showHint(const CharacterClass* type, bool isEmpty) {
    if (type == nullptr) {
        mTitle->setText(tr("Values of the world"));
        mHint->setText(isEmpty ? tr("A value is something to count or remember, like a score.") : QString());
        return;
    }
    QStringList inherited;
    for (const CharacterClass* ancestor : mWorkspace.project().ancestry(type->parent)) {
        for (const Variable& attribute : ancestor->attributes) {
            inherited << QString::fromStdString(attribute.name);
        }
    }
    mTitle->setText(tr("Its values"));
    if (!inherited.isEmpty()) {
        mHint->setText(
            tr("From its family it has: %1. They can start differently for this kind.").arg(inherited.join(", ")));
    } else {
        mHint->setText(isEmpty ? tr("Each character can remember values of its own, like its energy.") : QString());
    }
}

} // namespace mimica
