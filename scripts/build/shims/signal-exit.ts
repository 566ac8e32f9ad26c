/** The game's Terminal restores the screen on every exit and signal, so Ink need not listen too. */
export default function onExit(): () => void {
  return () => {};
}
