#include "editor/core/fields/colour_button.h"

#include <QColorDialog>

namespace mimica {

ColourButton::ColourButton(QWidget* parent) : QPushButton(tr("Colour…"), parent) {
    setAutoDefault(false);
    connect(this, &QPushButton::clicked, this, [this] {
        auto* dialog = new QColorDialog(mColour, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor& colour) {
            setColour(colour.name().toStdString());
            Q_EMIT chosen();
        });
        dialog->open();
    });
}

void ColourButton::setColour(const std::string& colour) {
    mColour = QColor(QString::fromStdString(colour));
    QPixmap swatch(16, 16);
    swatch.fill(mColour);
    setIcon(swatch);
}

} // namespace mimica
