#include "editor/behaviour/sketch/branch_line.h"

#include "editor/behaviour/sketch/sketch_painting.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"

#include <QHBoxLayout>
#include <QLabel>

namespace mimica {

QWidget* branchLine(const ProjectPtr& project, Id viewer, const Card& card, std::size_t index, QWidget* mark) {
    constexpr QSize pictureSize(62, 44);
    const Sketch sketch(project, viewer, card.frame, card.branches[index]);
    auto* line = new QWidget;
    line->setEnabled(card.enabled);
    line->setMinimumHeight(30);
    auto* row = new QHBoxLayout(line);
    row->setContentsMargins(0, 1, 0, 1);
    row->setSpacing(2);
    if (mark != nullptr) {
        row->addWidget(mark);
    }
    QLabel* sentence = controls::paragraph(Sentences(sketch.context()).branch(index > 0, card.symmetry));
    sentence->setObjectName("sentence");
    row->addWidget(sentence, 1);
    for (const Side side : {Side::Before, Side::After}) {
        if (side == Side::After && showsSomething(sketch, Side::Before) && showsSomething(sketch, Side::After)) {
            row->addWidget(controls::label(QStringLiteral("→"), "hint"));
        }
        if (showsSomething(sketch, side)) {
            auto* picture = new QLabel;
            picture->setObjectName("thumbnail");
            picture->setPixmap(thumbnailOf(sketch, side, pictureSize, line->devicePixelRatioF()));
            row->addWidget(picture);
        }
    }
    return line;
}

} // namespace mimica
