#include "stage/views/key_pad.h"

#include "asmobj/model/keys.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>

namespace mimica {
namespace {

constexpr double buttonSide = 58;

QString nameOfKey(std::size_t key) {
    return QString::fromUtf8(keyNames[key]);
}

} // namespace

KeyPad::KeyPad(QWidget& stage) : QWidget(&stage) {
    setAccessibleName(tr("The game’s keys"));
    setAttribute(Qt::WA_AcceptTouchEvents);
    hide();
}

void KeyPad::setKeys(Keys keys) {
    mKeys = keys;
    setVisible(keys.any());
    update();
}

QSize KeyPad::sizeHint() const {
    const bool hasTwoRows = mKeys.count() > 3 || mKeys.test(*keyNames.find("Up"));
    return {0, mKeys.none() ? 0 : qRound((hasTwoRows ? 2 : 1) * buttonSide)};
}

std::map<std::size_t, QRectF> KeyPad::buttons() const {
    const int rows = std::max(1, qRound(height() / buttonSide));
    const bool isCross = mKeys.test(*keyNames.find("Up")) || mKeys.test(*keyNames.find("Down"));
    const std::map<QString, QPoint> arrows{
        {"Left", {0, rows - 1}}, {"Up", {1, 0}}, {"Down", {1, rows - 1}}, {"Right", {isCross ? 2 : 1, rows - 1}}};
    std::map<std::size_t, QRectF> places;
    std::vector<std::size_t> others;
    for (std::size_t key = 0; key < keyCount; ++key) {
        if (const auto arrow = arrows.find(nameOfKey(key)); mKeys.test(key) && arrow != arrows.end()) {
            places[key] = {QPointF(arrow->second) * buttonSide, QSizeF(buttonSide, buttonSide)};
        } else if (mKeys.test(key)) {
            others.push_back(key);
        }
    }
    const int count = static_cast<int>(others.size());
    const int columns = std::max(1, (count + rows - 1) / rows);
    const double wide = std::min(1.7 * buttonSide, (width() - (places.empty() ? 0 : 3 * buttonSide)) / columns);
    for (int index = 0; index < count; ++index) {
        const auto [rowFromBottom, column] = std::div(index, columns);
        places[others[static_cast<std::size_t>(index)]] = {width() - (columns - column) * wide,
                                                           (rows - 1 - rowFromBottom) * buttonSide, wide, buttonSide};
    }
    return places;
}

bool KeyPad::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        hold(static_cast<QPointerEvent*>(event)->points());
        event->accept();
        return true;
    case QEvent::TouchCancel:
    case QEvent::Hide:
        hold({});
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void KeyPad::hold(const QList<QEventPoint>& points) {
    for (const auto& [key, place] : buttons()) {
        const bool isHeld = std::ranges::any_of(points, [&box = place](const QEventPoint& point) {
            return point.state() != QEventPoint::Released && box.contains(point.position());
        });
        if (isHeld != mHeld.test(key)) {
            mHeld.set(key, isHeld);
            QKeyEvent stroke(isHeld ? QEvent::KeyPress : QEvent::KeyRelease, QKeySequence(nameOfKey(key))[0].key(), {});
            QCoreApplication::sendEvent(parent(), &stroke);
            update();
        }
    }
}

void KeyPad::paintEvent(QPaintEvent* /*event*/) {
    const std::map<QString, QString> labels{{"Left", "◀"}, {"Right", "▶"},         {"Up", "▲"},
                                            {"Down", "▼"}, {"Space", tr("Space")}, {"Enter", tr("Enter")}};
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), QColor(0x2b, 0x31, 0x4d));
    painter.setFont(QFont(font().family(), 14, QFont::Bold));
    for (const auto& [key, place] : buttons()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(mHeld.test(key) ? QColor(0x6c, 0x4d, 0xe0) : QColor(0x4b, 0x50, 0x75));
        painter.drawRoundedRect(place.adjusted(3, 3, -3, -3), 12, 12);
        painter.setPen(Qt::white);
        const auto label = labels.find(nameOfKey(key));
        painter.drawText(place, Qt::AlignCenter, label == labels.end() ? nameOfKey(key) : label->second);
    }
}

} // namespace mimica
