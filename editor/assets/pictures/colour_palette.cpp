#include "editor/assets/pictures/colour_palette.h"

#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/theme.h"

#include <QButtonGroup>
#include <QColorDialog>
#include <QGridLayout>
#include <QPainter>
#include <QPushButton>

#include <array>
#include <utility>
#include <vector>

namespace mimica {
namespace {

class Swatch : public QAbstractButton {
public:
    Swatch(const QString& name, const QColor& first) : colour(first) {
        setText(name);
        setToolTip(controls::tip(name));
        setCheckable(true);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setMinimumSize(32, 32);
    }

    QColor colour;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(theme::colour("text"), 3) : QPen(theme::colour("disabled"), 1));
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 7, 7);
        if (isChecked()) {
            painter.setPen(QPen(qGray(colour.rgb()) > 140 ? theme::ink : QColor(Qt::white), 3, Qt::SolidLine,
                                Qt::RoundCap, Qt::RoundJoin));
            painter.translate(QRectF(rect()).center());
            const std::array<QPointF, 3> tick{{{-7, 0}, {-2, 5}, {7, -5}}};
            painter.drawPolyline(tick.data(), tick.size());
        }
    }
};

} // namespace

ColourPalette::ColourPalette(QWidget* parent) : QWidget(parent), mSwatches(new QButtonGroup(this)) {
    const std::vector<std::pair<QString, QRgb>> colours{
        {tr("Black"), 0x20222e},      {tr("Dark grey"), 0x5b6180},  {tr("Light grey"), 0xbfc4d6},
        {tr("White"), 0xffffff},      {tr("Dark brown"), 0x5d3620}, {tr("Brown"), 0xa9683a},
        {tr("Dark red"), 0x96192b},   {tr("Red"), 0xe5383f},        {tr("Orange"), 0xf98a24},
        {tr("Yellow"), 0xffd633},     {tr("Peach"), 0xffd3ad},      {tr("Tan"), 0xd9a066},
        {tr("Dark green"), 0x14663c}, {tr("Green"), 0x2bb35c},      {tr("Light green"), 0xa4e25a},
        {tr("Turquoise"), 0x22c7bd},  {tr("Light blue"), 0x92d6ff}, {tr("Blue"), 0x2f80ed},
        {tr("Dark blue"), 0x1f3a93},  {tr("Purple"), 0x7b45d6},     {tr("Magenta"), 0xd63ab0},
        {tr("Pink"), 0xff9cc6},       {tr("Lilac"), 0xc3a3ff},      {tr("My colour"), 0x8a9a2b}};
    constexpr int columns = 6;
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    int place = 0;
    for (const auto& [name, rgb] : colours) {
        auto* swatch = new Swatch(name, rgb);
        mSwatches->addButton(swatch);
        layout->addWidget(swatch, place / columns, place % columns);
        ++place;
    }
    layout->addWidget(controls::button("palette", tr("More colours…"), "", [this] { askForColour(); }),
                      layout->rowCount(), 0, 1, columns);
    mSwatches->buttons().constFirst()->setChecked(true);
    connect(mSwatches, &QButtonGroup::buttonClicked, this, &ColourPalette::chosen);
}

QColor ColourPalette::colour() const {
    return static_cast<const Swatch*>(mSwatches->checkedButton())->colour;
}

void ColourPalette::choose(const QColor& colour) {
    const QList<QAbstractButton*> buttons = mSwatches->buttons();
    for (QAbstractButton* button : buttons) {
        auto* swatch = static_cast<Swatch*>(button);
        if (swatch->colour == colour || button == buttons.back()) {
            swatch->colour = colour;
            swatch->update();
            swatch->click();
            return;
        }
    }
}

void ColourPalette::askForColour() {
    auto* dialog = new QColorDialog(colour(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this, &ColourPalette::choose);
    dialog->open();
}

} // namespace mimica
