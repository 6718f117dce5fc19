// Qt 6.8 hears keys only through one hidden text field. This mends what that gets wrong.

let isTyping = false;

const hiddenField = () => document.querySelector<HTMLInputElement>("body > input");

/** A phone shows its keyboard whenever a text field has the focus, unless the field asks for none. */
export function setTyping(typing: boolean): void {
  isTyping = typing;
  const field = hiddenField();
  if (field && field.inputMode !== (typing ? "text" : "none")) {
    field.inputMode = typing ? "text" : "none";
    field.blur();
    field.focus({ preventScroll: true });
  }
}

/** Gives the program a key as if it came from the keyboard. */
export function sendKey(type: "keydown" | "keyup", key: string, code: string): void {
  hiddenField()?.dispatchEvent(new KeyboardEvent(type, { key, code, bubbles: true, cancelable: true }));
}

/** Qt does not notice when the tab loses the keyboard, and a key that is down then would stay down. */
function releaseKeysOnBlur(): void {
  const down = new Map<string, () => void>();
  const note = (event: KeyboardEvent) => {
    const [target] = event.composedPath();
    const release = new KeyboardEvent("keyup", { key: event.key, code: event.code, bubbles: true });
    down.set(event.code, () => target?.dispatchEvent(release));
  };
  addEventListener("keydown", note, true);
  addEventListener("keyup", (event) => down.delete(event.code), true);
  addEventListener("blur", () => {
    down.forEach((release) => release());
    down.clear();
  });
}

/** Outside text fields, a key that types no Latin letter or digit counts as the one in its place on a US keyboard. */
function useUsKey(event: KeyboardEvent): void {
  const key = /^(?:Key|Digit)(\w)$/.exec(event.code)?.[1]?.toLowerCase();
  if (key !== undefined && !isTyping && !/^[a-z\d]$/i.test(event.key)) {
    Object.defineProperty(event, "key", { value: key });
  }
}

export function mendKeyboard(screen: HTMLElement): void {
  // A new window gives the focus to its canvas, where keys are lost.
  const giveBack = () => hiddenField()?.focus({ preventScroll: true });
  screen.addEventListener("focusin", (event) => event.composedPath()[0] instanceof HTMLCanvasElement && giveBack());
  screen.addEventListener("pointerup", giveBack, true);
  setTyping(isTyping);
  giveBack();
  addEventListener("keydown", useUsKey, true);
  addEventListener("keyup", useUsKey, true);
  releaseKeysOnBlur();
}
