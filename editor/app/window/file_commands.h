#pragma once

#include "editor/core/workspace/workspace.h"

#include <QObject>

class QWidget;

namespace mimica {

/// New, Open, Save and Export, with the questions and messages that go with them.
class FileCommands : public QObject {
    Q_OBJECT

public:
    using Callback = std::function<void()>;

    FileCommands(Workspace& workspace, QWidget* window);

    /// The file's name, or what stands for it before the first save.
    [[nodiscard]] QString name() const;

    void startNew();
    void askToOpen();
    /// Opens a file without asking about unsaved changes. A file that cannot be opened gets a message, and the open
    /// project stays.
    void open(const QString& path);
    /// Opens a copy of a built-in project, after asking about unsaved changes.
    void openSample(const QString& path);
    /// Asks for an ASM-OBJ file, and runs it beside the project.
    void askToRun();
    /// `then` is called only once the file is written.
    void save(const Callback& then = {});
    void saveAs(const Callback& then = {});
    /// Writes a web page that plays the project.
    void share();
    void exportAsmObj();
    /// Calls `then` unless there are unsaved changes and the user cancels, or saving them fails.
    void onceSafe(const Callback& then);
    /// Writes a safety copy at once, with what is being typed. Returns whether there is unsaved work.
    bool keepSafetyCopy();
    /// Like onceSafe(), and it also removes the safety copies before it calls `then`.
    void onceLeft(const Callback& then);
    /// Asks the user what to do with each set of safety copies that earlier studios have left.
    void offerRecovery(std::vector<Leftover> leftovers);

Q_SIGNALS:
    /// name() is different, though the document is not.
    void renamed();
    /// The user has opened a level or a pattern, which belongs in the scene of the open project.
    void levelOpened(const QString& path);
    /// In advanced mode an ASM-OBJ file opens beside the project, to be run.
    void programOpened(const mimica::ProgramPtr& program, const QString& name);

private:
    /// Whether a file is the challenge that a pupil has opened, and not an answer of her own.
    [[nodiscard]] bool isStarter(const QString& path) const;
    void write(const QString& path, const Callback& then);

    Workspace& mWorkspace;
    Document& mDocument = mWorkspace.document();
    QWidget* mWindow;
};

} // namespace mimica
