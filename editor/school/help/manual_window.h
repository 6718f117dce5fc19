#pragma once

#include <QWidget>

class QListWidget;

namespace mimica {

class ManualPage;

/// Shows the manual: the pages of docs/, which are compiled into the program.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

private:
    /// Follows a link from one page to another, such as "rules.md#actions".
    void follow(const QUrl& link);

    QListWidget* mContents;
    ManualPage* mPage;
};

} // namespace mimica
