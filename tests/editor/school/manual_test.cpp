#include "editor/school/help/manual_page.h"
#include "tests/editor/support/robot.h"
#include "tests/support/catch.h"

#include <QDir>
#include <QListWidget>
#include <QScrollBar>
#include <QTextBlock>

using namespace mimica;
using namespace mimica::test;

TEST_CASE("The manual has every page, and each link and picture in it leads somewhere") {
    QStringList pages = ManualPage::all();
    pages.sort();
    CHECK(pages == QDir(MIMICA_SOURCE_DIR "/docs").entryList(QDir::Files, QDir::Name));

    QStringList places = pages;
    QStringList links;
    ManualPage view;
    for (const QString& page : pages) {
        view.turnTo(page);
        for (QTextBlock block = view.document()->begin(); block.isValid(); block = block.next()) {
            for (const QTextLayout::FormatRange& range : block.textFormats()) {
                const QTextCharFormat& format = range.format;
                places << page + "#" + format.anchorNames().value(0);
                if (format.isImageFormat()) {
                    INFO(format.toImageFormat().name().toStdString());
                    CHECK(QFile::exists(":/docs/" + format.toImageFormat().name()));
                } else if (const QString link = format.anchorHref(); !link.isEmpty()) {
                    links << (link.startsWith('#') ? page + link : link);
                }
            }
        }
    }
    REQUIRE_FALSE(links.isEmpty());
    for (const QString& link : links) {
        INFO(link.toStdString());
        CHECK(places.contains(link));
    }
}

TEST_CASE("F1 opens the manual, and a link turns to its heading") {
    Robot robot;
    robot.key(Qt::Key_F1);
    auto& page = robot.the<ManualPage>();
    CHECK(page.toPlainText().startsWith(ManualPage::titleOf("tutorial.md")));
    Q_EMIT page.anchorClicked(QUrl("studio.md#keys"));
    CHECK(robot.the<QListWidget>().currentItem()->text() == "The studio");
    CHECK(page.cursorForPosition({30, 25}).block().text() == "Keys");
}
