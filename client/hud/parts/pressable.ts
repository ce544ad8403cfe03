interface Handlers {
  onPointerDown(event: PointerEvent): void;
  onClick(event: MouseEvent): void;
}

/**
 * Spread on a button, acts as soon as it is pressed. Browsers make no click of a second finger, so
 * a plain button is dead while a thumb is on the stick.
 */
export function pressable(act: () => void): Handlers {
  return {
    onPointerDown: (event) => void (event.button === 0 && act()),
    // A click that no pointer made comes from the keyboard.
    onClick: (event) => void (event.detail === 0 && act()),
  };
}
