#include "editor/app/window/speed_slider.h"

#include "asmobj/visual/edit/smooth.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/workspace/workspace.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>

namespace mimica {

namespace {

constexpr std::array speeds{0.5, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0, 15.0, 20.0, 30.0, 60.0, 200.0, 1000.0};

} // namespace

SpeedSlider::SpeedSlider(Workspace& workspace, QWidget* parent)
    : QWidget(parent), mDocument(workspace.document()), mSlider(new QSlider(Qt::Horizontal)),
      mLabel(controls::label({})) {
    setFixedWidth(160);
    mSlider->setAccessibleName(tr("Speed"));
    mSlider->setRange(0, speeds.size() - 1);
    mSlider->setPageStep(1);
    // A click must not take the focus, so that the arrow keys still go to the game.
    mSlider->setFocusPolicy(Qt::TabFocus);
    mLabel->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 3);
    layout->addWidget(mSlider);
    layout->addWidget(mLabel);
    connect(mSlider, &QSlider::valueChanged, this, [this](int index) {
        mDocument.edit(
            tr("Change Speed"), [&](Project& project) { project.speed = speeds.at(static_cast<std::size_t>(index)); },
            Document::Stream::Speed);
    });
    connect(&workspace, &Workspace::changed, this, &SpeedSlider::refresh);
    connect(&workspace, &Workspace::changed, this, [&workspace](const ProjectPtr& before, const ProjectPtr& after) {
        // Only makeSmooth() changes the speed together with a class, and leaves the scenes as they are.
        if (before && before->speed < after->speed && before->classes != after->classes && isSmooth(*after) &&
            before->scenes == after->scenes) {
            workspace.tell(tr("The game now takes %1 steps a second, so that it moves smoothly.").arg(after->speed));
        }
    });
    refresh();
}

void SpeedSlider::refresh() {
    const double speed = mDocument.project()->speed;
    const QSignalBlocker quiet(mSlider);
    mSlider->setValue(static_cast<int>(std::ranges::lower_bound(speeds, speed) - speeds.begin()));
    mLabel->setText(speed == 1 ? tr("1 step a second") : tr("%1 steps a second").arg(speed));
}

} // namespace mimica
