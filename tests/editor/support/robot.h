#pragma once

#include "editor/app/window/studio.h"
#include "stage/views/frame_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QTemporaryDir>

#include <functional>

namespace mimica::test {

/// A user of a studio that is built and closed as the program does it, with its safety copies in path("autosave").
/// All that it does is mouse and key events, sent to the windows as the system would.
class Robot {
public:
    /// The path of a file, of which the studio is started with a copy.
    struct File {
        std::string path;
    };

    /// Starts with an empty project.
    Robot();
    /// Starts with a copy of one of projects/.
    explicit Robot(const QString& sample);
    explicit Robot(const Project& project);
    explicit Robot(const File& file);
    Robot(const Robot&) = delete;
    Robot& operator=(const Robot&) = delete;
    ~Robot();

    [[nodiscard]] StudioWindow& window() { return mStudio->window(); }
    [[nodiscard]] const Project& project() { return window().workspace().project(); }
    [[nodiscard]] Run& run() { return window().workspace().run(); }
    [[nodiscard]] QString path(const QString& name) const { return mFolder.filePath(name); }
    /// Ends the studio as a logout does, and starts it again. An empty `file` leads to the welcome page.
    void restart(const QString& file = {});
    [[nodiscard]] const CharacterClass& classNamed(const std::string& name);

    /// The visible widgets of a type in the window that is in front, from top to bottom.
    template <typename Widget>
    [[nodiscard]] QList<Widget*> all(const QString& accessibleName = {}) {
        QList<Widget*> found;
        for (QWidget* widget : visibleWidgets()) {
            auto* typed = dynamic_cast<Widget*>(widget);
            if (typed != nullptr && (accessibleName.isEmpty() || widget->accessibleName() == accessibleName)) {
                found << typed;
            }
        }
        return found;
    }
    template <typename Widget>
    [[nodiscard]] Widget& the(const QString& accessibleName = {}, int index = 0) {
        await("a widget " + accessibleName, [&] { return all<Widget>(accessibleName).size() > index; });
        return *all<Widget>(accessibleName).at(index);
    }
    /// Whether any label in the front window holds this.
    [[nodiscard]] bool sees(const QString& text);
    /// The sentences of the cards in sight.
    [[nodiscard]] std::vector<std::string> sentences();

    /// Opens the card at a place in the list of rules, counted from the top, unless it is open.
    void openCard(int index);
    /// Goes through the menus of a card's button. Where cards are listed, it first opens that one.
    void pickOnCard(const QString& button, const QStringList& entries, int card = 0);
    /// How many clicks, drags, keys and typed texts it has sent.
    [[nodiscard]] int gestures() const { return mGestures; }

    static void await(const QString& what, const std::function<bool()>& condition);
    /// Waits until layouts are done, deleted widgets are gone, and the window in front has the keyboard.
    void settle();

    void click(QWidget& widget, QPoint position, Qt::MouseButton button = Qt::LeftButton);
    void drag(QWidget& widget, QPoint from, QPoint to);
    /// For a drag that carries something from one widget to another.
    void dragAndDrop(QWidget& source, QPoint from, QWidget& widget, QPoint position);
    /// A button, by its text.
    void press(const QString& text, int index = 0);
    /// An entry of the open menu, or by its first words, of the open list.
    void choose(const QString& text);
    /// Presses a button, and goes through the menus that it opens.
    void pick(const QString& button, const QStringList& entries, int index = 0);
    /// Goes through the menu bar, from a menu's title without its "&".
    void menu(const QString& title, const QStringList& entries);
    /// Sets a list or a field of an open form, by its name.
    void set(const QString& name, const QString& text);
    void key(int key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    /// Sends real input through the X server. The window handles none of it until all is sent, as on a busy machine.
    void xdotool(const QStringList& arguments);
    /// Replaces what a field holds, and presses Enter.
    void fill(QWidget& field, const QString& text);

    void pickInCast(const QString& name);
    void dragFromCast(const QString& name, QWidget& widget, QPoint position);
    void dragInCast(const QString& name, const QString& onto);
    [[nodiscard]] QPoint placeInCast(const QString& name);
    /// In an open grid of pictures.
    void pickPicture(const QString& name);
    void makeClass(const QString& name, const QString& picture = {}, const QString& parent = {});
    /// In an open file dialog.
    void giveFileName(const QString& path);

    // The stage that is in sight: the scene, or a demonstration. Cells may be fractions.
    [[nodiscard]] FrameView& stage() { return the<FrameView>(); }
    [[nodiscard]] QWidget& ground() { return *stage().viewport(); }
    [[nodiscard]] QPoint cell(double column, double row);
    void place(const QString& name, int column, int row) { dragFromCast(name, ground(), cell(column, row)); }
    /// Drags the turning handle of the selected character, which is on a cell.
    void turn(int column, int row, double from, double to);

    /// The window, dialog or menu that takes the input.
    [[nodiscard]] QWidget& front();

private:
    [[nodiscard]] QList<QWidget*> visibleWidgets();
    [[nodiscard]] bool isAnyJobDue();

    QTemporaryDir mFolder;
    int mGestures = 0;
    std::unique_ptr<Studio> mStudio;
};

} // namespace mimica::test
