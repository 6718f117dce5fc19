#include "editor/core/widgets/drag.h"

#include <QApplication>
#include <QDropEvent>
#include <QLabel>
#include <QPointer>
#include <QWindow>

namespace mimica {
namespace {

/// Tells the windows that something is dragged over them. A window passes that on to the right one of its widgets.
class DropTarget {
public:
    explicit DropTarget(const QMimeData& data) : mData(data) {}

    [[nodiscard]] QWidget* window() const { return mWindow; }

    void moveTo(QPoint globalPosition) {
        QWidget* under = QApplication::topLevelAt(globalPosition);
        const QWidget* modal = QApplication::activeModalWidget();
        under = modal == nullptr || modal == under ? under : nullptr;
        const bool enters = under != mWindow;
        if (enters) {
            leave();
            mWindow = under;
        }
        if (mWindow != nullptr) {
            mPlace = mWindow->mapFromGlobal(globalPosition);
            QDragEnterEvent enter(mPlace, Qt::CopyAction, &mData, Qt::LeftButton, {});
            QDragMoveEvent move(mPlace, Qt::CopyAction, &mData, Qt::LeftButton, {});
            if (enters) {
                send(enter);
                mIsAccepted = enter.isAccepted();
            }
            // A widget that does not look at moves stands by its last answer.
            move.setAccepted(mIsAccepted);
            send(move);
            mIsAccepted = move.isAccepted();
        }
    }

    void leave() {
        QDragLeaveEvent event;
        send(event);
        mIsAccepted = false;
    }

    void drop() {
        QDropEvent event(mPlace, Qt::CopyAction, &mData, Qt::LeftButton, {});
        mIsAccepted ? send(event) : leave();
    }

private:
    void send(QEvent& event) {
        if (mWindow != nullptr) {
            QCoreApplication::sendEvent(mWindow->windowHandle(), &event);
        }
    }

    const QMimeData& mData;
    QPointer<QWidget> mWindow;
    QPoint mPlace;
    bool mIsAccepted = false;
};

class Dragging : public QObject {
public:
    Dragging(std::unique_ptr<QMimeData> data, QPixmap picture, QPoint grip)
        : QObject(qApp), mData(std::move(data)), mPicture(std::move(picture)), mGrip(grip) {
        qApp->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        // An event goes to a QWindow first, and then to a widget.
        if (!watched->isWindowType()) {
            return false;
        }
        const bool isEscape =
            event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
        if (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonRelease) {
            follow(static_cast<QMouseEvent*>(event)->globalPosition().toPoint());
        }
        if (isEscape || event->type() == QEvent::MouseButtonRelease || event->type() == QEvent::MouseButtonPress) {
            qApp->removeEventFilter(this);
            delete mGhost;
            event->type() == QEvent::MouseButtonRelease ? mTarget.drop() : mTarget.leave();
            deleteLater();
        }
        return isEscape || event->type() == QEvent::MouseMove;
    }

private:
    void follow(QPoint globalPosition) {
        mTarget.moveTo(globalPosition);
        if (mGhost != nullptr && mGhost->parentWidget() != mTarget.window()) {
            delete mGhost;
        }
        if (mGhost == nullptr && mTarget.window() != nullptr) {
            mGhost = new QLabel(mTarget.window());
            mGhost->setAttribute(Qt::WA_TransparentForMouseEvents);
            mGhost->setPixmap(mPicture);
            mGhost->show();
        }
        if (mGhost != nullptr) {
            mGhost->move(mTarget.window()->mapFromGlobal(globalPosition) - mGrip);
        }
    }

    std::unique_ptr<QMimeData> mData;
    QPixmap mPicture;
    QPoint mGrip;
    DropTarget mTarget{*mData};
    QPointer<QLabel> mGhost;
};

} // namespace

void startDrag(std::unique_ptr<QMimeData> data, const QPixmap& picture, QPoint grip) {
    new Dragging(std::move(data), picture, grip);
}

void dropAt(const QMimeData& data, QPoint globalPosition) {
    DropTarget target(data);
    target.moveTo(globalPosition);
    target.drop();
}

} // namespace mimica
