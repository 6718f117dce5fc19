#include "editor/assets/pictures/tool_box.h"

#include "editor/assets/pictures/big_tool.h"
#include "editor/assets/pictures/colour_palette.h"
#include "editor/core/widgets/theme.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPainter>
#include <QToolButton>

#include <array>
#include <utility>
#include <vector>

namespace mimica {
namespace {

using Tool = Brush::Tool;

QIcon dotOf(int width) {
    QPixmap dot(60, 60);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::colour("text"));
    const double radius = 2 + 0.4 * width;
    painter.drawEllipse(QRectF(dot.rect()).center(), radius, radius);
    painter.end();
    return {dot};
}

} // namespace

ToolBox::ToolBox(QWidget* parent)
    : QWidget(parent), mTools(new QButtonGroup(this)), mWidths(new QButtonGroup(this)),
      mFilled(new QCheckBox(tr("Filled shapes"))), mWords(new QLineEdit(tr("Hello"))), mPalette(new ColourPalette) {
    mWords->setAccessibleName(tr("Words to write"));
    mWords->setPlaceholderText(mWords->accessibleName());
    mWords->setMaxLength(60);
    mWords->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeTools());
    layout->addWidget(mFilled);
    layout->addWidget(mWords);
    layout->addLayout(makeWidths());
    layout->addWidget(mPalette);
    layout->addStretch();
    connect(mTools, &QButtonGroup::idClicked, this, &ToolBox::followTool);
    connect(mWidths, &QButtonGroup::idClicked, this, &ToolBox::changed);
    connect(mWords, &QLineEdit::textChanged, this, &ToolBox::changed);
    connect(mFilled, &QCheckBox::toggled, this, &ToolBox::changed);
    connect(mPalette, &ColourPalette::chosen, this,
            [this] { mTools->button(static_cast<int>(mPaintingTool))->click(); });
}

QLayout* ToolBox::makeTools() {
    // In the order of Brush::Tool.
    const std::vector<std::pair<QString, QString>> tools{
        {"pencil", tr("Pencil")},      {"erase", tr("Eraser")},     {"fill", tr("Fill")},
        {"picker", tr("Pick colour")}, {"line", tr("Line")},        {"rectangle", tr("Rectangle")},
        {"ellipse", tr("Oval")},       {"move-part", tr("Select")}, {"letters", tr("Text")}};
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    int id = 0;
    for (const auto& [icon, name] : tools) {
        QToolButton* button = bigTool(icon, name, {});
        button->setCheckable(true);
        mTools->addButton(button, id);
        // The three shapes share the middle row.
        constexpr std::array places{0, 1, 2, 6, 3, 4, 5, 7, 8};
        const int place = places.at(static_cast<std::size_t>(id));
        grid->addWidget(button, place / 3, place % 3);
        ++id;
    }
    mTools->button(static_cast<int>(mPaintingTool))->setChecked(true);
    return grid;
}

QLayout* ToolBox::makeWidths() {
    const std::vector<std::pair<int, QString>> widths{
        {6, tr("Thin")}, {16, tr("Medium")}, {32, tr("Thick")}, {64, tr("Huge")}};
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (const auto& [width, name] : widths) {
        QToolButton* button = bigTool({}, name, {});
        button->setIcon(dotOf(width));
        button->setMinimumWidth(0);
        button->setCheckable(true);
        mWidths->addButton(button, width);
        row->addWidget(button);
    }
    mWidths->button(Brush().width)->setChecked(true);
    return row;
}

Brush ToolBox::brush() const {
    return {static_cast<Tool>(mTools->checkedId()), mPalette->colour(), mWidths->checkedId(), mFilled->isChecked(),
            mWords->text()};
}

void ToolBox::chooseColour(const QColor& colour) {
    mPalette->choose(colour);
}

void ToolBox::followTool() {
    const Tool tool = brush().tool;
    if (tool != Tool::Eraser && tool != Tool::Picker && tool != Tool::Move) {
        mPaintingTool = tool;
    }
    mFilled->setVisible(tool != Tool::Text);
    if (tool == Tool::Text && mWords->isHidden()) {
        mWords->show();
        mWords->selectAll();
        mWords->setFocus();
    }
    mWords->setVisible(tool == Tool::Text);
    Q_EMIT changed();
}

} // namespace mimica
