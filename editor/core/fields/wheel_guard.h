#pragma once

namespace mimica {

/// Makes the mouse wheel over a combo box, a spin box or a slider scroll the surrounding pane, unless the field has the
/// focus. By default Qt changes whichever field passes under the pointer. This applies to the whole application.
void guardFieldsFromWheel();

} // namespace mimica
