#include "asmobj/visual/edit/probe.h"

#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/edit/edits.h"
#include "asmobj/visual/edit/group_edits.h"

namespace mimica {

std::size_t addProbe(Project& project, const Branch& conditions) {
    Card card{.frame = Frame::World,
              .branches = {conditions},
              .group = edits::goalsOf(project, edits::addScene(project, {.name = "Goal"}))};
    card.branches.front().actions = {Clause::of(kinds::end())};
    card.branches.front().actions.front().id = project.newId();
    edits::copyCard(project, card, directorId, project.director.cards.size());
    return project.scenes.size() - 1;
}

} // namespace mimica
