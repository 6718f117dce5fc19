#include "stage/media/svg_inspection.h"

#include "asmobj/support/limits.h"

#include <QBuffer>
#include <QHash>
#include <QImageReader>
#include <QXmlStreamReader>

#include <algorithm>

namespace mimica {
namespace {

class SvgInspector {
public:
    explicit SvgInspector(const Picture& picture)
        : mPicture(picture),
          mBytes(QByteArray::fromRawData(picture.bytes->data(), static_cast<qsizetype>(picture.bytes->size()))),
          mReader(mBytes) {}

    void run() {
        while (!mReader.atEnd()) {
            mReader.readNext();
            if (mReader.isStartElement()) {
                enter();
            } else if (mReader.isEndElement()) {
                mOpen.pop_back();
            } else if (mReader.isDTD()) {
                inspectEntities();
            }
            require(mReader.processingInstructionTarget() != u"xml-stylesheet", Problem::PictureReachesOutside);
        }
        require(!mReader.hasError(), Problem::BadPicture);
        draw(0, 1);
    }

private:
    struct Node {
        std::vector<std::size_t> children;
        /// The ids of the elements that this one refers to, as <use> does.
        QStringList uses;
    };

    void require(bool holds, Problem problem) const {
        if (!holds) {
            fail(problem, {mPicture.name}, mPicture.source, mPicture.id);
        }
    }

    /// Entities are allowed within limits, because drawing programs declare a few for their namespaces.
    void inspectEntities() const {
        for (const QXmlStreamEntityDeclaration& entity : mReader.entityDeclarations()) {
            require(entity.systemId().isEmpty(), Problem::PictureReachesOutside);
        }
        const auto mostText = static_cast<std::size_t>(mBytes.count('&') * mReader.entityExpansionLimit());
        require(mReader.entityDeclarations().isEmpty() || mostText <= limits::fileBytes, Problem::PictureTooIntricate);
    }

    void enter() {
        require(std::ssize(mOpen) < limits::nesting, Problem::BadPicture);
        require(mNodes.size() < limits::svgElements, Problem::PictureTooIntricate);
        require(!mOpen.empty() || mReader.name() == u"svg", Problem::BadPicture);
        if (!mOpen.empty()) {
            mNodes[mOpen.back()].children.push_back(mNodes.size());
        }
        mOpen.push_back(mNodes.size());
        mNodes.emplace_back();
        for (const QXmlStreamAttribute& attribute : mReader.attributes()) {
            if (attribute.name() == u"id") {
                mNamed.insert(attribute.value().toString(), mOpen.back());
            } else if (attribute.name() == u"href" && mReader.name() != u"a") {
                follow(attribute.value().trimmed().toString());
            }
        }
    }

    void follow(const QString& target) {
        if (mReader.name() != u"image" && (mReader.name() != u"feImage" || target.startsWith(u'#'))) {
            require(target.startsWith(u'#'), Problem::PictureReachesOutside);
            mNodes.back().uses << target.mid(1).trimmed();
            return;
        }
        // An embedded SVG could in turn refer to a file, so only embedded bitmaps count as inside.
        QByteArray embedded = QByteArray::fromBase64(target.section("base64,", -1).toLatin1());
        const char* format = embedded.startsWith("\x89PNG")        ? "png"
                             : embedded.startsWith("\xff\xd8\xff") ? "jpeg"
                             : embedded.startsWith("GIF8")         ? "gif"
                                                                   : nullptr;
        require(target.startsWith(u"data:") &&
                    (format != nullptr || !(embedded.contains("<svg") || target.startsWith(u"data:image/svg"))),
                Problem::PictureReachesOutside);
        require(format != nullptr, Problem::BadPicture);
        QBuffer buffer(&embedded);
        QImageReader bitmap(&buffer, format);
        bitmap.setAutoDetectImageFormat(false);
        const QSize size = bitmap.size().expandedTo({0, 0});
        mPixels += static_cast<std::size_t>(size.width()) * static_cast<std::size_t>(size.height());
        require(mPixels <= limits::svgPixels, Problem::PictureTooIntricate);
    }

    /// Counts the elements that a renderer would draw, without drawing them. A short chain of elements that each use
    /// the next one twice would take for ever to draw.
    void draw(std::size_t node, int depth) {
        require(++mDrawn <= limits::svgElements && depth <= limits::nesting, Problem::PictureTooIntricate);
        for (const std::size_t child : mNodes[node].children) {
            draw(child, depth + 1);
        }
        for (const QString& id : mNodes[node].uses) {
            for (auto [used, end] = mNamed.equal_range(id); used != end; ++used) {
                draw(*used, depth + 1);
            }
        }
    }

    const Picture& mPicture;
    QByteArray mBytes;
    QXmlStreamReader mReader;
    std::vector<Node> mNodes;
    std::vector<std::size_t> mOpen;
    QMultiHash<QString, std::size_t> mNamed;
    std::size_t mPixels = 0;
    std::size_t mDrawn = 0;
};

} // namespace

void inspectSvg(const Picture& picture) {
    SvgInspector(picture).run();
}

} // namespace mimica
