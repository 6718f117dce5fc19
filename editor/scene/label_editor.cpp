#include "editor/scene/label_editor.h"

#include "editor/core/fields/template_field.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/portraits.h"
#include "editor/scene/label_edits.h"
#include "stage/views/frame_view.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QToolButton>

namespace mimica {

namespace {

constexpr int longestLabel = 200;
constexpr const char* usualButtonColour = "#17854a";

QIcon swatchOf(const QColor& colour) {
    QPixmap canvas(48, 48);
    canvas.fill(Qt::transparent);
    QPainter painter(&canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::gray, 3));
    painter.setBrush(colour);
    painter.drawEllipse(3, 3, 42, 42);
    painter.end();
    return canvas;
}

} // namespace

LabelEditor::LabelEditor(Workspace& workspace, FrameView& view, AgentId agent, Point centre)
    : QFrame(&view), mWorkspace(workspace), mAgent(agent), mCentre(centre) {
    const Project& project = workspace.project();
    const Id type = agent == 0 ? Id::None : workspace.scene().placements->at(agent - 1).type;
    mLabel = LabelEdits::labelOf(project, type);
    mField = new TemplateField(project, type);
    if (const QString score = LabelEdits::scoreToMake(project); !score.isEmpty()) {
        mField->addName(score);
    }
    const QString text = QString::fromStdString(mLabel.text);
    mField->setMaxLength(std::max(longestLabel, static_cast<int>(text.size())));
    mField->setText(text);
    mField->selectAll();
    mField->setAlignment(Qt::AlignCenter);

    setObjectName("popup");
    setCursor(Qt::ArrowCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    // A click on the strip leaves the keyboard with the field.
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(mField);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(5, 5, 5, 5);
    layout->setSpacing(4);
    layout->addWidget(mField);
    layout->addLayout(makeStrip());
    showLook();
    show();
    moveOver(view.viewport()->mapToParent(view.fromStage(centre)));
    mField->setFocus();
    qApp->installEventFilter(this);
    connect(&workspace, &Workspace::changed, this, [this] {
        if (!mIsKeeping) {
            finish();
        }
    });
}

QLayout* LabelEditor::makeStrip() {
    auto* strip = new QHBoxLayout;
    strip->setSpacing(1);
    QToolButton* button = controls::tool("button", tr("Button"), "", [this] {
        mLabel.isButton = !mLabel.isButton;
        // Each kind has its own usual colour. One that was chosen stays.
        if (mLabel.colour == (mLabel.isButton ? Label().colour : usualButtonColour)) {
            mLabel.colour = mLabel.isButton ? usualButtonColour : Label().colour;
        }
        showLook();
    });
    button->setCheckable(true);
    button->setChecked(mLabel.isButton);
    strip->addWidget(button);
    for (const auto& [name, colour] : {std::pair(tr("White"), "#ffffff"), std::pair(tr("Black"), "#2b314d"),
                                       std::pair(tr("Red"), "#d9363e"), std::pair(tr("Yellow"), "#ffd23e"),
                                       std::pair(tr("Green"), usualButtonColour), std::pair(tr("Blue"), "#2f6fed")}) {
        QToolButton* swatch = controls::iconTool({}, name, [this, chosen = colour] {
            mLabel.colour = chosen;
            showLook();
        });
        swatch->setIcon(swatchOf(QColor(colour)));
        swatch->setIconSize({18, 18});
        swatch->setCheckable(true);
        mSwatches.emplace_back(colour, swatch);
        strip->addWidget(swatch);
    }
    strip->addWidget(controls::tool("values", tr("Value"), "", [this] { mField->offerValues(); }));
    strip->addWidget(controls::iconTool("yes", tr("Done"), [this] { keep(); }));
    return strip;
}

void LabelEditor::showLook() {
    const Lettering look = letteringOf(mWorkspace.project(), Id::None, mLabel);
    QString letters = QColor(look.colour).name();
    QString ground = look.contrast().name();
    if (look.isButton) {
        letters.swap(ground);
    }
    mField->setStyleSheet(
        QString("QLineEdit { color: %1; background: %2; font-size: 16pt; font-weight: 700; }").arg(letters, ground));
    for (const auto& [colour, swatch] : mSwatches) {
        swatch->setChecked(colour == mLabel.colour);
    }
}

void LabelEditor::moveOver(QPoint point) {
    adjustSize();
    const QPoint corner = point - mField->geometry().center();
    const QSize room = parentWidget()->size() - size();
    move(std::max(0, std::min(corner.x(), room.width())), std::max(0, std::min(corner.y(), room.height())));
}

bool LabelEditor::eventFilter(QObject* watched, QEvent* event) {
    const bool isClickElsewhere =
        event->type() == QEvent::MouseButtonPress && watched->isWindowType() &&
        QApplication::activePopupWidget() == nullptr &&
        !rect().contains(mapFromGlobal(static_cast<QMouseEvent*>(event)->globalPosition().toPoint()));
    if (isClickElsewhere || event->type() == QEvent::Shortcut ||
        (event->type() == QEvent::Close && watched == window())) {
        keep();
    }
    return false;
}

void LabelEditor::keyPressEvent(QKeyEvent* event) {
    // No key goes on to the stage, where it might delete a character.
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        keep();
    } else if (event->key() == Qt::Key_Escape) {
        finish();
    }
}

void LabelEditor::keep() {
    mLabel.text = mField->text().simplified().toStdString();
    const bool isEmpty = mLabel.text.empty();
    mIsKeeping = true;
    if (isEmpty) {
        mWorkspace.selectAgent(0);
    }
    const bool isKept = mWorkspace.document().edit(tr("Text"), [&](Project& project) {
        LabelEdits labels(project, mWorkspace.sceneIndex());
        if (mAgent != 0) {
            isEmpty ? labels.remove(mAgent - 1) : labels.change(mAgent - 1, mLabel);
        } else if (!isEmpty) {
            labels.add(mLabel, mCentre);
        }
    });
    mIsKeeping = false;
    // After a refusal the text stays in the field, to be mended.
    if (isKept) {
        mWorkspace.selectAgent(isEmpty ? 0 : mAgent != 0 ? mAgent : mWorkspace.scene().placements->size());
        finish();
    }
}

void LabelEditor::finish() {
    qApp->removeEventFilter(this);
    mWorkspace.disconnect(this);
    parentWidget()->setFocus();
    hide();
    deleteLater();
    Q_EMIT finished();
}

} // namespace mimica
