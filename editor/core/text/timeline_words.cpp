#include "editor/core/text/timeline_words.h"

#include <QStringList>

#include <array>

namespace mimica {

using namespace timeline;

QString TimelineWords::aspect(Aspect aspect) {
    const std::array words{tr("place"),   tr("facing"), tr("size"),   tr("opacity"),
                           tr("picture"), tr("words"),  tr("values"), tr("scene")};
    return words.at(static_cast<std::size_t>(aspect));
}

QString TimelineWords::law(NormalizedAct::Law law) {
    const std::array words{tr("Steadily"), tr("Gently at both ends"), tr("In a curve"), tr("In jumps")};
    return words.at(static_cast<std::size_t>(law));
}

QString TimelineWords::relation(Relation relation) {
    const std::array words{tr("is before"), tr("meets"),    tr("overlaps"),         tr("is finished by"),
                           tr("contains"),  tr("starts"),   tr("equals"),           tr("is started by"),
                           tr("is during"), tr("finishes"), tr("is overlapped by"), tr("is met by"),
                           tr("is after")};
    return words.at(static_cast<std::size_t>(relation));
}

QString TimelineWords::meaning(Relation relation) {
    const std::array words{tr("ends before the other begins"),
                           tr("ends as the other begins"),
                           tr("begins first, and ends during the other"),
                           tr("begins first, and ends with the other"),
                           tr("begins first, and ends last"),
                           tr("begins with the other, and ends first"),
                           tr("begins and ends with the other"),
                           tr("begins with the other, and ends last"),
                           tr("begins last, and ends first"),
                           tr("begins last, and ends with the other"),
                           tr("begins during the other, and ends last"),
                           tr("begins as the other ends"),
                           tr("begins after the other ends")};
    return words.at(static_cast<std::size_t>(relation));
}

QString TimelineWords::name(const Address& part) {
    const std::string given = part.visit([](const auto& one) { return one.name; });
    if (!given.empty() || part.act == nullptr) {
        return QString::fromStdString(given);
    }
    QStringList changed;
    for (std::size_t index = 0; index < aspectCount; ++index) {
        if (part.act->pattern->type.test(index)) {
            changed << aspect(static_cast<Aspect>(index));
        }
    }
    return changed.join(", ");
}

QString TimelineWords::fullName(const Address& part) {
    return part.act == nullptr ? name(part) : QString::fromStdString(part.course->name) + ": " + name(part);
}

} // namespace mimica
