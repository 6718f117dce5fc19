#include "editor/school/help/manual_page.h"

#include "editor/core/files/files.h"

#include <QImage>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace mimica {
namespace {

constexpr int pictureWidth = 760;

QString textOf(const QString& page) {
    return QString::fromStdString(readBytes(":/docs/" + page).value_or(""));
}

void applyStyle(const QTextBlock& block, const QColor& linkColour) {
    QTextCursor cursor(block);
    QTextBlockFormat spacing;
    QList<QTextLayout::FormatRange> links = block.textFormats();
    links.removeIf(
        [](const QTextLayout::FormatRange& range) { return !range.format.hasProperty(QTextFormat::AnchorHref); });
    QTextCharFormat coloured;
    coloured.setForeground(linkColour);
    coloured.setFontUnderline(true);
    for (const QTextLayout::FormatRange& link : links) {
        cursor.setPosition(block.position() + link.start);
        cursor.setPosition(block.position() + link.start + link.length, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(coloured);
    }
    if (block.blockFormat().headingLevel() > 0) {
        static const QRegularExpression punctuation("[^\\w -]");
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({block.text().toLower().remove(punctuation).replace(' ', '-')});
        cursor.setPosition(block.position());
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
        spacing.setTopMargin(20);
        spacing.setBottomMargin(6);
        cursor.mergeBlockFormat(spacing);
    }
}

void applyStyle(QTextTable& table, const QColor& lines) {
    QTextTableFormat format = table.format();
    format.setCellPadding(5);
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderBrush(lines);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table.setFormat(format);
}

} // namespace

ManualPage::ManualPage() {
    setOpenLinks(false);
    document()->setDocumentMargin(18);
}

QStringList ManualPage::all() {
    return {"tutorial.md", "studio.md", "corrections.md",  "browser.md",  "pictures.md",
            "sounds.md",   "rules.md",  "dashboard.md",    "films.md",    "explore.md",
            "teachers.md", "limits.md", "command-line.md", "formats.md",  "semantics.md",
            "asm-obj.md",  "speed.md",  "architecture.md", "changelog.md"};
}

QString ManualPage::titleOf(const QString& page) {
    return textOf(page).section('\n', 0, 0).mid(2);
}

void ManualPage::turnTo(const QString& page) {
    setMarkdown(textOf(page));
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        applyStyle(block, palette().link().color());
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            applyStyle(*table, palette().placeholderText().color());
        }
    }
    edit.endEditBlock();
}

QVariant ManualPage::loadResource(int /*type*/, const QUrl& name) {
    QImage picture(":/docs/" + name.path());
    const int width = qRound(pictureWidth * devicePixelRatio());
    if (picture.width() > width) {
        picture = picture.scaledToWidth(width, Qt::SmoothTransformation);
    }
    picture.setDevicePixelRatio(std::max(1.0, picture.width() / double{pictureWidth}));
    return picture;
}

} // namespace mimica
