#include "tests/editor/support/robot.h"

#include "editor/app/window/file_commands.h"
#include "editor/behaviour/cards/card_row.h"
#include "editor/core/files/files.h"
#include "editor/core/widgets/marks.h"
#include "editor/hierarchy/cast/cast_tree.h"
#include "stage/platform/desktop/job_threads.h"
#include "tests/support/catch.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMenuBar>
#include <QProcess>
#include <QScrollArea>
#include <QTest>
#include <QTimer>

namespace mimica::test {

namespace {

QWindow* windowOf(const QWidget& widget) {
    return widget.window()->windowHandle();
}

QPoint inWindow(const QWidget& widget, QPoint position) {
    return widget.mapTo(widget.window(), position);
}

void scrollTo(QWidget& widget, QPoint position) {
    for (QWidget* above = widget.parentWidget(); above != nullptr && !widget.isWindow();
         above = above->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(above); area != nullptr && area->isAncestorOf(&widget)) {
            const QPoint onPage = widget.mapTo(area->widget(), position);
            area->ensureVisible(onPage.x(), onPage.y());
        }
    }
}

} // namespace

Robot::Robot() {
    restart();
    window().files().startNew();
    settle();
}

Robot::Robot(const QString& sample) : Robot(File{MIMICA_SOURCE_DIR "/projects/" + sample.toStdString()}) {}

Robot::Robot(const Project& project) {
    REQUIRE(saveProject(project, path("given.mimica")));
    restart(path("given.mimica"));
}

Robot::Robot(const File& file) {
    const QString original = QString::fromStdString(file.path);
    const QString copy = path(QFileInfo(original).fileName());
    REQUIRE(QFile::copy(original, copy));
    restart(copy);
}

