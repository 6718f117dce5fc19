#include "editor/school/welcome/welcome_page.h"

#include "editor/core/files/preferences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/theme.h"
#include "editor/school/welcome/project_shelf.h"
#include "editor/school/welcome/samples.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>

namespace mimica {

WelcomePage::WelcomePage(bool canGoBack, QWidget* parent) : QWidget(parent), mShelves(new QTabWidget) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(32, 24, 28, 24);
    layout->setSpacing(32);
    layout->addLayout(makeButtonColumn(canGoBack));
    layout->addWidget(mShelves, 1);
    addShelves();
}

void WelcomePage::showChallenges() {
    mShelves->setCurrentIndex(mShelves->count() - 1);
}

QLayout* WelcomePage::makeButtonColumn(bool canGoBack) {
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/art/icons/mimica.svg").pixmap(96));
    QLabel* motto = controls::paragraph(tr("Show your characters what to do, and watch them do it."), "instruction");
    motto->setFixedWidth(300);
    auto* column = new QVBoxLayout;
    column->setSpacing(12);
    column->addWidget(logo);
    column->addWidget(controls::label("Mimica", "title"));
    column->addWidget(motto);
    column->addSpacing(16);
    const auto addButton = [&](const char* icon, const QString& text, const char* look, void (WelcomePage::*signal)()) {
        QPushButton* button = controls::button(icon, text, look, [this, signal] { Q_EMIT(this->*signal)(); });
        button->setObjectName("door");
        button->setIconSize({36, 36});
        // This lets Enter press the button when it has the focus.
        button->setAutoDefault(true);
        column->addWidget(button);
        return button;
    };
    setFocusProxy(addButton("teach", tr("My first lesson"), "violet", &WelcomePage::lessonWanted));
    addButton("new", tr("New project"), "", &WelcomePage::newWanted);
    addButton("open", tr("Open a file"), "", &WelcomePage::openWanted);
    if (canGoBack) {
        addButton("undo", tr("Back to my project"), "", &WelcomePage::finished);
    }
    column->addStretch();
    return column;
}

void WelcomePage::addShelves() {
    mShelves->setObjectName("shelves");
    mShelves->setIconSize({26, 26});
    const auto addShelf = [&](const char* icon, const QString& title, const QStringList& paths, bool areSamples) {
        auto* shelf = new ProjectShelf(paths, areSamples);
        shelf->setAccessibleName(title);
        connect(shelf, &ProjectShelf::picked, this, areSamples ? &WelcomePage::sampleWanted : &WelcomePage::fileWanted);
        mShelves->addTab(shelf, theme::icon(icon), title);
    };
    if (const QStringList recent = Preferences::recentFiles(); !recent.isEmpty()) {
        addShelf("clock", tr("Recent"), recent, false);
    }
    addShelf("play", tr("Games"), samples::on(samples::Shelf::Games), true);
    addShelf("try", tr("Science"), samples::on(samples::Shelf::Science), true);
    addShelf("film", tr("Stories"), samples::on(samples::Shelf::Stories), true);
    addShelf("token", tr("Nets"), samples::on(samples::Shelf::Nets), true);
    addShelf("flag", tr("Challenges"), samples::on(samples::Shelf::Challenges), true);
}

} // namespace mimica
