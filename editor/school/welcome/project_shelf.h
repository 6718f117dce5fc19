#pragma once

#include <QListWidget>
#include <QTimer>

namespace mimica {

/// A list of projects, each with a thumbnail of its first scene. They are loaded one at a time, and only while the
/// shelf is visible.
class ProjectShelf : public QListWidget {
    Q_OBJECT

public:
    /// With `areSamples`, the projects' titles are shown in place of their file names.
    ProjectShelf(const QStringList& paths, bool areSamples, QWidget* parent = nullptr);

Q_SIGNALS:
    void picked(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void loadNextTile();

    bool mAreSamples;
    int mLoadedTiles = 0;
    QTimer mTimer;
};

} // namespace mimica
