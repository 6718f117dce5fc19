#pragma once

#include "asmobj/visual/project/project.h"

#include <QCoreApplication>

namespace mimica {

/// Creates ready-made cameras, and reads and sets the knobs of any camera class. The functions that edit may throw
/// Failure.
class CameraPresets {
    Q_DECLARE_TR_FUNCTIONS(mimica::CameraPresets)

public:
    enum class Kind : std::uint8_t { WholeStage, CloseUp, Turning, Eyes, Side, Halves, Inset, Dissolve };
    static constexpr int kindCount = 8;

    [[nodiscard]] static QString title(Kind kind);
    /// Whether a camera of this kind follows a character.
    [[nodiscard]] static bool follows(Kind kind) { return kind != Kind::WholeStage && kind != Kind::Side; }
    /// Makes a camera class, puts one such camera into a scene, and returns the class. A split screen first adds a
    /// camera for the whole stage; an inset or a dissolve does so if the scene has no camera yet.
    static Id add(Project& project, std::size_t scene, Kind kind, Id followed);

    /// Returns the default name of the attribute that sets a knob.
    [[nodiscard]] static QString name(Lens::Knob knob);
    /// Returns the value of a knob with which the cameras of a class start.
    [[nodiscard]] static double knob(const Project& project, Id type, Lens::Knob knob);
    /// Sets a knob's initial value, adding an attribute for the knob if it has none. `type` must have a lens of its
    /// own.
    static void setKnob(Project& project, Id type, Lens::Knob knob, double value);

private:
    static Id addPlain(Project& project, std::size_t scene, const QString& name);
    static void aim(Project& project, const Scene& scene, Id type, Kind kind);
};

} // namespace mimica
