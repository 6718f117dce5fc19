#include "editor/scene/legend_dialog.h"

#include "asmobj/visual/levels/level.h"
#include "editor/core/fields/choices.h"
#include "editor/core/files/files.h"
#include "editor/core/files/level_file.h"
#include "editor/core/files/level_writer.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/dialogs.h"
#include "editor/core/widgets/portraits.h"
#include "editor/scene/level_picker.h"
#include "editor/scene/placement_form.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace mimica {

LegendDialog::LegendDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), mWorkspace(workspace), mScroller(controls::scrolling()),
      mProblem(controls::paragraph({}, "problem")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Text levels"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(controls::button("add", tr("New letter"), "", [this] { addEntry(); }));
    buttons->addWidget(controls::button("open", tr("Read a level…"), "", [this] {
        dialogs::chooseFileToOpen(this, tr("Read a level"),
                                  tr("Text levels (*.txt *.xsb *.sok *.cells *.rle);;All files (*)"),
                                  [this](const QString& path) { pickLevel(path); });
    }));
    buttons->addWidget(controls::button("export", tr("Save as text…"), "", [this] {
        dialogs::chooseFileToSave(this, tr("Save the stage as a level"), tr("Text levels (*.txt *.xsb *.sok)"),
                                  tr("level.txt"), [this](const QString& path) { saveLevel(path); });
    }));
    buttons->addStretch();
    buttons->addWidget(controls::button("done", tr("Done"), "green", [this] { accept(); }));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(controls::label(tr("The legend: what each letter stands for"), "heading"));
    layout->addWidget(controls::paragraph(
        tr("A level can be typed in any text editor, one letter for each cell. Reading it replaces the scene.") + " " +
            tr("Sokoban levels and patterns for Life can be read too."),
        "hint"));
    layout->addWidget(mScroller, 1);
    layout->addWidget(mProblem);
    layout->addLayout(buttons);
    resize(560, 440);
    connect(&workspace, &Workspace::changed, this, &LegendDialog::refresh);
    refresh();
}

void LegendDialog::edit(const std::function<void(Legend&)>& change) {
    const Result<void> result =
        mWorkspace.document().tryEdit(tr("Change Legend"), [&](Project& project) { change(project.legend); });
    mProblem->setText(result ? QString() : describe(result.error()));
    if (!result) {
        refresh();
    }
}

void LegendDialog::refresh() {
    auto* page = new QFrame;
    page->setObjectName("panel");
    auto* column = new QVBoxLayout(page);
    for (std::size_t index = 0; index < mWorkspace.project().legend.size(); ++index) {
        column->addLayout(rowOf(index));
    }
    column->addStretch();
    const int scrolled = mScroller->verticalScrollBar()->value();
    // The edit may have come from a widget of the old page, which is still handling it.
    if (QWidget* old = mScroller->takeWidget()) {
        old->deleteLater();
    }
    mScroller->setWidget(page);
    mScroller->verticalScrollBar()->setValue(scrolled);
}

