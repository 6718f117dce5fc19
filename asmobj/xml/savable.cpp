#include "asmobj/xml/savable.h"

#include "asmobj/support/limits.h"
#include "asmobj/xml/formats.h"
#include "asmobj/xml/project_format.h"

#include <cmath>

namespace mimica {

namespace {

/// A copy of a project that is quick to write. It leaves out the bulky parts that hold no text: the bytes of pictures
/// and sounds, and the placements without settings.
struct Outline {
    Project project;
    /// An upper bound on the bytes that the omitted parts take in a file.
    std::size_t bytesLeftOut = 0;
};

std::size_t mostBytesOf(const Placement<Id>& placement) {
    const auto digitsOf = [](double number) -> std::size_t { return 2 * number == std::floor(2 * number) ? 12 : 24; };
    constexpr std::size_t markup = 42;
    constexpr std::size_t attribute = 36;
    return markup + digitsOf(placement.position.x) + digitsOf(placement.position.y) +
           (placement.rotation == 0 ? 0 : attribute) + (placement.picture == Id::None ? 0 : attribute);
}

Outline outlineOf(const Project& project) {
    Outline outline{project};
    const auto leaveOut = [&](Shared<std::string>& bytes) {
        outline.bytesLeftOut += (bytes->size() + 2) / 3 * 4;
        bytes = {};
    };
    std::ranges::for_each(outline.project.pictures, leaveOut, &Picture::bytes);
    std::ranges::for_each(outline.project.sounds, leaveOut, &Sound::bytes);
    for (Scene& scene : outline.project.scenes) {
        std::vector<Placement<Id>> withTexts;
        for (const Placement<Id>& placement : *scene.placements) {
            if (placement.settings.empty()) {
                outline.bytesLeftOut += mostBytesOf(placement);
            } else {
                withTexts.push_back(placement);
            }
        }
        scene.placements = Shared(std::move(withTexts));
    }
    return outline;
}

xml::Writer written(const Project& project) {
    xml::Writer writer = xml::Writer::forDocument();
    xml::write(writer, project);
    return writer;
}

} // namespace

void makeSavable(Project& project) {
    const Outline outline = outlineOf(project);
    xml::Writer sample = written(outline.project);
    if (!sample.firstUnwritable() && sample.take().size() + outline.bytesLeftOut <= limits::fileBytes) {
        return;
    }
    xml::Writer whole = written(project);
    const std::string bytes = whole.take();
    if (bytes.size() > limits::fileBytes) {
        fail(Problem::ProjectTooLarge, {std::to_string(limits::fileBytes >> 20U)});
    }
    // Only the writer visits every text of a project, so the cleaned project is read back from what it wrote.
    if (whole.firstUnwritable()) {
        project = std::get<Project>(orFail(readXml(bytes)));
    }
}

} // namespace mimica
