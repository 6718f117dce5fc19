#include "editor/core/widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QFont>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

#include <map>

namespace mimica::theme {
namespace {

/// Each name's light and dark colour.
const std::map<QString, std::pair<QRgb, QRgb>>& colours() {
    static const std::map<QString, std::pair<QRgb, QRgb>> all{
        {"surface", {0xffffff, 0x272a3f}}, {"window", {0xeef0f9, 0x1b1d2e}}, {"locked", {0xf4f5fb, 0x212338}},
        {"band", {0xe4e7f5, 0x32364f}},    {"line", {0xdcdfee, 0x3d415e}},   {"edge", {0xc9cde0, 0x565b7e}},
        {"handle", {0xb9bdd1, 0x565b7e}},  {"hover", {0xece7fd, 0x3a3561}},  {"chosen", {0xddd4fb, 0x483d85}},
        {"text", {0x2b314d, 0xeef0f9}},    {"hint", {0x5b6180, 0xb4b9d3}},   {"disabled", {0x9a9fb8, 0x7c81a0}},
        {"accent", {0x6c4ee0, 0xa893ff}},  {"link", {0x5638c8, 0xc0b1ff}},   {"problem", {0xc22830, 0xff959a}},
        {"warning", {0xfff4d6, 0x4a3d17}}, {"success", {0xdcf5e6, 0x1c4630}}};
    return all;
}

bool isDark() {
    return qApp->property("dark").toBool();
}

QByteArray resource(const QString& path) {
    QFile file(":/art/" + path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Recolours an icon for the dark theme. The originals have dark outlines and white fills.
QIcon darkIcon(const QString& name) {
    QByteArray drawing = resource("icons/" + name + ".svg");
    drawing.replace("#3b4363", "#dfe2f0");
    // White on a coloured button or badge stays white.
    if (!QStringList{"teach", "done", "yes", "no"}.contains(name)) {
        drawing.replace("\"#fff\"", "\"#4b5075\"");
    }
    QSvgRenderer renderer(drawing);
    QPixmap pixmap(96, 96);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    renderer.render(&painter);
    painter.end();
    return {pixmap};
}

} // namespace

void apply(bool dark) {
    qApp->setProperty("dark", dark);
    QApplication::setStyle("Fusion");
    QPalette palette(colour("surface"), colour("window"));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colour("text"));
        palette.setColor(QPalette::Disabled, role, colour("disabled"));
    }
    palette.setColor(QPalette::Base, colour("surface"));
    palette.setColor(QPalette::AlternateBase, colour("locked"));
    palette.setColor(QPalette::PlaceholderText, colour("hint"));
    palette.setColor(QPalette::Highlight, violet);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colour("link"));
    QApplication::setPalette(palette);
    QApplication::setFont(QFont("Open Sans", 10));
    QGuiApplication::setDesktopFileName("mimica");
    QApplication::setWindowIcon(QIcon(":/art/icons/mimica.svg"));
    QString sheet = QString::fromUtf8(resource("studio.qss"));
    for (const auto& [name, pair] : colours()) {
        sheet.replace("@" + name, colour(name).name());
    }
    qApp->setStyleSheet(sheet);
}

QColor colour(const QString& name) {
    const auto& [light, dark] = colours().at(name);
    return {isDark() ? dark : light};
}

QIcon icon(const QString& name) {
    return isDark() ? darkIcon(name) : QIcon(":/art/icons/" + name + ".svg");
}

} // namespace mimica::theme