QLayout* LegendDialog::rowOf(std::size_t index) {
    const Project& project = mWorkspace.project();
    const LegendEntry& entry = project.legend[index];
    auto* symbol = new QLineEdit(entry.symbol == U' ' ? QString() : QString::fromUcs4(&entry.symbol, 1));
    symbol->setAccessibleName(tr("Letter"));
    symbol->setPlaceholderText(tr("space"));
    symbol->setAlignment(Qt::AlignCenter);
    symbol->setFixedWidth(56);
    connect(symbol, &QLineEdit::textEdited, this, [this, symbol, index](const QString& text) {
        // The newest letter replaces the old one, on whichever side it was typed.
        const std::u32string typed = text.left(symbol->cursorPosition()).toStdU32String();
        if (!typed.empty()) {
            edit([&](Legend& legend) { legend[index].symbol = typed.back(); });
        }
    });

    auto* row = new QHBoxLayout;
    row->addWidget(symbol);
    for (std::size_t place = 0; place < entry.placements.size(); ++place) {
        const Placement<Id>& placement = entry.placements[place];
        QToolButton* chip = controls::tool("picture", QString::fromStdString(project.classAt(placement.type).name),
                                           "chip", [this, index, place] { openForm(index, place); });
        chip->setIcon(iconOf(appearance(project, placement.type, placement.rotation, placement.picture)));
        chip->setIconSize({26, 26});
        row->addWidget(chip);
    }
    if (entry.placements.empty()) {
        row->addWidget(controls::label(tr("an empty cell"), "hint"));
    }
    row->addWidget(controls::iconTool("add", tr("Add a character to this letter"), [this, index] {
        QMenu* menu = controls::menu(this);
        addClasses(*menu, mWorkspace.project(), [this, index](Id type) {
            edit([&](Legend& legend) { legend[index].placements.push_back({.type = type}); });
        });
        menu->popup(QCursor::pos());
    }));
    row->addStretch();
    row->addWidget(controls::iconTool("delete", tr("Delete this letter"), [this, index] {
        edit([&](Legend& legend) { legend.erase(legend.begin() + static_cast<std::ptrdiff_t>(index)); });
    }));
    return row;
}

void LegendDialog::openForm(std::size_t index, std::size_t place) {
    auto* form = new PlacementForm(mWorkspace.project(), mWorkspace.project().legend[index].placements[place], this);
    connect(form, &PlacementForm::edited, this, [this, index, place](const Placement<Id>& placement) {
        edit([&](Legend& legend) { legend[index].placements[place] = placement; });
    });
    connect(form, &PlacementForm::deleted, this, [this, index, place] {
        edit([&](Legend& legend) {
            std::vector<Placement<Id>>& placements = legend[index].placements;
            placements.erase(placements.begin() + static_cast<std::ptrdiff_t>(place));
        });
    });
    form->showAt(QCursor::pos());
}

void LegendDialog::addEntry() {
    edit([](Legend& legend) {
        char32_t symbol = U'A';
        while (std::ranges::count(legend, symbol, &LegendEntry::symbol) > 0 || !QChar::isLetter(symbol)) {
            ++symbol;
        }
        legend.push_back({.symbol = symbol});
    });
}

void LegendDialog::saveLevel(const QString& path) {
    const Run& run = mWorkspace.run();
    const std::string text = writeLevel(*run.program(), run.state());
    if (const Result<void> saved = saveBytes(text, path); !saved) {
        mProblem->setText(describe(saved.error()));
    } else if (text.find('?') != std::string::npos &&
               symbolsOf(mWorkspace.project().legend).find(U'?') == std::u32string::npos) {
        mProblem->setText(tr("Saved, but with a “?” on each cell that no letter stands for. Add letters for those."));
    } else {
        accept();
    }
}

void LegendDialog::pickLevel(const QString& path) {
    const QStringList titles = levelTitles(path, mWorkspace.project()).value_or(QStringList());
    if (titles.size() < 2) {
        readLevel(path, 1);
        return;
    }
    auto* picker = new LevelPicker(mWorkspace, path, titles, this);
    connect(picker, &QDialog::accepted, this, [this, picker, path] { readLevel(path, picker->number()); });
    picker->open();
}

void LegendDialog::readLevel(const QString& path, std::size_t number) {
    QStringList remarks;
    const Result<void> result = mWorkspace.document().tryEdit(tr("Read Level"), [&](Project& project) {
        Scene& scene = project.scenes.at(mWorkspace.sceneIndex());
        for (const Diagnostic& remark : orFail(importLevel(path, mWorkspace.project(), scene, number))) {
            remarks << describe(remark);
        }
    });
    if (result) {
        remarks << tr("The level has taken the place of what was in this scene. Undo brings that back.");
        mWorkspace.tell(remarks.join(' '));
        accept();
    } else {
        mProblem->setText(describe(result.error(), QFileInfo(path).fileName()));
    }
}

} // namespace mimica
