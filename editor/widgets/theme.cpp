#include "editor/widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QFont>
#include <QPalette>

namespace mimica::theme {

void apply() {
    QApplication::setStyle("Fusion");
    QPalette palette(QColor(0xff, 0xff, 0xff), QColor(0xee, 0xf0, 0xf9));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, ink);
        palette.setColor(QPalette::Disabled, role, QColor(0x9a, 0x9f, 0xb8));
    }
    palette.setColor(QPalette::Highlight, violet);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, violet);
    QApplication::setPalette(palette);
    QApplication::setFont(QFont("Open Sans", 10));
    QApplication::setWindowIcon(icon("mimica"));
    if (QFile sheet(":/art/studio.qss"); sheet.open(QIODevice::ReadOnly)) {
        qApp->setStyleSheet(QString::fromUtf8(sheet.readAll()));
    }
}

QIcon icon(const QString& name) {
    return QIcon(":/art/icons/" + name + ".svg");
}

} // namespace mimica::theme
