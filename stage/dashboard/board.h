#pragma once

#include "stage/dashboard/gadget_view.h"

#include <QScrollArea>

#include <functional>

class QGridLayout;

namespace mimica {

/// The gadgets of a run's program, in rows. A chart is twice as wide as the others.
class Board : public QScrollArea {
    Q_OBJECT

public:
    using Equip = std::function<void(GadgetView&)>;

    /// `run` must outlive it. `equip` is given each view that is made, to add tools to.
    Board(Run& run, Equip equip, QWidget* parent = nullptr);

    /// In the order of the gadgets.
    [[nodiscard]] const std::vector<GadgetView*>& views() const { return mViews; }
    /// Null where there is none.
    [[nodiscard]] GadgetView* viewOf(Id gadget) const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void follow();
    void arrange();

    Run& mRun;
    Equip mEquip;
    QGridLayout* mGrid = nullptr;
    int mColumns = 2;
    std::vector<GadgetView*> mViews;
};

} // namespace mimica
