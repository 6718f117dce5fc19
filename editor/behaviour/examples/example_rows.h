#pragma once

#include "editor/core/workspace/workspace.h"

#include <QFrame>

namespace mimica {

/// The heading of a class's examples in the list of rules. It says how many the cards do not fit, and can look for
/// cards that do.
class ExamplesHeading : public QWidget {
    Q_OBJECT

public:
    ExamplesHeading(Workspace& workspace, Id type, bool isOpen, QWidget* parent = nullptr);

Q_SIGNALS:
    void toggled();
};

/// One example: whether the cards fit it, what it asks for, and its two pictures.
class ExampleRow : public QFrame {
    Q_OBJECT

public:
    ExampleRow(Workspace& workspace, ExampleRef place, QWidget* parent = nullptr);
};

} // namespace mimica
