#pragma once

#include "asmobj/visual/project/project.h"

#include <QCoreApplication>

namespace mimica {

/// Ready-made cameras, and the values that steer any camera. The functions that edit throw Failure.
class CameraPresets {
    Q_DECLARE_TR_FUNCTIONS(mimica::CameraPresets)

public:
    enum class Kind : std::uint8_t { WholeStage, CloseUp, Turning, Eyes, Side, Halves, Inset, Dissolve };
    static constexpr int kindCount = 8;

    [[nodiscard]] static QString title(Kind kind);
    /// Whether it follows a character.
    [[nodiscard]] static bool follows(Kind kind) { return kind != Kind::WholeStage && kind != Kind::Side; }
    /// Makes a camera class and puts one into a scene; where it shares the picture, after one for the whole stage.
    static Id add(Project& project, std::size_t scene, Kind kind, Id followed);

    /// What the attribute that sets a knob is called at first.
    [[nodiscard]] static QString name(Lens::Knob knob);
    /// As the cameras of a class start.
    [[nodiscard]] static double knob(const Project& project, Id type, Lens::Knob knob);
    /// `type` must have a lens of its own. It gets an attribute for the knob where it has none.
    static void setKnob(Project& project, Id type, Lens::Knob knob, double value);

private:
    static Id addPlain(Project& project, std::size_t scene, const QString& name);
    static void aim(Project& project, const Scene& scene, Id type, Kind kind);
};

} // namespace mimica
