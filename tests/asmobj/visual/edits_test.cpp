#include "asmobj/visual/edit/class_pictures.h"
#include "asmobj/visual/edit/edits.h"
#include "asmobj/visual/edit/net_edits.h"
#include "asmobj/visual/edit/sketch.h"
#include "tests/support/catch.h"

using namespace mimica;

TEST_CASE("A picture that another class shows in the timeline stays when its own class gives it up") {
    Project project = Project::blank("Scene");
    const Id cat = edits::addClass(project, "Cat", rootClassId);
    const Id dog = edits::addClass(project, "Dog", rootClassId);
    const Id picture = edits::addPicture(project, {.name = "fur", .bytes = Shared<std::string>("<svg/>")});
    project.classAt(cat).picture = picture;
    timeline::Course& course = project.timeline.edit().tracks.emplace_back().courses.emplace_back();
    course.type = dog;
    course.rest.picture = picture;
    takePictureFrom(project, cat, picture);
    CHECK(project.classAt(cat).picture == Id::None);
    CHECK(project.findPicture(picture) != nullptr);
    CHECK(project.timeline->tracks[0].courses[0].rest.picture == picture);
}

TEST_CASE("A value that is made on a card does not take the name of a place of the net") {
    Project project = Project::blank("Scene");
    edits::addPlace(project, "score", {});
    Sketch sketch(std::make_shared<const Project>(project), rootClassId, Frame::World, Branch());
    const Id variable = sketch.addWorldVariable("score");
    CHECK(sketch.project().findWorldVariable(variable)->name == "score 2");
}
