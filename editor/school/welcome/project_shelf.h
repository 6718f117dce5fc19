#pragma once

#include <QListWidget>
#include <QTimer>

namespace mimica {

/// Projects as pictures of their first scenes. They are read one at a time, and only while the shelf is in sight.
class ProjectShelf : public QListWidget {
    Q_OBJECT

public:
    /// `areSamples` shows their titles in place of their file names.
    ProjectShelf(const QStringList& paths, bool areSamples, QWidget* parent = nullptr);

Q_SIGNALS:
    void picked(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void dressNext();

    bool mAreSamples;
    int mDressed = 0;
    QTimer mTimer;
};

} // namespace mimica
