#pragma once

#include "asmobj/visual/project/project.h"

#include <QString>

#include <functional>

class QPagedPaintDevice;
class QPainter;

namespace mimica {

/// A project's rule cards, class by class, laid out on pages. No card is split: one that is taller than a page shrinks.
class RulePages {
public:
    struct Block {
        /// Paints at the origin, and returns the height.
        std::function<double(QPainter&)> paint;
        /// Id::None for a heading.
        Id card = Id::None;
        int page = 0;
        double top = 0;
        double height = 0;
        double scale = 1;
    };

    /// `shape` is the height of a page's printable part, divided by its width.
    RulePages(const ProjectPtr& project, QString title, double shape);

    [[nodiscard]] const std::vector<Block>& blocks() const { return mBlocks; }
    [[nodiscard]] int pageCount() const { return mBlocks.back().page + 1; }
    /// How far down a page the blocks may reach.
    [[nodiscard]] double room() const { return mRoom; }

    /// Prints `pages`, which count from 0. Returns false if the device fails.
    [[nodiscard]] bool print(QPagedPaintDevice& device, const std::vector<int>& pages) const;

private:
    void listClass(const ProjectPtr& project, const CharacterClass& owner);
    void paginate();

    QString mTitle;
    double mRoom;
    std::vector<Block> mBlocks;
};

} // namespace mimica
