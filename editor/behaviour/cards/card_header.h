#pragma once

#include "asmobj/visual/project/project.h"

#include <QWidget>

class QToolButton;

namespace mimica {

/// The two buttons at the top of a card that choose its owner class and its frame (own or screen directions).
class CardHeader : public QWidget {
    Q_OBJECT

public:
    explicit CardHeader(QWidget* parent = nullptr);

    /// The choices for the owner are `lowest` and its ancestors.
    void present(ProjectPtr project, Id lowest, Id owner, Frame frame);

Q_SIGNALS:
    void ownerChosen(mimica::Id owner);
    void frameChosen(mimica::Frame frame);

private:
    [[nodiscard]] static QString nameOf(Frame frame);
    void offerOwners();
    void offerFrames();

    ProjectPtr mProject;
    Id mLowest = rootClassId;
    QToolButton* mOwner;
    QToolButton* mFrame;
};

} // namespace mimica
