#pragma once

/* GTK 4.8 gives a screen reader "_Save Save" for a button with a mnemonic, and the type's name for
 * the outside of a menu button. From this call on, each window has those mended as it is shown. */
void minado_mend_accessible_names (void);
