#pragma once

#include "editor/core/workspace/workspace.h"
#include "stage/dashboard/gadget_view.h"

#include <QWidget>

class QLabel;

class QMimeData;

namespace mimica {

class DashboardView;

/// The open project's dashboard, made editable: its gadgets have menus, and it accepts dropped gadgets and classes.
class DashboardEditor : public QWidget {
    Q_OBJECT

public:
    explicit DashboardEditor(Workspace& workspace, QWidget* parent = nullptr);

    /// Inserts a gadget at the index `place`, and then asks which value it is for.
    void add(Gadget::Kind kind, std::size_t place);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void equip(GadgetView& view);
    void offerChoices(Id gadget);
    void offerMenu(GadgetView& view, const QWidget* anchor);

    [[nodiscard]] QRect rectOf(const GadgetView& view) const;
    /// The index at which a gadget dropped at `point` is inserted.
    [[nodiscard]] std::size_t placeAt(QPoint point) const;
    /// The gadget at `point` if it displays values, and so can show a class; otherwise null.
    [[nodiscard]] GadgetView* displayAt(QPoint point) const;
    [[nodiscard]] Id classIn(const QMimeData& payload) const;
    void markDrop(const GadgetView* target, std::optional<std::size_t> place);

    Workspace& mWorkspace;
    DashboardView* mDashboard;
    QLabel* mHint;
    QWidget* mDropIndicator;
};

} // namespace mimica
