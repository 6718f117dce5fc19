#include "editor/assets/pictures/dial_dialog.h"

#include "asmobj/visual/edit/edits.h"
#include "asmobj/xml/formats.h"
#include "editor/assets/pictures/dial_widget.h"
#include "editor/assets/pictures/picture_grid.h"
#include "editor/core/files/preferences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/dialogs.h"
#include "editor/core/widgets/portraits.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace mimica {

DialDialog::DialDialog(Workspace& workspace, Id type, QWidget* parent)
    : QDialog(parent), mWorkspace(workspace), mType(type), mDial(new DialWidget),
      mRange(controls::paragraph({}, "heading")),
      mPicture(controls::button("picture", tr("Choose its picture…"), "", [this] { askForPicture(); })),
      mSplit(controls::button("add", tr("Split it in two"), "", [this] { split(); })),
      mJoin(controls::button("delete", tr("Remove it"), "", [this] { join(); })),
      mCode(controls::button("code", tr("Show ASM-OBJ"), "", [this] { showCode(); })) {
    setAttribute(Qt::WA_DeleteOnClose);
    auto* presets = new QHBoxLayout;
    for (const int count : {0, 2, 4, 8}) {
        presets->addWidget(controls::button({}, count == 0 ? tr("None") : QString::number(count), "",
                                            [this, count] { divide(count); }));
    }
    auto* side = new QVBoxLayout;
    side->addWidget(controls::label(tr("How many directions?"), "heading"));
    side->addLayout(presets);
    side->addWidget(controls::paragraph(
        tr("Click a slice to turn the character that way. Drag a dot to move the edge of a slice."), "hint"));
    side->addSpacing(14);
    for (QWidget* part : std::array<QWidget*, 4>{mRange, mPicture, mSplit, mJoin}) {
        side->addWidget(part);
    }
    side->addStretch();
    side->addWidget(mCode);
    Preferences::followMode(mCode, [this](bool advanced) { mCode->setHidden(!advanced); });
    side->addWidget(controls::button("done", tr("Done"), "green", [this] { accept(); }));
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(mDial);
    layout->addLayout(side);

    connect(mDial, &DialWidget::edited, this, &DialDialog::setDial);
    connect(mDial, &DialWidget::needleMoved, this, &DialDialog::showSelection);
    connect(&workspace, &Workspace::changed, this, &DialDialog::refresh);
    connect(&workspace, &Workspace::opened, this, &QDialog::reject);
    refresh();
}

std::size_t DialDialog::selected() const {
    return rangeAt(dial(), mDial->needle());
}

void DialDialog::setDial(Dial ranges) {
    std::ranges::sort(ranges, {}, &DialRange::from);
    mWorkspace.document().edit(tr("Change Directions"),
                               [&](Project& project) { project.classAt(mType).dial = std::move(ranges); });
}

void DialDialog::divide(int count) {
    Dial ranges;
    for (int index = 0; index < count; ++index) {
        const double middle = 360.0 * index / count;
        ranges.push_back(
            {normalAngle(middle - 180.0 / count), dial().empty() ? Id::None : dial()[rangeAt(dial(), middle)].picture});
    }
    setDial(std::move(ranges));
}

void DialDialog::split() {
    Dial ranges = dial();
    const DialRange range = ranges[selected()];
    ranges.push_back({normalAngle(range.from + std::floor(spanOf(ranges, selected()) / 2)), range.picture});
    setDial(std::move(ranges));
}

void DialDialog::join() {
    Dial ranges = dial();
    ranges.erase(ranges.begin() + static_cast<std::ptrdiff_t>(selected()));
    setDial(std::move(ranges));
}

void DialDialog::askForPicture() {
    choosePicture(this, PictureTarget::single(mWorkspace.document(), mWorkspace.project()), tr("Usual"),
                  [this](const std::optional<Picture>& picture) {
                      // The studio's window is still free, so the dial may have been undone meanwhile.
                      if (!dial().empty()) {
                          mWorkspace.document().edit(tr("Change Picture"), [&](Project& project) {
                              project.classAt(mType).dial[selected()].picture =
                                  picture ? edits::addPicture(project, *picture) : Id::None;
                          });
                      }
                  });
}

void DialDialog::showCode() {
    const std::vector<ClassDefinition>& classes = mWorkspace.document().program()->environment.classes;
    const Rule rule = std::ranges::find(classes, mType, &ClassDefinition::id)->imageRule.value_or(Rule{});
    dialogs::showCode(this, tr("Pictures by direction in ASM-OBJ"), QString::fromStdString(writeXml(rule)));
}

void DialDialog::refresh() {
    const CharacterClass* type = mWorkspace.project().findClass(mType);
    if (type == nullptr) {
        reject();
        return;
    }
    setWindowTitle(tr("Pictures of %1, by direction").arg(QString::fromStdString(type->name)));
    mDial->present(mWorkspace.document().project(), mType);
    mCode->setEnabled(std::ranges::any_of(dial(), [](const DialRange& range) { return range.picture != Id::None; }));
    showSelection();
}

void DialDialog::showSelection() {
    const bool any = !dial().empty();
    const double from = any ? dial()[selected()].from : 0;
    const double span = any ? spanOf(dial(), selected()) : 0;
    mRange->setText(any ? tr("Slice %1° to %2°").arg(from).arg(normalAngle(from + span)) : tr("One picture for all"));
    mPicture->setEnabled(any);
    mSplit->setEnabled(span >= 2);
    mJoin->setEnabled(any);
}

} // namespace mimica
