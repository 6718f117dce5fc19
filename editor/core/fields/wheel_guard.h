#pragma once

namespace mimica {

/// From now on, the wheel scrolls the pane round a list, a number field or a slider, unless that has the focus. Qt
/// would change whichever passed under the pointer.
void guardFieldsFromWheel();

} // namespace mimica