Robot::~Robot() {
    while (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
    }
    // With unsaved work the window asks first, and the studio then ends with that question open, as at a logout.
    if (mStudio) {
        window().close();
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    mStudio.reset();
    platform::waitForJobs();
}

void Robot::restart(const QString& file) {
    mStudio.reset();
    mStudio = std::make_unique<Studio>(file, path("autosave"));
    settle();
}

const CharacterClass& Robot::classNamed(const std::string& name) {
    const auto found = std::ranges::find(project().classes, name, &CharacterClass::name);
    REQUIRE(found != project().classes.end());
    return *found;
}

QWidget& Robot::front() {
    for (QWidget* window : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
        if (window != nullptr) {
            return *window;
        }
    }
    // Among a window's children, later windows come later.
    QWidget* newest = &window();
    for (QWidget* child : window().findChildren<QWidget*>()) {
        newest = child->isWindow() && child->isVisible() && child->windowType() != Qt::ToolTip ? child : newest;
    }
    return *newest;
}

QList<QWidget*> Robot::visibleWidgets() {
    QWidget& window = front();
    QList<QWidget*> widgets = window.findChildren<QWidget*>();
    // A pane behind another's tab is moved far out of the window.
    widgets.removeIf([&](const QWidget* one) {
        return !one->isVisible() || one->window() != &window || inWindow(*one, one->rect().topRight()).x() < 0;
    });
    std::stable_sort(widgets.begin(), widgets.end(), [](const QWidget* one, const QWidget* other) {
        return inWindow(*one, {}).y() < inWindow(*other, {}).y();
    });
    return widgets;
}

void Robot::await(const QString& what, const std::function<bool()>& condition) {
    INFO("Waiting for " << what.toStdString());
    REQUIRE(QTest::qWaitFor(condition, 30'000));
}

bool Robot::isAnyJobDue() {
    // A run that plays always has one, and is not waited for.
    QList<JobRunner*> all = run().findChildren<JobRunner*>() + window().workspace().findChildren<JobRunner*>();
    for (const QWidget* window : QApplication::topLevelWidgets()) {
        all += window->findChildren<JobRunner*>();
    }
    return std::ranges::any_of(all, [](const JobRunner* jobs) {
        const auto* owner = qobject_cast<const Run*>(jobs->parent());
        return jobs->isBusy() && (owner == nullptr || !owner->isPlaying());
    });
}

void Robot::settle() {
    // Each round of layout can ask for one more, a level up.
    for (int round = 0; round < 8; ++round) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        while (isAnyJobDue()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            round = 0;
        }
    }
    // Which window is in front is asked each time, since it may close during the wait.
    await("the front window to show", [this] { return !front().isVisible() || windowOf(front())->isExposed(); });
    if (front().isVisible() && !front().isActiveWindow()) {
        await("the front window to be active", [this] {
            // There is no window manager to do it.
            front().activateWindow();
            return !front().isVisible() || front().windowType() == Qt::Popup || windowOf(front())->isActive();
        });
    }
}

bool Robot::sees(const QString& text) {
    return std::ranges::any_of(all<QLabel>(), [&](const QLabel* label) { return label->text().contains(text); });
}

std::vector<std::string> Robot::sentences() {
    std::vector<std::string> texts;
    for (const QLabel* label : all<QLabel>()) {
        if (label->objectName() == "sentence") {
            texts.push_back(label->text().toStdString());
        }
    }
    return texts;
}

void Robot::openCard(int index) {
    if (auto* row = qobject_cast<CardRow*>(&the<CardFrame>({}, index))) {
        click(*row, {40, 10});
    }
}

void Robot::pickOnCard(const QString& button, const QStringList& entries, int card) {
    if (!all<CardFrame>().isEmpty()) {
        openCard(card);
    }
    pick(button, entries);
}

void Robot::click(QWidget& widget, QPoint position, Qt::MouseButton button) {
    ++mGestures;
    scrollTo(widget, position);
    QWindow* window = windowOf(widget);
    QTest::mouseMove(window, inWindow(widget, position));
    // The move has handled events, so a layout that was due may have moved the widget.
    QTest::mouseClick(window, button, {}, inWindow(widget, position));
    settle();
}

void Robot::drag(QWidget& widget, QPoint from, QPoint to) {
    ++mGestures;
    scrollTo(widget, from);
    QWindow* window = windowOf(widget);
    const QPoint start = inWindow(widget, from);
    const QPoint end = inWindow(widget, to);
    QTest::mousePress(window, Qt::LeftButton, {}, start);
    QTest::mouseMove(window, (start + end) / 2);
    QTest::mouseMove(window, end);
    QTest::mouseRelease(window, Qt::LeftButton, {}, end);
    settle();
}

void Robot::press(const QString& text, int index) {
    QList<QAbstractButton*> buttons = all<QAbstractButton>();
    buttons.removeIf([&](const QAbstractButton* one) {
        // Newer versions of Qt leave an action's ellipsis off its button.
        const bool isShortened =
            one->text() + "…" == text && !one->actions().isEmpty() && one->actions().front()->text() == text;
        return one->text().remove('&') != text && !isShortened;
    });
    INFO("The button " << text.toStdString());
    REQUIRE(buttons.size() > index);
    REQUIRE(buttons[index]->isEnabled());
    click(*buttons[index], {10, buttons[index]->height() / 2});
}

void Robot::choose(const QString& text) {
    INFO("The entry " << text.toStdString());
    if (auto* menu = qobject_cast<QMenu*>(&front())) {
        const QList<QAction*> actions = menu->actions();
        const auto found = std::ranges::find(actions, text, &QAction::text);
        REQUIRE(found != actions.end());
        const bool opensAnother = (*found)->menu() != nullptr;
        click(*menu, menu->actionGeometry(*found).center());
        if (opensAnother) {
            await("a submenu", [&] { return &front() != menu; });
            settle();
        }
    } else {
        auto& list = the<QAbstractItemView>();
        const QModelIndexList found = list.model()->match(list.model()->index(0, 0), Qt::DisplayRole, text);
        REQUIRE(found.size() == 1);
        // A list ignores a release that comes too soon after the press that opened it.
        QTest::mouseMove(windowOf(list), inWindow(*list.viewport(), list.visualRect(found.front()).center()));
        key(Qt::Key_Return);
    }
}

void Robot::pick(const QString& button, const QStringList& entries, int index) {
    press(button, index);
    for (const QString& entry : entries) {
        choose(entry);
    }
}

void Robot::menu(const QString& title, const QStringList& entries) {
    QMenuBar& bar = *window().menuBar();
    const QList<QAction*> menus = bar.actions();
    const auto found = std::ranges::find(menus, title, [](const QAction* one) { return one->text().remove('&'); });
    INFO("The menu " << title.toStdString());
    REQUIRE((found != menus.end() && (*found)->isVisible()));
    click(bar, bar.actionGeometry(*found).center());
    for (const QString& entry : entries) {
        choose(entry);
    }
}

void Robot::set(const QString& name, const QString& text) {
    QWidget& control = the<QWidget>(name);
    click(control, {8, control.height() / 2});
    if (const auto* list = qobject_cast<QComboBox*>(&control); list != nullptr && !list->isEditable()) {
        choose(text);
    } else {
        key(Qt::Key_A, Qt::ControlModifier);
        type(text);
        key(Qt::Key_Tab);
    }
}

void Robot::key(int key, Qt::KeyboardModifiers modifiers) {
    ++mGestures;
    QTest::keyClick(front().windowHandle(), static_cast<Qt::Key>(key), modifiers);
    settle();
}

void Robot::type(const QString& text) {
    ++mGestures;
    for (const char letter : text.toLatin1()) {
        QTest::keyClick(front().windowHandle(), letter);
    }
    settle();
}

void Robot::xdotool(const QStringList& arguments) {
    REQUIRE(QProcess::execute("xdotool", arguments) == 0);
    QGuiApplication::sync();
    settle();
}

void Robot::fill(QWidget& field, const QString& text) {
    click(field, {8, field.height() / 2});
    key(Qt::Key_A, Qt::ControlModifier);
    type(text);
    key(Qt::Key_Return);
}

QPoint Robot::placeInCast(const QString& name) {
    const auto& cast = the<CastTree>();
    const QList<QTreeWidgetItem*> items = cast.findItems(name, Qt::MatchExactly | Qt::MatchRecursive);
    REQUIRE(items.size() == 1);
    return cast.visualItemRect(items.front()).center();
}

void Robot::pickInCast(const QString& name) {
    click(*the<CastTree>().viewport(), placeInCast(name));
}

void Robot::dragFromCast(const QString& name, QWidget& widget, QPoint position) {
    dragAndDrop(*the<CastTree>().viewport(), placeInCast(name), widget, position);
}

void Robot::dragInCast(const QString& name, const QString& onto) {
    dragFromCast(name, *the<CastTree>().viewport(), placeInCast(onto));
}

void Robot::dragAndDrop(QWidget& source, QPoint from, QWidget& widget, QPoint position) {
    ++mGestures;
    scrollTo(widget, position);
    QWindow* window = this->window().windowHandle();
    const QPoint start = inWindow(source, from);
    const QPoint end = inWindow(widget, position);
    QTest::mousePress(window, Qt::LeftButton, {}, start);
    QTest::mouseMove(window, start + QPoint(30, 0));
    QTest::mouseMove(window, end);
    QTest::mouseRelease(window, Qt::LeftButton, {}, end);
    settle();
}

void Robot::pickPicture(const QString& name) {
    auto& list = the<QListWidget>("Pictures");
    const QList<QListWidgetItem*> items = list.findItems(name, Qt::MatchExactly);
    REQUIRE(items.size() == 1);
    list.scrollToItem(items.front());
    click(*list.viewport(), list.visualItemRect(items.front()).center());
}

void Robot::makeClass(const QString& name, const QString& picture, const QString& parent) {
    press("New");
    if (!picture.isEmpty()) {
        pickPicture(picture);
    }
    if (!parent.isEmpty()) {
        click(the<QComboBox>("Is a kind of"), {10, 10});
        choose(parent);
    }
    fill(the<QLineEdit>("Name"), name);
}

void Robot::giveFileName(const QString& path) {
    REQUIRE(qobject_cast<QFileDialog*>(&front()) != nullptr);
    QLineEdit* field = front().findChild<QLineEdit*>("fileNameEdit");
    // Its list of completions would take the keys.
    field->setCompleter(nullptr);
    fill(*field, path);
}

QPoint Robot::cell(double column, double row) {
    return stage().fromStage(Point{column + 0.5, row + 0.5} * project().grid);
}

void Robot::turn(int column, int row, double from, double to) {
    const double grid = project().grid;
    const Box body = Box::around(Point{column + 0.5, row + 0.5} * grid, {grid, grid});
    drag(ground(), stage().fromStage(marks::turnHandleOf(body, from, 1 / stage().transform().m11())),
         stage().fromStage(body.centre() + Rotation(to).apply({2 * grid, 0})));
}

} // namespace mimica::test
