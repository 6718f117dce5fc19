#pragma once

#include <QTextBrowser>

namespace mimica {

/// Shows one Markdown page of the manual. It follows no link by itself.
class ManualPage : public QTextBrowser {
public:
    ManualPage();

    /// File names, in reading order.
    [[nodiscard]] static QStringList all();
    [[nodiscard]] static QString titleOf(const QString& page);

    /// Each heading becomes an anchor, named as a Git host would name it.
    void turnTo(const QString& page);

protected:
    QVariant loadResource(int type, const QUrl& name) override;
};

} // namespace mimica
