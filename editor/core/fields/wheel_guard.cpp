#include "editor/core/fields/wheel_guard.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QPointer>
#include <QSlider>

namespace mimica {

namespace {

class WheelGuard : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Wheel && event->type() != QEvent::Polish) {
            return false;
        }
        if (qobject_cast<QComboBox*>(watched) == nullptr && qobject_cast<QAbstractSpinBox*>(watched) == nullptr &&
            qobject_cast<QSlider*>(watched) == nullptr) {
            return false;
        }
        auto* field = static_cast<QWidget*>(watched);
        // Turning the wheel must not give the field the focus.
        if (field->focusPolicy() == Qt::WheelFocus) {
            field->setFocusPolicy(Qt::StrongFocus);
        }
        if (event->type() == QEvent::Polish || field->hasFocus()) {
            return false;
        }
        // An event that is ignored goes on to the parent.
        event->ignore();
        return true;
    }
};

} // namespace

void guardFieldsFromWheel() {
    static QPointer<WheelGuard> guard;
    if (guard == nullptr) {
        guard = new WheelGuard(qApp);
        qApp->installEventFilter(guard);
    }
}

} // namespace mimica
