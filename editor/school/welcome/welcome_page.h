#pragma once

#include <QWidget>

class QTabWidget;

namespace mimica {

/// Where the studio starts: the first lesson, a new project, the samples and recent files.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    /// `canGoBack` offers a way back to the project that is open.
    explicit WelcomePage(bool canGoBack, QWidget* parent = nullptr);

    void showChallenges();

Q_SIGNALS:
    void lessonWanted();
    void newWanted();
    void openWanted();
    void sampleWanted(const QString& path);
    void fileWanted(const QString& path);
    void finished();

private:
    [[nodiscard]] QLayout* makeButtonColumn(bool canGoBack);
    void addShelves();

    QTabWidget* mShelves;
};

} // namespace mimica
