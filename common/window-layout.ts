// What the page draws round the phone, in CSS pixels. Main sizes each view's window by these.

/** Along the top of the desk and the close-up. */
export const TOOLBAR_HEIGHT = 36;

/** The least that a thing to touch may be. */
export const FINGER_WIDTH = 44;
export const TOUCH_TOOLBAR_HEIGHT = FINGER_WIDTH + 4;

/** The backdrop that shows on each side of the phone, on the desk. */
export const DESK_MARGIN = 16;

/** Under the close-up's LCD. */
export const SOFT_KEYS_HEIGHT = 56;

/** Clear space round the floating phone: for its shadow and its shake, and on top for its buttons. */
export const FLOATING_MARGINS = { top: 36, side: 12, bottom: 16 };
