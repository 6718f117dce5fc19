#pragma once

#include <QLabel>

namespace mimica {

/// The strip above the stage that holds the shown values. They wrap, and then shrink, so that all of them fit.
class ValuesStrip : public QLabel {
public:
    explicit ValuesStrip(QWidget* parent);

    /// Shows `values` along the top of the parent, and returns the height that they take. Without any, it hides.
    int present(const QStringList& values);

private:
    QStringList mValues;
    QSize mRoom;
    int mHeight = 0;
};

} // namespace mimica
