#pragma once

#include "asmobj/visual/project/project.h"

#include <QCoreApplication>

namespace mimica {

/// The edits that typing on the stage makes. Each label has a class of its own, which is named after its text and sized
/// to it.
class LabelEdits {
    Q_DECLARE_TR_FUNCTIONS(mimica::LabelEdits)

public:
    LabelEdits(Project& project, std::size_t scene) : mProject(project), mScene(project.scenes.at(scene)) {}

    /// The name of the score that a label may use before the project has it. It is empty if something has that name.
    [[nodiscard]] static QString scoreToMake(const Project& project);
    /// The label that a class has or inherits.
    [[nodiscard]] static Label labelOf(const Project& project, Id type);

    /// Adds a label as the scene's last character, as near to `centre` as it fits.
    void add(const Label& label, Point centre);
    /// Changes the label of a placed character, and so of its whole class.
    void change(std::size_t placement, const Label& label);
    /// Removes a placed label. Its class goes too, unless that has rules, kinds or other characters.
    void remove(std::size_t placement);

private:
    [[nodiscard]] static std::string nameFor(const Label& label);
    [[nodiscard]] std::string freeName(const Label& label, Id type) const;
    /// Gives a character's class a label and a body that fits it, and keeps the character within the scene.
    void dress(Placement<Id>& placement, const Label& label, double height);

    Project& mProject;
    Scene& mScene;
};

} // namespace mimica
