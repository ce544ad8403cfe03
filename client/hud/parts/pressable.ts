interface Handlers {
  onPointerDown(event: PointerEvent): void;
  onClick(event: MouseEvent): void;
}

/** Spread on a button, acts as soon as it is pressed: in a fight, the release is too late. */
export function pressable(act: () => void): Handlers {
  return {
    onPointerDown: (event) => void (event.button === 0 && act()),
    // A click that no pointer made comes from the keyboard.
    onClick: (event) => void (event.detail === 0 && act()),
  };
}
