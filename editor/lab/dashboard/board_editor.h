#pragma once

#include "editor/core/workspace/workspace.h"
#include "stage/dashboard/gadget_view.h"

#include <QWidget>

class QLabel;

class QMimeData;

namespace mimica {

class Board;

/// The board of the open project. Its gadgets have menus, and it takes gadgets and classes that are dropped on it.
class BoardEditor : public QWidget {
    Q_OBJECT

public:
    explicit BoardEditor(Workspace& workspace, QWidget* parent = nullptr);

    /// Before the gadget at `place`. It then asks what the gadget is for.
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
    /// The place in the order at which a gadget dropped there goes.
    [[nodiscard]] std::size_t placeAt(QPoint point) const;
    /// The gadget there, if it can show a class; else null.
    [[nodiscard]] GadgetView* displayAt(QPoint point) const;
    [[nodiscard]] Id classIn(const QMimeData& load) const;
    void markDrop(const GadgetView* target, std::optional<std::size_t> place);

    Workspace& mWorkspace;
    Board* mBoard;
    QLabel* mHint;
    QWidget* mMark;
};

} // namespace mimica
