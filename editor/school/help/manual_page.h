#pragma once

#include <QTextBrowser>

namespace mimica {

/// Shows one Markdown page of the manual. It follows no link by itself.
class ManualPage : public QTextBrowser {
public:
    ManualPage();

    /// The file names of the manual's pages, in reading order.
    [[nodiscard]] static QStringList all();
    [[nodiscard]] static QString titleOf(const QString& page);

    /// Shows a page. Each heading becomes an anchor, named as a Git host would name it.
    void turnTo(const QString& page);

protected:
    QVariant loadResource(int type, const QUrl& name) override;
};

} // namespace mimica
