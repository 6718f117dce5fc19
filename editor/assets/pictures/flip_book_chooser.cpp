#include "editor/assets/pictures/flip_book_chooser.h"

#include "asmobj/support/limits.h"
#include "editor/core/fields/number_box.h"
#include "editor/core/widgets/controls.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QTimer>
#include <QToolButton>

namespace mimica {
namespace {

class FlipBookPreview : public QLabel {
public:
    explicit FlipBookPreview(const PaintDocument& painting) : mPainting(painting) {
        setFixedSize(side, side);
        setAlignment(Qt::AlignCenter);
        connect(&mTimer, &QTimer::timeout, this, &FlipBookPreview::turnPage);
        connect(&painting, &PaintDocument::changed, this, &FlipBookPreview::restart);
        restart();
    }

private:
    static constexpr int side = 56;

    void restart() {
        clear();
        mTimer.stop();
        if (mPainting.flipping().when != Flipping::When::Never) {
            mTimer.start(qRound(1000 / mPainting.flipping().perSecond));
            turnPage();
        }
    }

    void turnPage() {
        const std::vector<PaintDocument::Page>& pages = mPainting.pages();
        for (std::size_t tried = 0; tried < pages.size(); ++tried) {
            mShown = (mShown + 1) % pages.size();
            if (pages[mShown].isFrame) {
                QPixmap frame = QPixmap::fromImage(
                    pages[mShown].image.scaled(size() * 2, Qt::KeepAspectRatio, Qt::SmoothTransformation));
                frame.setDevicePixelRatio(2);
                setPixmap(frame);
                return;
            }
        }
    }

    const PaintDocument& mPainting;
    QTimer mTimer;
    std::size_t mShown = 0;
};

} // namespace

FlipBookChooser::FlipBookChooser(PaintDocument& painting, QWidget* parent) : QWidget(parent) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(controls::label(tr("Flip-book"), "phrase"));
    auto* group = new QButtonGroup(this);
    // In the order of Flipping::When.
    for (const QString& name : {tr("Still"), tr("Always"), tr("While moving")}) {
        QToolButton* button = controls::tool({}, name, "answer", {});
        button->setCheckable(true);
        group->addButton(button, static_cast<int>(group->buttons().size()));
        row->addWidget(button);
    }
    auto* speed = new NumberBox(tr("Pictures a second"), painting.flipping().perSecond, 0.1, limits::framesASecond);
    speed->setKeyboardTracking(false);
    row->addWidget(speed);
    row->addWidget(controls::label(tr("a second")));
    auto* preview = new FlipBookPreview(painting);
    preview->setAccessibleName(tr("Preview of the flip-book"));
    row->addWidget(preview);
    row->addStretch();

    const auto follow = [group, speed, &painting] {
        const QSignalBlocker blocker(speed);
        group->button(static_cast<int>(painting.flipping().when))->setChecked(true);
        speed->setValue(painting.flipping().perSecond);
        speed->setEnabled(painting.flipping().when != Flipping::When::Never);
    };
    const auto apply = [group, speed, &painting] {
        painting.setFlipping({static_cast<Flipping::When>(group->checkedId()), speed->value()});
    };
    follow();
    connect(&painting, &PaintDocument::changed, this, follow);
    connect(group, &QButtonGroup::idClicked, &painting, apply);
    connect(speed, &NumberBox::valueChanged, &painting, apply);
}

} // namespace mimica
